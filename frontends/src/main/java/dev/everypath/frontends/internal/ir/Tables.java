package dev.everypath.frontends.internal.ir;

import com.fasterxml.jackson.core.JsonToken;
import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.UnaryOp;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.promela.text.Limits;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** The variables, channels and expressions of an {@code everypath-ir/1} document, to which the rest refers by index. */
final class Tables {
    /** An operator of a source language becomes up to three of the IR. */
    private static final int MAX_HEIGHT = 4 * Expr.MAX_HEIGHT;

    private static final int MOST_DIMENSIONS = Limits.NESTING;

    private final List<Variable> variables = new ArrayList<>();
    private final List<Channel> channels = new ArrayList<>();
    private final List<Expr> expressions = new ArrayList<>();
    private final IdentityHashMap<Expr, Integer> heights = new IdentityHashMap<>();
    private final int types;

    Tables(JsonValue document) {
        this.types = Fields.list(document, "types").size();
        Fields.list(document, "variables").forEach(variable -> variables.add(newVariable(variable)));
        Fields.list(document, "channels").forEach(channel -> channels.add(newChannel(channel)));
        for (JsonValue node : Fields.list(document, "expressions")) {
            Expr expr = newExpression(node);
            int height = 1
                    + Parts.of(expr).stream()
                            .mapToInt(part -> heights.getOrDefault(part, 0))
                            .max()
                            .orElse(0);
            if (height > MAX_HEIGHT) {
                throw Fields.exceeded(node::reject, "the expression is nested too deeply", MAX_HEIGHT);
            }
            heights.put(expr, height);
            expressions.add(expr);
        }
    }

    Variable variable(JsonValue index) {
        return variables.get(Fields.index(index, variables.size(), "variable"));
    }

    Channel channel(JsonValue index) {
        return channels.get(Fields.index(index, channels.size(), "channel"));
    }

    Expr expression(JsonValue index) {
        return expressions.get(Fields.index(index, expressions.size(), "earlier expression"));
    }

    List<Expr> expressions(JsonValue object, String key) {
        return Fields.list(object, key).stream().map(this::expression).toList();
    }

    int type(JsonValue object) {
        return Fields.index(object.required("type"), types, "type");
    }

    /** The fields that a receive and a poll share. */
    Transfer.Receive receive(JsonValue object) {
        List<Optional<Expr>> pattern = Fields.list(object, "pattern").stream()
                .map(wanted -> wanted.token() == JsonToken.VALUE_NULL
                        ? Optional.<Expr>empty()
                        : Optional.of(expression(wanted)))
                .toList();
        return new Transfer.Receive(
                expression(object.required("channel")),
                pattern,
                Fields.flag(object, "anywhere"),
                Fields.flag(object, "keep"));
    }

    static Notation.Named names(JsonValue object) {
        return new Notation.Named(anyInt(object, "first_named"), Fields.texts(object, "names"));
    }

    private static Variable newVariable(JsonValue json) {
        json.allowOnly(List.of("name", "dimensions", "domain", "initial"));
        List<Integer> dimensions = new ArrayList<>();
        long cells = 1;
        for (JsonValue dimension : Fields.list(json, "dimensions", 0, MOST_DIMENSIONS)) {
            int length = dimension.asInt(1, Limits.ARRAY_LENGTH);
            dimensions.add(length);
            cells *= length;
            if (cells > Limits.STATE_CELLS) {
                throw Fields.exceeded(dimension::reject, "the array has too many elements", Limits.STATE_CELLS);
            }
        }
        Domain domain = domain(json.required("domain"));
        return new Variable(
                json.required("name").asString(),
                dimensions,
                domain,
                json.required("initial").asInt(domain.min(), domain.max()));
    }

    private static Channel newChannel(JsonValue json) {
        json.allowOnly(List.of("name", "capacity", "fields"));
        List<Domain> fields = new ArrayList<>();
        for (JsonValue field : Fields.list(json, "fields")) {
            fields.add(domain(field));
            if (!fields.get(fields.size() - 1).contains(0)) {
                throw field.reject("a field must be able to hold 0, as an unused slot does");
            }
        }
        return new Channel(
                json.required("name").asString(), json.required("capacity").asInt(0, Limits.CHANNEL_CAPACITY), fields);
    }

    private static Domain domain(JsonValue json) {
        json.allowOnly(List.of("min", "max", "wraps", "channel", "first_named", "names"));
        int min = json.required("min").asInt(Integer.MIN_VALUE, Integer.MAX_VALUE);
        int max = json.required("max").asInt(min, Integer.MAX_VALUE);
        return new Domain(
                min, max, Fields.flag(json, "wraps"), Fields.flag(json, "channel") ? Notation.CHANNEL : names(json));
    }

    private static int anyInt(JsonValue object, String key) {
        return Fields.number(object, key, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private Expr newExpression(JsonValue node) {
        String op = node.required("op").asString();
        return switch (op) {
            case "constant" -> Expr.constant(field(node, "value").asLong());
            case "channel_id" -> new Expr.ChannelId(channel(field(node, "channel")));
            case "message_field" -> new Expr.MessageField(field(node, "field").asInt(0, Integer.MAX_VALUE));
            case "first_pid" -> new Expr.FirstPid(Fields.index(field(node, "type"), types, "type"));
            case "read", "remote" -> reference(node, op.equals("remote"));
            case "length" -> new Expr.Length(operands(node, 1).get(0));
            case "is_full" -> new Expr.IsFull(operands(node, 1).get(0));
            case "process_type" ->
                new Expr.ProcessFact(
                        Expr.ProcessFact.Kind.TYPE, operands(node, 1).get(0));
            case "process_location" ->
                new Expr.ProcessFact(
                        Expr.ProcessFact.Kind.LOCATION, operands(node, 1).get(0));
            case "process_ready" ->
                new Expr.ProcessFact(
                        Expr.ProcessFact.Kind.READY, operands(node, 1).get(0));
            case "conditional" -> {
                List<Expr> parts = operands(node, 3);
                yield new Expr.Conditional(parts.get(0), parts.get(1), parts.get(2));
            }
            case "poll" -> {
                node.allowOnly(List.of("op", "channel", "pattern", "anywhere", "keep"));
                yield new Expr.Poll(receive(node));
            }
            case "any_at" -> {
                node.allowOnly(List.of("op", "type", "locations"));
                yield new Expr.AnyAt(
                        type(node),
                        Fields.list(node, "locations").stream()
                                .map(at -> at.asInt(0, Integer.MAX_VALUE))
                                .toList());
            }
            default -> operator(node, op);
        };
    }

    private Expr operator(JsonValue node, String op) {
        Optional<BinaryOp> binary = Fields.spelt(op, BinaryOp.values());
        Optional<UnaryOp> unary = Fields.spelt(op, UnaryOp.values());
        if (binary.isPresent()) {
            List<Expr> sides = operands(node, 2);
            return new Expr.Binary(binary.get(), sides.get(0), sides.get(1));
        } else if (unary.isPresent()) {
            return new Expr.Unary(unary.get(), operands(node, 1).get(0));
        }
        Expr builtin = Fields.spelt(op, Expr.Builtin.values())
                .orElseThrow(() -> node.required("op").reject("unknown op '" + op + "'"));
        node.allowOnly(List.of("op"));
        return builtin;
    }

    private Expr reference(JsonValue node, boolean isRemote) {
        node.allowOnly(List.of("op", "variable", "args"));
        Variable variable = variable(node.required("variable"));
        List<Expr> args = counted(node, variable.dimensions().size() + (isRemote ? 1 : 0));
        return isRemote
                ? new Expr.Remote(args.get(0), new Expr.Read(variable, args.subList(1, args.size())))
                : new Expr.Read(variable, args);
    }

    private List<Expr> operands(JsonValue node, int count) {
        node.allowOnly(List.of("op", "args"));
        return counted(node, count);
    }

    private List<Expr> counted(JsonValue node, int count) {
        List<Expr> args = expressions(node, "args");
        if (args.size() != count) {
            throw node.reject("this takes " + Wording.count(count, "argument") + ", not " + args.size());
        }
        return args;
    }

    /** The only field of a node beside its operator. */
    private static JsonValue field(JsonValue node, String key) {
        node.allowOnly(List.of("op", key));
        return node.required(key);
    }
}
