package dev.everypath.dsl.internal.typed;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.logic.FormulaText;
import dev.everypath.engine.internal.space.Rejection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A formula whose conditions are not numbered yet. It is low enough to be walked by recursion. */
public final class Tree {
    private static final int MAX_SIZE = 100_000;

    private final Op op;
    private final @Nullable Leaf leaf;
    private final List<Tree> operands;
    private final int height;
    private final long size;

    private Tree(Op op, @Nullable Leaf leaf, List<Tree> operands) {
        this.op = op;
        this.leaf = leaf;
        this.operands = operands;
        this.height =
                1 + operands.stream().mapToInt(operand -> operand.height).max().orElse(0);
        this.size = 1 + operands.stream().mapToLong(operand -> operand.size).sum();
        if (height > Formula.MAX_HEIGHT) {
            throw new Rejection(
                    "usage",
                    null,
                    "operators are nested more than " + Formula.MAX_HEIGHT + " deep, which is the limit");
        } else if (size > MAX_SIZE) {
            throw new Rejection("usage", null, "a formula has more than " + MAX_SIZE + " parts, which is the limit");
        }
    }

    public static Tree of(Leaf leaf) {
        return new Tree(Op.ATOM, leaf, List.of());
    }

    public static Tree of(Op op, Tree... operands) {
        return of(op, List.of(operands));
    }

    /** A chain of {@code AND} or of {@code OR} becomes one node. */
    public static Tree of(Op op, List<Tree> operands) {
        boolean chains = op == Op.AND || op == Op.OR;
        return new Tree(
                op,
                null,
                operands.stream()
                        .flatMap(operand -> chains && operand.op == op ? operand.operands.stream() : Stream.of(operand))
                        .toList());
    }

    /** The formula, and what its numbers stand for. */
    record Numbered(Formula formula, List<Leaf> leaves) {
        String text() {
            return FormulaText.of(formula, number -> leaves.get(number).text());
        }
    }

    Numbered numbered() {
        Map<Leaf, Integer> numbers = new LinkedHashMap<>();
        Formula formula = number(numbers);
        return new Numbered(formula, List.copyOf(numbers.keySet()));
    }

    private Formula number(Map<Leaf, Integer> numbers) {
        if (leaf != null) {
            numbers.putIfAbsent(leaf, numbers.size());
            return Formula.atom(Objects.requireNonNull(numbers.get(leaf)));
        }
        List<Formula> parts = new ArrayList<>();
        for (Tree operand : operands) {
            parts.add(operand.number(numbers));
        }
        return Formula.of(op, parts);
    }

    /** A tree without temporal operators, as one expression of the IR. */
    public Expr lower(Function<Leaf, Expr> meaning) {
        if (leaf != null) {
            return meaning.apply(leaf);
        }
        List<Expr> parts = new ArrayList<>();
        for (Tree operand : operands) {
            parts.add(operand.lower(meaning));
        }
        return switch (op) {
            case NOT -> Expr.not(parts.get(0));
            case AND -> Expr.fold(BinaryOp.AND, parts, 1);
            case OR -> Expr.fold(BinaryOp.OR, parts, 0);
            case IMPLIES -> new Expr.Binary(BinaryOp.OR, Expr.not(parts.get(0)), parts.get(1));
            case IFF -> new Expr.Binary(BinaryOp.EQUAL, Expr.not(parts.get(0)), Expr.not(parts.get(1)));
            default -> throw new IllegalStateException("one state does not decide " + op);
        };
    }

    @Override
    public String toString() {
        return numbered().text();
    }
}
