package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.UnaryOp;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** An expression that is written as a tree of JSON objects. Making one checks its form, but none of its names. */
public final class ExpressionTree {
    private final JsonValue node;
    private final TreeOp op;
    private final List<ExpressionTree> operands = new ArrayList<>();

    private ExpressionTree(JsonValue node, int depth) {
        if (depth > Expr.MAX_HEIGHT) {
            throw Fields.exceeded(node::reject, "the expression is nested too deeply", Expr.MAX_HEIGHT);
        }
        this.node = node;
        this.op = TreeOp.of(node);
        for (JsonValue operand : Fields.list(node, "args")) {
            operands.add(new ExpressionTree(operand, depth + 1));
        }
    }

    public static ExpressionTree of(JsonValue node) {
        return new ExpressionTree(node, 1);
    }

    /** With C's operators, and parentheses round each operand that has two of its own. */
    public String text() {
        StringBuilder text = new StringBuilder();
        write(text);
        return text.toString();
    }

    /** The variables and channels that it names, in the order of first use. */
    public List<String> names() {
        Set<String> names = new LinkedHashSet<>();
        visit(part -> {
            if (part.op == TreeOp.VAR || part.op == TreeOp.INDEX || part.op == TreeOp.LEN) {
                names.add(part.name());
            }
        });
        return List.copyOf(names);
    }

    public boolean uses(Predicate<TreeOp> test) {
        return test.test(op) || operands.stream().anyMatch(operand -> operand.uses(test));
    }

    public Expr lower(Scope scope) {
        return switch (op) {
            case CONST -> Expr.constant(Fields.number(node, "value"));
            case VAR -> cell(scope, node, Optional.empty());
            case INDEX -> cell(scope, node, Optional.of(first(scope)));
            case NEG -> new Expr.Unary(UnaryOp.NEGATE, first(scope));
            case NOT -> Expr.not(first(scope));
            case LEN -> new Expr.Length(new Expr.ChannelId(channel(scope, node, "var")));
            case CLEN, CFULL -> ofChannelWithId(scope.channels(), first(scope));
            case TIMEOUT, PC, NRPR, PID, YOUNGEST -> scope.fact(op, Fields.number(node, "value"), node::reject);
            default ->
                new Expr.Binary(op.binary(), first(scope), operands.get(1).lower(scope));
        };
    }

    /** The variable that an object's {@code var} names, or an element of it. */
    public static Expr.Read cell(Scope scope, JsonValue object, Optional<Expr> index) {
        String name = Fields.text(object, "var");
        Variable variable = scope.requireVariable(name, Fields.place(object, "var")::reject);
        if (variable.dimensions().size() != (index.isPresent() ? 1 : 0)) {
            throw object.reject("'" + name + "' "
                    + switch (variable.dimensions().size()) {
                        case 0 -> "is no array, and takes no index";
                        case 1 -> "is an array, and needs an index";
                        default -> "has several dimensions, which this form of expression cannot index";
                    });
        }
        return new Expr.Read(variable, index.stream().toList());
    }

    public static Channel channel(Scope scope, JsonValue object, String key) {
        String name = Fields.text(object, key);
        return scope.channel(name)
                .orElseThrow(() -> Fields.place(object, key)
                        .reject("there is no channel '" + name + "'"
                                + Spelling.didYouMean(
                                        name,
                                        scope.channels().stream()
                                                .map(Channel::name)
                                                .toList())));
    }

    /** Asks about each channel by itself, since an id of none must give 0 here, and is an error in the engine. */
    private Expr ofChannelWithId(List<Channel> channels, Expr id) {
        List<Expr> answers = new ArrayList<>();
        for (Channel channel : channels) {
            Expr length = new Expr.Length(new Expr.ChannelId(channel));
            answers.add(new Expr.Conditional(
                    Build.is(id, answers.size() + 1L),
                    op == TreeOp.CLEN
                            ? length
                            : new Expr.Binary(BinaryOp.GREATER_OR_EQUAL, length, Expr.constant(channel.capacity())),
                    Expr.constant(0)));
        }
        return answers.isEmpty()
                ? new Expr.Binary(BinaryOp.MULTIPLY, id, Expr.constant(0))
                : Expr.fold(BinaryOp.ADD, answers, 0);
    }

    private Expr first(Scope scope) {
        return operands.get(0).lower(scope);
    }

    private String name() {
        return Fields.text(node, "var");
    }

    private void visit(Consumer<ExpressionTree> visitor) {
        visitor.accept(this);
        for (ExpressionTree operand : operands) {
            operand.visit(visitor);
        }
    }

    private void write(StringBuilder text) {
        switch (op) {
            case CONST -> text.append(Fields.number(node, "value"));
            case VAR -> text.append(name());
            case INDEX -> operands.get(0).write(text, name() + "[", "]");
            case NEG, NOT -> operands.get(0).writeOperand(text.append(op == TreeOp.NEG ? '-' : '!'), true);
            case LEN -> text.append("len(").append(name()).append(')');
            case CLEN, CFULL -> operands.get(0).write(text, op == TreeOp.CLEN ? "len(" : "full(", ")");
            case TIMEOUT -> text.append("timeout");
            case NRPR -> text.append("_nr_pr");
            case PC, PID, YOUNGEST ->
                text.append(op.spelling())
                        .append('(')
                        .append(Fields.number(node, "value"))
                        .append(')');
            default -> {
                operands.get(0).writeOperand(text, false);
                operands.get(1)
                        .writeOperand(text.append(' ').append(op.symbol()).append(' '), false);
            }
        }
    }

    private void writeOperand(StringBuilder text, boolean followsSign) {
        boolean isSigned = op == TreeOp.NEG || op == TreeOp.NOT || Fields.number(node, "value") < 0;
        boolean isEnclosed = operands.size() == 2 || (followsSign && isSigned);
        write(text, isEnclosed ? "(" : "", isEnclosed ? ")" : "");
    }

    private void write(StringBuilder text, String before, String after) {
        write(text.append(before));
        text.append(after);
    }
}
