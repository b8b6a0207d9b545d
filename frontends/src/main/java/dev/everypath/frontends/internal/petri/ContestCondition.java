package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.frontends.internal.source.XmlElement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Reads the parts of a contest formula that speak of one marking. */
final class ContestCondition {
    /** Leaves room below the IR's limit for the sums and guards at the leaves. */
    private static final int MAX_HEIGHT = Expr.MAX_HEIGHT - 100;

    /** An expression, and how people would write it. */
    record Part(Expr expr, String text) {}

    private final NetModel net;

    ContestCondition(NetModel net) {
        this.net = net;
    }

    static XmlElement onlyOperand(XmlElement operator) {
        return operands(operator, 1, 1).get(0);
    }

    Part condition(XmlElement element) {
        return condition(element, 0);
    }

    /** The sum over the element's {@code <place>} children. */
    Part tokens(XmlElement element) {
        List<Part> places = new ArrayList<>();
        for (int place : nodes(element, "place", net.placeNames())) {
            places.add(new Part(net.tokens(place), net.placeNames().label(place)));
        }
        return join(BinaryOp.ADD, " + ", places);
    }

    private Part condition(XmlElement element, int height) {
        if (height > MAX_HEIGHT) {
            throw element.unsupported("operators are nested more than " + MAX_HEIGHT + " deep, which is the limit");
        }
        return switch (element.name()) {
            case "true" -> new Part(Expr.constant(1), "true");
            case "false" -> new Part(Expr.constant(0), "false");
            case "deadlock" -> new Part(net.deadlocked(), "deadlock");
            case "is-fireable" -> fireable(element);
            case "negation" -> {
                Part operand = condition(onlyOperand(element), height + 1);
                yield new Part(Expr.not(operand.expr()), "!(" + operand.text() + ")");
            }
            case "conjunction" -> connective(BinaryOp.AND, " && ", element, height);
            case "disjunction" -> connective(BinaryOp.OR, " || ", element, height);
            case "integer-le" -> comparison(BinaryOp.LESS_OR_EQUAL, " <= ", element);
            case "integer-lt" -> comparison(BinaryOp.LESS, " < ", element);
            case "integer-ge" -> comparison(BinaryOp.GREATER_OR_EQUAL, " >= ", element);
            case "integer-gt" -> comparison(BinaryOp.GREATER, " > ", element);
            case "integer-eq" -> comparison(BinaryOp.EQUAL, " == ", element);
            case "integer-ne" -> comparison(BinaryOp.NOT_EQUAL, " != ", element);
            default -> throw element.unsupported("<" + element.name() + "> is not a known condition");
        };
    }

    private Part connective(BinaryOp op, String symbol, XmlElement element, int height) {
        int levels =
                Integer.SIZE - Integer.numberOfLeadingZeros(element.children().size() - 1);
        List<Part> parts = new ArrayList<>();
        for (XmlElement operand : operands(element, 1, Integer.MAX_VALUE)) {
            Part part = condition(operand, height + levels);
            parts.add(operand.name().endsWith("junction") ? new Part(part.expr(), "(" + part.text() + ")") : part);
        }
        return join(op, symbol, parts);
    }

    private Part comparison(BinaryOp op, String symbol, XmlElement element) {
        return join(
                op, symbol, operands(element, 2, 2).stream().map(this::number).toList());
    }

    private Part number(XmlElement element) {
        if (element.name().equals("tokens-count")) {
            return tokens(element);
        }
        if (!element.name().equals("integer-constant")) {
            throw element.unsupported(
                    "expected <tokens-count> or <integer-constant>, but found <" + element.name() + ">");
        }
        try {
            return new Part(Expr.constant(Long.parseLong(element.text())), element.text());
        } catch (NumberFormatException e) {
            throw element.reject("'" + element.text() + "' is not a whole number of at most 64 bits");
        }
    }

    private Part fireable(XmlElement element) {
        List<Part> guards = new ArrayList<>();
        for (int transition : nodes(element, "transition", net.transitionNames())) {
            guards.add(new Part(net.fireable(transition), net.transitionNames().label(transition)));
        }
        Part any = join(BinaryOp.OR, ", ", guards);
        return new Part(any.expr(), "fireable(" + any.text() + ")");
    }

    private static List<Integer> nodes(XmlElement element, String kind, Names names) {
        List<Integer> indices = new ArrayList<>();
        for (XmlElement node : operands(element, 1, Integer.MAX_VALUE)) {
            if (!node.name().equals(kind)) {
                throw node.reject("expected <" + kind + ">, but found <" + node.name() + ">");
            }
            indices.add(names.withId(node.text(), node::reject));
        }
        return indices;
    }

    private static Part join(BinaryOp op, String symbol, List<Part> parts) {
        return new Part(
                Expr.fold(op, parts.stream().map(Part::expr).toList(), 0),
                parts.stream().map(Part::text).collect(Collectors.joining(symbol)));
    }

    private static List<XmlElement> operands(XmlElement operator, int min, int max) {
        int count = operator.children().size();
        if (count < min || count > max) {
            throw operator.reject("<" + operator.name() + "> needs " + (min == max ? "exactly " : "at least ") + min
                    + (min == 1 ? " operand" : " operands") + ", but has " + count);
        }
        return operator.children();
    }
}
