package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.ir.Build;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One process of the document. Each but a claim becomes a process of the engine that lives for ever, with a type of its own.
 *
 * <p>A {@code run} moves and sets up a process from outside, which no edge of the engine can. So a dynamic process keeps its location
 * and its locals in globals, and rests at one location of the engine.
 */
final class Instance {
    private static final int MOST_LOCATIONS = 65_535;
    private static final List<String> LABELS = List.of("end", "progress", "accept");

    final JsonValue json;
    final int index;
    final int pid;
    final String name;
    final Storage locals;
    final int parameters;
    final int initial;
    final List<Arc> arcs = new ArrayList<>();

    /** Null unless the process is dynamic. */
    final @Nullable Variable locationVariable;

    private final List<JsonValue> locations;
    private final Map<String, BitSet> labelled = new HashMap<>();
    private final Map<Integer, List<Arc>> leaving = new HashMap<>();

    Instance(JsonValue json, int index, int pid, Set<String> names) {
        this.json = json;
        this.index = index;
        this.pid = pid;
        this.name = Fields.declare(json, "name", names);
        boolean isDynamic = Fields.flag(json, "dynamic");
        if (isDynamic && isClaim()) {
            throw json.reject("a claim cannot be dynamic");
        }
        this.locals = new Storage(Fields.list(json, "locals"), isDynamic ? name + "." : "", new HashSet<>());
        this.parameters = Fields.number(json, "params", 0, locals.variables.size());
        this.locations = Fields.list(json, "locations", 1, MOST_LOCATIONS);
        this.initial = Fields.index(json, "initial", locations.size(), "location");
        this.locationVariable =
                isDynamic ? Variable.scalar("(location of " + name + ")", 0, locations.size() - 1, initial) : null;
        for (int at = 0; at < locations.size(); at++) {
            for (JsonValue label : Fields.list(locations.get(at), "labels")) {
                if (!LABELS.contains(label.asString())) {
                    throw label.reject("the labels are end, progress and accept");
                }
                labelled.computeIfAbsent(label.asString(), first -> new BitSet())
                        .set(at);
            }
        }
        for (JsonValue edge : Fields.list(json, "edges")) {
            Arc arc = Arc.read(edge, arcs.size(), locations.size());
            arcs.add(arc);
            leaving.computeIfAbsent(arc.from(), first -> new ArrayList<>()).add(arc);
        }
    }

    boolean isClaim() {
        return Fields.flag(json, "claim");
    }

    boolean isDynamic() {
        return locationVariable != null;
    }

    int locationCount() {
        return locations.size();
    }

    List<Arc> leaving(int location) {
        return leaving.getOrDefault(location, List.of());
    }

    String locationName(int location) {
        return Fields.text(locations.get(location), "name");
    }

    boolean hasLabel(int location, String label) {
        BitSet places = labelled.get(label);
        return places != null && places.get(location);
    }

    List<Integer> locationsWhere(IntPredicate test) {
        return IntStream.range(0, locations.size()).filter(test).boxed().toList();
    }

    boolean isValidEnd(int location) {
        return hasLabel(location, "end") || leaving(location).isEmpty();
    }

    boolean mayBlockAt(int location) {
        return Fields.has(json, "provided") || leaving(location).stream().noneMatch(Arc::neverBlocks);
    }

    /** The engine starts a process at location 0, so that and the initial one trade places. This maps both ways. */
    int traded(int location) {
        return location == initial ? 0 : location == 0 ? initial : location;
    }

    /** Where the engine's process stands while this one rests at a location. */
    int restingPlace(int location) {
        return isDynamic() ? 0 : traded(location);
    }

    /** Its location, as others see it. */
    Expr location() {
        if (locationVariable != null) {
            return Expr.read(locationVariable);
        }
        Expr raw = Build.location(Expr.constant(pid));
        return initial == 0
                ? raw
                : new Expr.Conditional(
                        Build.is(raw, 0),
                        Expr.constant(initial),
                        new Expr.Conditional(Build.is(raw, initial), Expr.constant(0), raw));
    }

    Expr isAtAny(List<Integer> wanted) {
        return isDynamic()
                ? Build.any(wanted.stream().map(at -> Build.is(location(), at)).toList())
                : new Expr.AnyAt(pid, wanted.stream().map(this::traded).toList());
    }
}
