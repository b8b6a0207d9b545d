package dev.everypath.mcp.internal.assess;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.engine.internal.ir.ProcessType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells a condition of the IR without the numbers that shift when a process, a statement or a name is added. */
final class Conditions {
    private static final Pattern TYPE_NUMBER = Pattern.compile("(?<=FirstPid\\[type=)[0-9]+");

    private final List<ProcessType> types;

    /** A test of a process's location comes after that of its type. */
    private @Nullable ProcessType testedType;

    Conditions(List<ProcessType> types) {
        this.types = types;
    }

    static boolean isConstant(Expr expr) {
        if (expr instanceof Expr.Unary unary) {
            return isConstant(unary.operand());
        } else if (expr instanceof Expr.Binary binary) {
            return isConstant(binary.left()) && isConstant(binary.right());
        }
        return expr instanceof Expr.Constant;
    }

    String spell(Expr expr) {
        if (expr instanceof Expr.Unary unary) {
            return unary.op() + "(" + spell(unary.operand()) + ")";
        } else if (expr instanceof Expr.Binary binary) {
            boolean isTest = binary.op() == BinaryOp.EQUAL || binary.op() == BinaryOp.NOT_EQUAL;
            return binary.op() + "(" + spell(binary.left()) + ", "
                    + (isTest && binary.right() instanceof Expr.Constant constant
                            ? valueOf(binary.left(), constant.value())
                            : spell(binary.right()))
                    + ")";
        } else if (expr instanceof Expr.AnyAt any && any.type() < types.size()) {
            ProcessType type = types.get(any.type());
            return type.name()
                    + any.locations().stream()
                            .map(at -> place(type, at))
                            .sorted()
                            .toList();
        }
        return TYPE_NUMBER
                .matcher(expr.toString())
                .replaceAll(number -> Matcher.quoteReplacement(typeName(Long.parseLong(number.group()))));
    }

    private String valueOf(Expr tested, long value) {
        if (tested instanceof Expr.Read read && read.variable().domain().notation() instanceof Notation.Named named) {
            return named.show(value);
        } else if (tested instanceof Expr.ProcessFact fact && fact.kind() == Expr.ProcessFact.Kind.TYPE) {
            testedType = value >= 1 && value <= types.size() ? types.get((int) value - 1) : null;
            return typeName(value - 1);
        } else if (tested instanceof Expr.ProcessFact fact
                && fact.kind() == Expr.ProcessFact.Kind.LOCATION
                && testedType != null) {
            return place(testedType, value - 1);
        }
        return Long.toString(value);
    }

    private String typeName(long index) {
        return index >= 0 && index < types.size() ? types.get((int) index).name() : Long.toString(index);
    }

    /** A label is known by the statement that it stands before. */
    private static String place(ProcessType type, long location) {
        return location < 0 || location >= type.locations().size()
                ? "nowhere"
                : type.locations().get((int) location).edges().stream()
                        .map(Edge::text)
                        .findFirst()
                        .filter(text -> !text.isEmpty())
                        .orElse(Long.toString(location));
    }
}
