package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.ir.ExpressionTree;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.ir.TreeOp;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An edge as the document has it, with its position among those of its process. */
record Arc(int index, int from, int to, JsonValue json) {
    static Arc read(JsonValue json, int index, int locations) {
        Arc arc = new Arc(
                index,
                Fields.index(json, "from", locations, "location"),
                Fields.index(json, "to", locations, "location"),
                json);
        if (Stream.of("send", "recv", "run").filter(arc::has).count() > 1) {
            throw json.reject("an edge can have only one of 'send', 'recv' and 'run'");
        } else if (arc.is("else") && arc.has("guard")) {
            throw json.required("guard").reject("an 'else' edge has no guard");
        } else if (Fields.number(json, "priority") < 0) {
            throw json.required("priority").reject("a priority cannot be negative");
        }
        return arc;
    }

    boolean is(String flag) {
        return Fields.flag(json, flag);
    }

    boolean has(String part) {
        return Fields.has(json, part);
    }

    Optional<JsonValue> part(String key) {
        return Fields.find(json, key);
    }

    List<JsonValue> list(String key) {
        return Fields.list(json, key);
    }

    /** Its send or its receive. */
    Optional<JsonValue> transfer() {
        return part("send").or(() -> part("recv"));
    }

    /** Whether it changes anything besides its location and what its transfer does. */
    boolean hasEffects() {
        return is("leave") || !list("effect").isEmpty() || !list("clear_chans").isEmpty();
    }

    /** Whether its process can move wherever this edge is open to it, by this edge or by one that holds it back. */
    boolean neverBlocks() {
        return transfer().isEmpty()
                && part("guard")
                        .map(guard -> TreeOp.of(guard) == TreeOp.CONST && Fields.number(guard, "value") != 0)
                        .orElse(true);
    }

    /** Whether the other edge of its location keeps it from firing, by being ready. */
    boolean yieldsTo(Arc other, boolean mindsPriority) {
        if (is("else") != other.is("else")) {
            return is("else");
        }
        long group = Fields.number(json, "priority_group");
        return mindsPriority
                && group != 0
                && group == Fields.number(other.json, "priority_group")
                && Fields.number(other.json, "priority") < Fields.number(json, "priority");
    }

    boolean mayYield() {
        return is("else") || Fields.number(json, "priority") > 0;
    }

    @Nullable
    Origin origin() {
        return Fields.origin(json);
    }

    /** Its own text, or else one made of its parts. */
    String text() {
        String own = Fields.text(json, "text");
        if (!own.isEmpty()) {
            return own;
        }
        StringJoiner text = new StringJoiner(" ").setEmptyValue("skip");
        part("guard").ifPresent(guard -> text.add(infix(guard) + " ->"));
        if (is("else")) {
            text.add("else");
        }
        part("assert").ifPresent(condition -> text.add("assert(" + infix(condition) + ")"));
        part("run")
                .ifPresent(
                        run -> text.add("run #" + Fields.number(run, "proc") + "(" + arguments(run, Arc::infix) + ")"));
        part("send").ifPresent(send -> text.add(channel(send) + "!" + arguments(send, Arc::infix)));
        part("recv").ifPresent(receive -> text.add(channel(receive) + "?" + arguments(receive, Arc::pattern)));
        list("effect").forEach(assign -> text.add(target(assign) + " = " + infix(assign.required("value"))));
        return text.toString();
    }

    static String infix(JsonValue expr) {
        return ExpressionTree.of(expr).text();
    }

    private static String arguments(JsonValue object, Function<JsonValue, String> text) {
        return Fields.list(object, "args").stream().map(text).collect(Collectors.joining(","));
    }

    private static String channel(JsonValue transfer) {
        return Fields.find(transfer, "sel").map(Arc::infix).orElse(Fields.text(transfer, "chan"));
    }

    private static String pattern(JsonValue argument) {
        return Fields.find(argument, "match")
                .map(Arc::infix)
                .orElse(Fields.text(argument, "var").isEmpty() ? "_" : target(argument));
    }

    private static String target(JsonValue object) {
        return Fields.text(object, "var")
                + Fields.find(object, "index")
                        .map(index -> "[" + infix(index) + "]")
                        .orElse("");
    }
}
