package dev.everypath.mcp.internal.session;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.frontends.internal.mcd.McdSearch;
import dev.everypath.mcp.internal.json.Json;
import java.util.List;

/** A budget in the units of the protocol. A part that is 0 is not set. */
public record Allowance(long states, long depth, long ms, long memoryMb) {
    public static final Allowance NONE = new Allowance(0, 0, 0, 0);
    private static final Allowance DEFAULT = new Allowance(
            McdSearch.DEFAULT_BUDGET.states(),
            McdSearch.DEFAULT_BUDGET.depth(),
            McdSearch.DEFAULT_BUDGET.millis(),
            McdSearch.DEFAULT_BUDGET.memoryBytes() >> 20);
    /** Far beyond any search, and small enough for arithmetic on it, as in nanoseconds or bytes. */
    private static final long HUGE = 1L << 42;

    /** What a client asks for; the node may be missing. */
    public static Allowance of(JsonNode budget) {
        return new Allowance(
                count(budget, "states"), count(budget, "depth"), count(budget, "ms"), count(budget, "memory_mb"));
    }

    /** A whole number from an argument, however large; 0 if it is missing. */
    public static long count(JsonNode owner, String key) {
        JsonNode value = owner.path(key);
        if (value.isNumber() && value.doubleValue() < 0) {
            throw new ToolError("'" + key + "' cannot be negative; leave it out for the default");
        }
        return value.doubleValue() > HUGE ? HUGE : value.longValue();
    }

    /** Fills in the defaults, and lowers each part to its ceiling. What was asked for in vain is added to the notes. */
    public Allowance under(Allowance ceiling, List<String> notes) {
        return new Allowance(
                part("states", states, DEFAULT.states, ceiling.states, notes),
                        part("depth", depth, DEFAULT.depth, ceiling.depth, notes),
                part("ms", ms, DEFAULT.ms, ceiling.ms, notes),
                        part("memory_mb", memoryMb, DEFAULT.memoryMb, ceiling.memoryMb, notes));
    }

    /** For one whose parts are all set. */
    public Budget budget() {
        return new Budget(states, depth, ms, memoryMb << 20);
    }

    public ObjectNode json() {
        ObjectNode all = (ObjectNode) Json.tree(this);
        all.properties().removeIf(part -> part.getValue().longValue() == 0);
        return all;
    }

    private static long part(String name, long asked, long usual, long ceiling, List<String> notes) {
        if (ceiling > 0 && asked > ceiling) {
            notes.add(name + " was lowered to the server's ceiling of " + ceiling);
        }
        return Math.min(asked == 0 ? usual : asked, ceiling == 0 ? HUGE : ceiling);
    }
}
