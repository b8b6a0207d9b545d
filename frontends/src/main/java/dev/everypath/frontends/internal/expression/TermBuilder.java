package dev.everypath.frontends.internal.expression;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.UnaryOp;
import java.util.Locale;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;

/** Turns a parse tree into a {@link Term}. */
final class TermBuilder extends ConditionBaseVisitor<Term> {
    private final ConditionText text;
    private int depth;

    TermBuilder(ConditionText text) {
        this.text = text;
    }

    /** A chain such as {@code a + b + c} is deep here, although the parser read it in a loop. */
    @Override
    public Term visit(ParseTree tree) {
        if (++depth > ConditionText.MAX_HEIGHT) {
            throw text.tooDeep(((ParserRuleContext) tree).getStop().getStartIndex());
        }
        Term term = tree.accept(this);
        depth--;
        return term;
    }

    @Override
    public Term visitGroup(ConditionParser.GroupContext group) {
        return visit(group.term());
    }

    @Override
    public Term visitNumber(ConditionParser.NumberContext number) {
        String digits = number.getText().replace("_", "").toLowerCase(Locale.ROOT);
        try {
            long value = digits.startsWith("0x") ? Long.parseLong(digits.substring(2), 16) : Long.parseLong(digits);
            return new Term.Numeral(value, start(number));
        } catch (NumberFormatException tooLarge) {
            throw text.reject("syntax", start(number), "this number does not fit in 64 bits");
        }
    }

    @Override
    public Term visitTruth(ConditionParser.TruthContext truth) {
        return new Term.Truth(truth.getText().equals("true"), start(truth));
    }

    @Override
    public Term visitCall(ConditionParser.CallContext call) {
        return new Term.Call(
                call.NAME().getText(), call.term().stream().map(this::visit).toList(), start(call));
    }

    @Override
    public Term visitName(ConditionParser.NameContext name) {
        String written = name.getText();
        return new Term.Name(name.QUOTED() == null ? written : written.substring(1, written.length() - 1), start(name));
    }

    @Override
    public Term visitMember(ConditionParser.MemberContext member) {
        Term owner = visit(member.term());
        String name = member.NAME().getText();
        return owner instanceof Term.Name prefix
                ? new Term.Name(prefix.name() + "." + name, prefix.at())
                : new Term.Member(owner, name, member.NAME().getSymbol().getStartIndex());
    }

    @Override
    public Term visitIndex(ConditionParser.IndexContext index) {
        return new Term.Index(visit(index.term(0)), visit(index.term(1)), start(index));
    }

    @Override
    public Term visitUnary(ConditionParser.UnaryContext unary) {
        UnaryOp op = switch (unary.op.getText()) {
            case "!" -> UnaryOp.NOT;
            case "-" -> UnaryOp.NEGATE;
            default -> UnaryOp.COMPLEMENT;
        };
        return new Term.Unary(op, visit(unary.term()), start(unary));
    }

    @Override
    public Term visitBinary(ConditionParser.BinaryContext binary) {
        Term left = visit(binary.term(0));
        Term right = visit(binary.term(1));
        int at = binary.op.getStartIndex();
        return switch (binary.op.getText()) {
            case "->" -> new Term.Binary(BinaryOp.OR, not(left), right, at);
            case "<->" -> new Term.Binary(BinaryOp.EQUAL, not(left), not(right), at);
            default -> new Term.Binary(Operators.binary(binary.op.getText()), left, right, at);
        };
    }

    @Override
    public Term visitConditional(ConditionParser.ConditionalContext choice) {
        return new Term.Conditional(visit(choice.term(0)), visit(choice.term(1)), visit(choice.term(2)), start(choice));
    }

    private static Term not(Term operand) {
        return new Term.Unary(UnaryOp.NOT, operand, operand.at());
    }

    private static int start(ParserRuleContext context) {
        return context.getStart().getStartIndex();
    }
}
