package dev.everypath.frontends.internal.listing;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.report.Numbering;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A program's expressions as a flat list, in which each refers to earlier ones by index. So the document is shallow
 * however deep they nest, and holds each once however often it is used.
 */
final class ExpressionTable {
    private final Numbering<Variable> variables;
    private final Numbering<Channel> channels;
    private final Numbering<JsonObject> nodes = new Numbering<>();
    private final IdentityHashMap<Expr, Integer> indices = new IdentityHashMap<>();

    ExpressionTable(Numbering<Variable> variables, Numbering<Channel> channels) {
        this.variables = variables;
        this.channels = channels;
    }

    List<JsonObject> all() {
        return nodes.values();
    }

    int index(Expr root) {
        Deque<Expr> pending = new ArrayDeque<>(List.of(root));
        while (!indices.containsKey(root)) {
            Expr expr = pending.getFirst();
            Optional<Expr> missing = Parts.of(expr).stream()
                    .filter(part -> !indices.containsKey(part))
                    .findFirst();
            if (missing.isPresent()) {
                pending.push(missing.get());
            } else {
                indices.put(expr, nodes.of(node(expr)));
                pending.pop();
            }
        }
        return Objects.requireNonNull(indices.get(root));
    }

    List<Integer> indices(List<? extends Expr> exprs) {
        return exprs.stream().map(this::index).toList();
    }

    /** Adds the fields that a receive and a poll share. */
    JsonObject receive(JsonObject object, Transfer.Receive receive) {
        return object.put("channel", index(receive.channel()))
                .put(
                        "pattern",
                        receive.pattern().stream()
                                .map(wanted -> wanted.map(this::index))
                                .toList())
                .putAny("anywhere", receive.anywhere())
                .putAny("keep", receive.keep());
    }

    private JsonObject node(Expr expr) {
        if (expr instanceof Expr.Poll poll) {
            return receive(op("poll"), poll.receive());
        }
        return head(expr).putAny("args", indices(Parts.of(expr)));
    }

    /** All of a node but its operands. */
    private JsonObject head(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return op("constant").put("value", constant.value());
        } else if (expr instanceof Expr.Read read) {
            return op("read").put("variable", variables.of(read.variable()));
        } else if (expr instanceof Expr.Unary unary) {
            return op(unary.op());
        } else if (expr instanceof Expr.Binary binary) {
            return op(binary.op());
        } else if (expr instanceof Expr.Conditional) {
            return op("conditional");
        } else if (expr instanceof Expr.Builtin builtin) {
            return op(builtin);
        } else if (expr instanceof Expr.ChannelId id) {
            return op("channel_id").put("channel", channels.of(id.channel()));
        } else if (expr instanceof Expr.Length) {
            return op("length");
        } else if (expr instanceof Expr.IsFull) {
            return op("is_full");
        } else if (expr instanceof Expr.MessageField field) {
            return op("message_field").put("field", field.index());
        } else if (expr instanceof Expr.Remote remote) {
            return op("remote").put("variable", variables.of(remote.local().variable()));
        } else if (expr instanceof Expr.ProcessFact fact) {
            return op("process_" + JsonOutput.spelling(fact.kind()));
        } else if (expr instanceof Expr.AnyAt any) {
            return op("any_at").put("type", any.type()).put("locations", any.locations());
        }
        return op("first_pid").put("type", ((Expr.FirstPid) expr).type());
    }

    private static JsonObject op(Object name) {
        return new JsonObject().put("op", name);
    }
}
