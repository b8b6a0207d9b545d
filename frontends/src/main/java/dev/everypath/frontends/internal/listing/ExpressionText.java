package dev.everypath.frontends.internal.listing;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.UnaryOp;
import dev.everypath.frontends.internal.expression.Operators;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.report.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Expressions as one would write them. It does not recurse, and cuts a long one short, as sharing can make it vast. */
record ExpressionText(Program program) {
    private static final int LONGEST = 400;
    private static final int TIGHTEST = 11;

    String of(Expr expr) {
        return spell(List.of(expr));
    }

    String of(Transfer transfer) {
        return spell(pieces(transfer));
    }

    String of(List<? extends Expr> exprs) {
        return spell(list("(", exprs, ")"));
    }

    String typeName(int type) {
        String name = program.types().get(type).name();
        return name.isEmpty() ? "main" : name;
    }

    /** Each piece is text or an expression. */
    private String spell(List<Object> pieces) {
        StringBuilder text = new StringBuilder();
        Deque<Object> pending = new ArrayDeque<>(pieces);
        while (!pending.isEmpty() && text.length() <= LONGEST) {
            Object piece = pending.pop();
            if (piece instanceof Expr expr) {
                List<Object> parts = pieces(expr);
                for (int i = parts.size() - 1; i >= 0; i--) {
                    pending.push(parts.get(i));
                }
            } else {
                text.append(piece);
            }
        }
        return Wording.shorten(text.toString(), LONGEST);
    }

    private List<Object> pieces(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return List.of(constant.value());
        } else if (expr instanceof Expr.Read read) {
            return cell(read);
        } else if (expr instanceof Expr.Unary unary) {
            return unary(unary);
        } else if (expr instanceof Expr.Binary binary) {
            return binary(binary);
        } else if (expr instanceof Expr.Conditional choice) {
            return List.of("(", choice.condition(), " ? ", choice.then(), " : ", choice.otherwise(), ")");
        } else if (expr instanceof Expr.Builtin builtin) {
            return List.of("$" + JsonOutput.spelling(builtin));
        } else if (expr instanceof Expr.ChannelId id) {
            return List.of("&" + id.channel().name());
        } else if (expr instanceof Expr.Length length) {
            return List.of("len(", length.channel(), ")");
        } else if (expr instanceof Expr.IsFull full) {
            return List.of("full(", full.channel(), ")");
        } else if (expr instanceof Expr.Poll poll) {
            List<Object> pieces = new ArrayList<>(List.of("poll("));
            pieces.addAll(pieces(poll.receive()));
            pieces.add(")");
            return pieces;
        } else if (expr instanceof Expr.MessageField field) {
            return List.of("$message[" + field.index() + "]");
        } else if (expr instanceof Expr.Remote remote) {
            return List.of("process(", remote.pid(), ").", remote.local());
        } else if (expr instanceof Expr.ProcessFact fact) {
            return List.of("process(", fact.pid(), ").$" + JsonOutput.spelling(fact.kind()));
        } else if (expr instanceof Expr.AnyAt any) {
            return List.of("any_at(" + typeName(any.type()) + ", " + any.locations() + ")");
        }
        return List.of("first_pid(" + typeName(((Expr.FirstPid) expr).type()) + ")");
    }

    private static List<Object> pieces(Transfer transfer) {
        List<Object> pieces = new ArrayList<>(List.of(transfer.channel()));
        if (transfer instanceof Transfer.Send send) {
            pieces.addAll(list(send.sorted() ? " !! (" : " ! (", send.values(), ")"));
        } else if (transfer instanceof Transfer.Receive receive) {
            List<Object> fields = new ArrayList<>();
            receive.pattern().forEach(wanted -> fields.add(wanted.isPresent() ? wanted.get() : "_"));
            String open = (receive.anywhere() ? " ?? " : " ? ") + (receive.keep() ? "<" : "(");
            pieces.addAll(list(open, fields, receive.keep() ? ">" : ")"));
        }
        return pieces;
    }

    private static List<Object> cell(Expr.Read read) {
        List<Object> pieces = new ArrayList<>();
        String[] around = read.variable().name().split("\\[]", read.indices().size() + 1);
        pieces.add(around[0]);
        for (int i = 0; i < read.indices().size(); i++) {
            pieces.addAll(List.of("[", read.indices().get(i), "]", i + 1 < around.length ? around[i + 1] : ""));
        }
        return pieces;
    }

    private static List<Object> unary(Expr.Unary unary) {
        String symbol = switch (unary.op()) {
            case NEGATE -> "-";
            case NOT -> "!";
            case COMPLEMENT -> "~";
            case TO_INT -> "int";
        };
        return unary.op() == UnaryOp.TO_INT || binding(unary.operand()) < TIGHTEST
                ? List.of(symbol + "(", unary.operand(), ")")
                : List.of(symbol, unary.operand());
    }

    private static List<Object> binary(Expr.Binary binary) {
        if (binary.op() == BinaryOp.MAX) {
            return list("max(", List.of(binary.left(), binary.right()), ")");
        }
        int binding = binding(binary);
        boolean logical = binary.op() == BinaryOp.AND || binary.op() == BinaryOp.OR;
        List<Object> pieces = new ArrayList<>(operand(binary.left(), binding));
        pieces.add(" " + symbol(binary.op()) + " ");
        pieces.addAll(operand(binary.right(), binding + (logical ? 0 : 1)));
        return pieces;
    }

    private static List<Object> operand(Expr expr, int leastBinding) {
        return binding(expr) < leastBinding ? List.of("(", expr, ")") : List.of(expr);
    }

    private static int binding(Expr expr) {
        return expr instanceof Expr.Binary binary && binary.op() != BinaryOp.MAX
                ? Operators.binding(symbol(binary.op()))
                : TIGHTEST;
    }

    private static String symbol(BinaryOp op) {
        return switch (op) {
            case MAX -> "max";
            case MULTIPLY -> "*";
            case DIVIDE -> "/";
            case REMAINDER -> "%";
            case ADD -> "+";
            case SUBTRACT -> "-";
            case SHIFT_LEFT -> "<<";
            case SHIFT_RIGHT -> ">>";
            case LESS -> "<";
            case LESS_OR_EQUAL -> "<=";
            case GREATER -> ">";
            case GREATER_OR_EQUAL -> ">=";
            case EQUAL -> "==";
            case NOT_EQUAL -> "!=";
            case BIT_AND -> "&";
            case BIT_XOR -> "^";
            case BIT_OR -> "|";
            case AND -> "&&";
            case OR -> "||";
        };
    }

    private static List<Object> list(String open, List<?> elements, String close) {
        List<Object> pieces = new ArrayList<>(List.of(open));
        for (Object element : elements) {
            pieces.add(pieces.size() > 1 ? ", " : "");
            pieces.add(element);
        }
        pieces.add(close);
        return pieces;
    }
}
