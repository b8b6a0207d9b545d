package dev.everypath.dsl.internal.process;

import dev.everypath.dsl.internal.typed.Home;
import dev.everypath.dsl.internal.typed.Operand;
import dev.everypath.dsl.internal.typed.Sort;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One process. A location exists from its first mention, so a misspelt one shows only when all are known. */
public final class ProcessParts {
    private final ProgramParts program;
    private final Home home;
    private final String name;
    private final int type;
    private final Origin origin;
    private final Map<String, Spot> spots = new LinkedHashMap<>();

    /** A location. */
    static final class Spot {
        final String name;
        final int number;
        final Origin firstMention;
        final List<EdgeParts> edges = new ArrayList<>();
        boolean isEntered;
        boolean isEnd;

        Spot(String name, int number, Origin firstMention) {
            this.name = name;
            this.number = number;
            this.firstMention = firstMention;
        }
    }

    ProcessParts(ProgramParts program, String name, int type, String initialLocation, Origin origin) {
        this.program = program;
        this.home = program.home();
        this.name = name;
        this.type = type;
        this.origin = origin;
        spot(initialLocation, origin).isEntered = true;
    }

    public String name() {
        return name;
    }

    public String qualify(String variable) {
        home.requireNew(variable, List.of(), "a variable");
        return name + "." + variable;
    }

    public EdgeParts edge(String from, String to, Origin written) {
        home.requireUnbuilt();
        Spot source = spot(from, written);
        Spot target = spot(to, written);
        target.isEntered |= !from.equals(to);
        EdgeParts edge = new EdgeParts(program, source, target, written);
        source.edges.add(edge);
        return edge;
    }

    public void ends(List<String> locations, Origin written) {
        home.requireUnbuilt();
        locations.forEach(location -> spot(location, written).isEnd = true);
    }

    public Operand at(String location, Origin written) {
        if (home.isBuilt() && !spots.containsKey(Objects.requireNonNull(location, "location"))) {
            throw home.refusal(lacks(location));
        }
        return at(spot(location, written));
    }

    Optional<Operand> atKnown(String location) {
        return Optional.ofNullable(spots.get(location)).map(this::at);
    }

    String lacks(String location) {
        return "'" + name + "' has no location '" + location + "'" + Spelling.didYouMean(location, spots.keySet());
    }

    private Operand at(Spot spot) {
        Expr isThere = new Expr.AnyAt(type, List.of(spot.number));
        return new Operand(home, Sort.BOOLEAN, isThere, "at(" + name + ", " + spot.name + ")", false);
    }

    ProcessType build() {
        List<Location> locations = new ArrayList<>();
        for (Spot spot : spots.values()) {
            requireConnected(spot);
            List<Edge> edges = spot.edges.stream().map(EdgeParts::build).toList();
            locations.add(new Location(edges, spot.isEnd));
        }
        return new ProcessType(name, List.of(), List.of(), List.of(), List.of(), List.copyOf(locations), null, origin);
    }

    private void requireConnected(Spot spot) {
        if (spot.isEntered && (spot.isEnd || !spot.edges.isEmpty())) {
            return;
        }
        List<String> others = spots.keySet().stream()
                .filter(other -> !other.equals(spot.name))
                .toList();
        String where = "the location '" + spot.name + "' of '" + name + "' (" + spot.firstMention.fileAndLine() + ")";
        String hint = Spelling.didYouMean(spot.name, others);
        throw home.refusal(
                spot.isEntered
                        ? "no transition leaves " + where + ", and it is not declared with end(...)" + hint
                        : "no transition leads to " + where + hint);
    }

    private Spot spot(String location, Origin mention) {
        home.requireNew(location, List.of(), "a location");
        Spot spot = spots.get(location);
        if (spot == null) {
            spot = new Spot(location, spots.size(), mention);
            spots.put(location, spot);
        }
        return spot;
    }
}
