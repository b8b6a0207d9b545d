package dev.everypath.frontends.internal.formula;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.parallel.DeepStack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses words into a formula. Tightest first: atoms, prefix operators, {@code U W R}, and, or, the arrows. */
public final class FormulaParser {
    /** The word for the colon of a remote reference, such as {@code P:x}. A plain colon is that of a conditional. */
    public static final String REMOTE_COLON = "::";

    public static final int MAX_WORDS = 100_000;

    /** A bracket costs a dozen frames, so a longer formula may not fit on the stack of the caller. */
    private static final int MOST_WORDS_IN_PLACE = 100;

    private record Tree(Formula formula, int height) {}

    /** An operator, and the word that it came from. */
    private record Use(Op op, int word) {}

    private final Words words;
    private final AtomScanner scanner;
    private final Logic logic;
    private final Grouping grouping;
    private final Complaints complaints;
    private final Map<List<String>, Integer> numbers = new HashMap<>();
    private final List<Skeleton.Span> atoms = new ArrayList<>();
    private int at;
    private int nesting;

    private FormulaParser(List<String> words, Logic logic, Grouping grouping, Complaints complaints) {
        this.words = new Words(words, complaints);
        this.scanner = new AtomScanner(this.words, complaints);
        this.logic = logic;
        this.grouping = grouping;
        this.complaints = complaints;
    }

    /** Throws the error of {@code complaints} at the first fault. */
    public static Skeleton parse(List<String> words, Logic logic, Grouping grouping, Complaints complaints) {
        if (words.size() > MAX_WORDS) {
            throw complaints.error(
                    MAX_WORDS, "the formula has more than 100,000 words and symbols, which is the limit");
        }
        FormulaParser parser = new FormulaParser(words, logic, grouping, complaints);
        Tree tree = words.size() > MOST_WORDS_IN_PLACE ? DeepStack.call(parser::wholeFormula) : parser.wholeFormula();
        return new Skeleton(tree.formula(), List.copyOf(parser.atoms));
    }

    /** Reads up to the end or a closing bracket. */
    private Tree wholeFormula() {
        Tree tree = implication();
        if (words.isTemporalInfix(at)) {
            String infix = words.get(at);
            throw complaints.error(
                    at,
                    "in CTL each '" + infix + "' needs a path quantifier of its own: A[p " + infix + " q] or E[p "
                            + infix + " q]");
        }
        return tree;
    }

    private Tree implication() {
        return chain(op -> op == Op.IMPLIES || op == Op.IFF, () -> flat(Op.OR, () -> flat(Op.AND, this::until)));
    }

    private Tree until() {
        return logic == Logic.LTL ? chain(Op::isTemporal, this::prefixed) : prefixed();
    }

    private Tree flat(Op op, Supplier<Tree> operand) {
        int start = at;
        List<Tree> operands = new ArrayList<>(List.of(operand.get()));
        while (infix() == op) {
            at++;
            operands.add(operand.get());
        }
        return operands.size() == 1 ? operands.get(0) : apply(new Use(op, start), operands);
    }

    private Tree chain(Predicate<Op> level, Supplier<Tree> operand) {
        List<Tree> operands = new ArrayList<>(List.of(operand.get()));
        List<Use> links = new ArrayList<>();
        for (Op op = infix(); op != null && level.test(op); op = infix()) {
            links.add(new Use(op, at++));
            operands.add(operand.get());
        }
        if (links.size() > 1 && !links.stream().allMatch(link -> link.op() == Op.IFF)) {
            warnOfChain(links.get(0).word(), links.get(1).word());
        }
        if (grouping == Grouping.SPIN) {
            Tree tree = operands.get(0);
            for (int i = 0; i < links.size(); i++) {
                tree = apply(links.get(i), List.of(tree, operands.get(i + 1)));
            }
            return tree;
        }
        Tree tree = operands.get(links.size());
        for (int i = links.size() - 1; i >= 0; i--) {
            tree = apply(links.get(i), List.of(operands.get(i), tree));
        }
        return tree;
    }

    private Tree prefixed() {
        List<Use> prefixes = new ArrayList<>();
        for (; words.isPrefix(at); at++) {
            for (Op op : Spellings.prefix(words.get(at))) {
                prefixes.add(new Use(op, at));
            }
        }
        Use last = prefixes.isEmpty() ? null : prefixes.get(prefixes.size() - 1);
        boolean quantifiesGroup = last != null && Spellings.isQuantifier(last.op()) && words.opens(at);
        checkQuantifiers(prefixes, quantifiesGroup);
        Tree tree;
        if (quantifiesGroup) {
            tree = enclosed(this::path);
        } else if (words.is(at, "(") && words.endsOperand(words.after(at)) && !words.enclosesConditional(at)) {
            tree = enclosed(this::wholeFormula);
        } else {
            tree = atom(prefixes);
        }
        for (int i = prefixes.size() - 1; i >= 0; i--) {
            tree = apply(prefixes.get(i), List.of(tree));
        }
        return tree;
    }

    private void checkQuantifiers(List<Use> prefixes, boolean quantifiesGroup) {
        for (int i = 0; i < prefixes.size(); i++) {
            Use use = prefixes.get(i);
            String word = words.get(use.word());
            if (!Spellings.isQuantifier(use.op())) {
                boolean quantified =
                        i > 0 && Spellings.isQuantifier(prefixes.get(i - 1).op());
                if (logic == Logic.CTL && use.op().isTemporal() && !quantified) {
                    String letter = use.op() == Op.ALWAYS ? "G" : use.op() == Op.NEXT ? "X" : "F";
                    throw complaints.error(
                            use.word(),
                            "in CTL '" + (Spellings.prefix(word).size() > 1 ? letter : word)
                                    + "' needs a path quantifier: A" + letter + " for every path, or E" + letter
                                    + " for some path");
                }
            } else if (logic == Logic.LTL) {
                throw complaints.error(
                        use.word(), "'" + word + "' belongs to CTL; LTL speaks of every run, and has no A or E");
            } else if (i + 1 < prefixes.size()
                    ? !isPathPrefix(prefixes.get(i + 1).op())
                    : !quantifiesGroup) {
                throw complaints.error(use.word(), "after A or E comes G, F, X or [p U q]");
            }
        }
    }

    /** What stands in the brackets after a quantifier. */
    private Tree path() {
        List<Op> first = Spellings.prefix(words.get(at));
        if (words.isPrefix(at) && first.size() == 1 && isPathPrefix(first.get(0))) {
            Use use = new Use(first.get(0), at++);
            Tree tree = apply(use, List.of(prefixed()));
            if (!words.closes(at)) {
                throw complaints.error(at, "in CTL a path quantifier takes one temporal operator, and nothing more");
            }
            return tree;
        }
        Tree left = implication();
        Op op = infix();
        if (op == null) {
            throw complaints.error(at, "expected U, W or R, as in A[p U q]");
        }
        Use use = new Use(op, at++);
        return apply(use, List.of(left, wholeFormula()));
    }

    private Tree enclosed(Supplier<Tree> content) {
        if (++nesting > Formula.MAX_HEIGHT) {
            throw tooDeep(at);
        }
        at++;
        Tree tree = content.get();
        nesting--;
        if (!words.endsOperand(++at)) {
            throw complaints.error(at, "expected an operator such as '&&', but found '" + words.get(at) + "'");
        }
        return tree;
    }

    /** Takes from the end of {@code prefixes} the negations that belong to the atom. */
    private Tree atom(List<Use> prefixes) {
        int from = at;
        AtomScanner.Extent extent = scanner.scan(from);
        at = extent.end();
        if (extent.bitOperator() >= 0
                && grouping == Grouping.COMMON
                && (!prefixes.isEmpty() || words.isTemporalInfix(from - 1) || words.isTemporalInfix(at))) {
            String bits = words.get(extent.bitOperator());
            throw complaints.error(
                    extent.bitOperator(),
                    "'" + bits + "' works on bits; write '" + bits + bits + "', or put the condition in parentheses");
        }
        if (extent.firstOperator() < 0 && words.is(from, "~")) {
            complaints.warning(from, "'~' flips bits, which leaves both 0 and 1 true; for 'not', write '!'");
        }
        if (extent.firstOperator() >= 0 && words.is(from - 1, "!")) {
            warnOfNegation(from - 1, words.get(extent.firstOperator()));
            while (grouping == Grouping.SPIN && words.is(from - 1, "!")) {
                prefixes.remove(prefixes.size() - 1);
                from--;
            }
        }
        return new Tree(leaf(from), 1);
    }

    private Formula leaf(int from) {
        if (at == from + 1 && (words.is(from, "true") || words.is(from, "false"))) {
            return words.is(from, "true") ? Formula.TRUE : Formula.FALSE;
        }
        if (numbers.putIfAbsent(words.between(from, at), atoms.size()) == null) {
            atoms.add(new Skeleton.Span(from, at));
        }
        return Formula.atom(numbers.getOrDefault(words.between(from, at), -1));
    }

    private void warnOfChain(int first, int second) {
        String left = "(a " + words.get(first) + " b) " + words.get(second) + " c";
        String right = "a " + words.get(first) + " (b " + words.get(second) + " c)";
        warnOfGrouping(second, right, left);
    }

    private void warnOfNegation(int word, String operator) {
        warnOfGrouping(word, "!(a " + operator + " b)", "(!a) " + operator + " b");
    }

    private void warnOfGrouping(int word, String common, String spin) {
        complaints.warning(
                word,
                grouping == Grouping.SPIN
                        ? "this groups as " + spin + ", as in SPIN, but outside ltl blocks as " + common
                                + "; add parentheses"
                        : "this groups as " + common + ", but in SPIN as " + spin + "; add parentheses");
    }

    private Tree apply(Use use, List<Tree> operands) {
        int height = 1 + operands.stream().mapToInt(Tree::height).max().orElse(0);
        if (height > Formula.MAX_HEIGHT) {
            throw tooDeep(use.word());
        }
        return new Tree(
                Formula.of(use.op(), operands.stream().map(Tree::formula).toList()), height);
    }

    private RuntimeException tooDeep(int word) {
        return complaints.error(
                word, "operators are nested more than " + Formula.MAX_HEIGHT + " deep, which is the limit");
    }

    private @Nullable Op infix() {
        return Spellings.infix(words.get(at));
    }

    private static boolean isPathPrefix(Op op) {
        return op.isTemporal() && !Spellings.isQuantifier(op);
    }
}
