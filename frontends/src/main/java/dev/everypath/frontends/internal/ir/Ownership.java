package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.promela.text.Limits;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who owns each variable and channel of an {@code everypath-ir/1} document, and so who may use it. */
final class Ownership {
    /** As an owner: the program itself. */
    static final int PROGRAM = -1;

    /** The engine lays out every type, whether or not it has a process. */
    private static final long MOST_CELLS = 64L * Limits.STATE_CELLS;

    private final Map<Object, Integer> owners = new HashMap<>();
    private final List<Integer> locationCounts = new ArrayList<>();
    private final Tables tables;
    private final @Nullable Variable priority;
    private final Bulk bulk;
    private long allCells;

    Ownership(JsonValue document, Tables tables, Bulk bulk) {
        this.tables = tables;
        this.bulk = bulk;
        this.priority = Fields.find(document, "priority").map(tables::variable).orElse(null);
        if (priority != null && !priority.dimensions().isEmpty()) {
            throw document.required("priority").reject("the priority must be a scalar");
        }
        claimAll(document, "globals", "global_channels", PROGRAM);
        for (JsonValue type : Fields.list(document, "types")) {
            claimAll(type, "locals", "channels", locationCounts.size());
            locationCounts.add(
                    Fields.list(type, "locations", 1, Integer.MAX_VALUE).size());
        }
    }

    @Nullable
    Variable priority() {
        return priority;
    }

    int locations(int type) {
        return locationCounts.get(type);
    }

    Variable global(JsonValue index) {
        Variable variable = tables.variable(index);
        if (!Objects.equals(owners.get(variable), PROGRAM)) {
            throw index.reject("'" + variable + "' is not among the globals");
        }
        return variable;
    }

    /** The expression with this index, which the owner must be able to evaluate with a message of so many fields at hand. */
    Expr expression(JsonValue index, int owner, int fields) {
        Expr root = tables.expression(index);
        require(List.of(root), owner, fields, index);
        return root;
    }

    void require(List<Expr> roots, int owner, int fields, JsonValue place) {
        bulk.add(roots, place::reject);
        Parts.forEach(roots, expr -> {
            if (expr instanceof Expr.Read read && !mayUse(owner, read.variable())) {
                throw place.reject("this reads '" + read.variable() + "', which is neither a global nor a local here");
            } else if (expr instanceof Expr.ChannelId id && !mayUse(owner, id.channel())) {
                throw place.reject(
                        "this names the channel '" + id.channel().name() + "', which is neither global nor local here");
            } else if (expr instanceof Expr.Remote remote
                    && !isLocal(remote.local().variable())) {
                throw place.reject(
                        "this looks into a process for '" + remote.local().variable() + "', which is no local");
            } else if (expr instanceof Expr.MessageField field && field.index() >= fields) {
                throw place.reject(
                        "this reads field " + field.index() + " of a message, and has no such field at hand");
            } else if (expr instanceof Expr.AnyAt any) {
                bulk.add(any.locations().size(), place::reject);
                any.locations().forEach(at -> Fields.index(place::reject, at, locations(any.type()), "location"));
            }
        });
    }

    /** Counts the work of testing whether an edge is ready. */
    void charge(Edge edge, JsonValue place) {
        Transfer transfer = edge.transfer();
        bulk.add(List.of(edge.guard()), place::reject);
        bulk.add(transfer == null ? List.of() : Parts.of(transfer), place::reject);
    }

    boolean isLocal(Variable variable) {
        return variable.equals(priority) || owners.getOrDefault(variable, PROGRAM) != PROGRAM;
    }

    private boolean mayUse(int user, Object thing) {
        Integer owner = owners.get(thing);
        return thing.equals(priority) ? user != PROGRAM : owner != null && (owner == PROGRAM || owner == user);
    }

    private void claimAll(JsonValue object, String variablesKey, String channelsKey, int owner) {
        long cells = 0;
        int priorities = 0;
        for (JsonValue index : Fields.list(object, variablesKey)) {
            Variable variable = tables.variable(index);
            cells += variable.cells();
            if (variable.equals(priority)) {
                priorities++;
            } else {
                claim(variable, variable.toString(), owner, index);
            }
        }
        for (JsonValue index : Fields.list(object, channelsKey, 0, Channel.MAX_ID)) {
            Channel channel = tables.channel(index);
            cells += (long) channel.capacity() * channel.fields().size();
            claim(channel, channel.name(), owner, index);
        }
        allCells += cells;
        if (priority != null && priorities != (owner == PROGRAM ? 0 : 1)) {
            throw Fields.place(object, variablesKey)
                    .reject("the priority must be once among the locals of each type, and not among the globals");
        } else if (cells - priorities > Limits.STATE_CELLS + 1L || allCells > MOST_CELLS) {
            throw Fields.exceeded(
                    Fields.place(object, variablesKey)::reject,
                    "the state is too large, counted in values",
                    Limits.STATE_CELLS);
        }
    }

    private void claim(Object thing, String name, int owner, JsonValue index) {
        if (owners.put(thing, owner) != null) {
            throw index.reject("'" + name + "' is listed twice; it can have one owner only");
        }
    }
}
