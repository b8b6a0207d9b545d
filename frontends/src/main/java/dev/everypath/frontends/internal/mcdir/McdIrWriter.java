package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Owner;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.ir.Label;
import dev.everypath.frontends.internal.ir.Labelled;
import dev.everypath.frontends.internal.listing.JsonObject;
import dev.everypath.frontends.internal.report.JsonOutput;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Writes a program as {@code mcd-ir/1}, if that has the same states, the same steps between them and the same errors. */
public final class McdIrWriter {
    private final Checkable model;
    private final Program program;
    private final List<Temporal.Claim> claims;
    private final Survey survey;
    private final Set<Expr> accepting;
    private final Set<Expr> progressing;

    private McdIrWriter(Checkable model, Program program) {
        this.model = model;
        this.program = program;
        this.claims = claims(model.goals().stream(), Temporal.Claim.Kind.NEVER_CLAIM);
        this.survey = new Survey(program, conditions(claims));
        this.accepting = places(claims(model.goals().stream(), Temporal.Claim.Kind.ACCEPT_LABELS));
        this.progressing = places(claims(model.progress().stream(), Temporal.Claim.Kind.NON_PROGRESS));
        Inexpressible.unless(model.conventions().equals(Conventions.USUAL)
                && model.measures().isEmpty());
        Inexpressible.unless(claims.isEmpty() || (claims.size() == 1 && accepting.isEmpty()));
    }

    /** Empty if the model needs more. The document may yet be too large to read, or have a name twice. */
    public static Optional<JsonObject> document(Checkable model) {
        try {
            return model.definition() instanceof Program program
                    ? Optional.of(new McdIrWriter(model, program).write())
                    : Optional.empty();
        } catch (Inexpressible needsMore) {
            return Optional.empty();
        }
    }

    private JsonObject write() {
        List<JsonObject> properties = model.goals().stream().map(this::property).toList();
        List<JsonObject> globals = program.globals().stream()
                .filter(global -> !survey.standsForChannel(global))
                .map(global -> variable(global, survey.initialValues(global, Owner.PROGRAM.pid())))
                .toList();
        List<JsonObject> processes = new ArrayList<>();
        survey.roster.slots.forEach(slot -> processes.add(process(slot)));
        claims.forEach(claim -> processes.add(new ClaimWriter(survey, claim).write()));
        ModelInfo info = model.info();
        return new JsonObject()
                .put("schema", McdIr.SCHEMA)
                .put("name", info.name())
                .putAny("globals", globals)
                .putAny(
                        "channels",
                        program.channels().stream().map(McdIrWriter::channel).toList())
                .put("processes", processes)
                .putAny("properties", properties)
                .putAny(
                        "origin",
                        info.inputs().isEmpty()
                                ? null
                                : new Origin(info.inputs().get(0).path(), 0, info.name()));
    }

    private JsonObject property(Goal goal) {
        boolean isPlain = goal.kind() == Goal.Kind.DEADLOCK || goal.kind() == Goal.Kind.ASSERT;
        Inexpressible.unless(goal.skipReason() == null && (isPlain || goal.temporal() instanceof Temporal.Claim));
        // With no label in the document, the property would not be executed.
        Inexpressible.unless(claims(Stream.of(goal), Temporal.Claim.Kind.ACCEPT_LABELS)
                        .isEmpty()
                || accepting.stream()
                        .anyMatch(place ->
                                !survey.roster.pool(((Expr.AnyAt) place).type()).isEmpty()));
        boolean isProgress =
                goal.temporal() instanceof Temporal.Claim claim && claim.kind() == Temporal.Claim.Kind.NON_PROGRESS;
        return new JsonObject()
                .put("id", goal.id())
                .put("kind", isProgress ? "progress" : JsonOutput.spelling(goal.kind()))
                .putAny("text", goal.text());
    }

    private JsonObject variable(Variable variable, List<Integer> values) {
        Domain domain = variable.domain();
        DataType type = DataType.holding(domain);
        Inexpressible.unless(!domain.wraps()
                && variable.dimensions().size() <= 1
                && !variable.name().contains("[]."));
        survey.spend(values.size());
        return new JsonObject()
                .put("name", variable.toString())
                .put("type", JsonOutput.spelling(type))
                .putAny("len", variable.dimensions().isEmpty() ? null : variable.cells())
                .putAny("min", domain.min() == type.min ? null : domain.min())
                .putAny("max", domain.max() == type.max ? null : domain.max())
                .putAny("init", values.stream().allMatch(value -> value == 0) ? null : values);
    }

    private static JsonObject channel(Channel channel) {
        return new JsonObject()
                .put("name", channel.name())
                .put("capacity", channel.capacity())
                .put(
                        "fields",
                        channel.fields().stream()
                                .map(field -> JsonOutput.spelling(DataType.holding(field.domain())))
                                .toList());
    }

    private JsonObject process(Roster.Slot slot) {
        ProcessType type = slot.type();
        List<Expr.Read> parameters = slot.isDynamic() ? type.parameters() : List.of();
        Inexpressible.unless(type.locals().stream()
                .limit(parameters.size())
                .map(Expr::read)
                .toList()
                .equals(parameters));
        List<JsonObject> locals = type.locals().stream()
                .map(local -> variable(
                        local,
                        slot.isDynamic()
                                ? Collections.nCopies(local.cells(), local.initial())
                                : survey.initialValues(local, slot.index())))
                .toList();
        Origin origin = type.origin();
        return new JsonObject()
                .put("name", type.name() + ":" + slot.index())
                .putAny("locals", locals)
                .putAny("params", parameters.isEmpty() ? null : parameters.size())
                .put("locations", locations(slot))
                .put("initial", slot.isDynamic() ? slot.absent() : 0)
                .put("edges", edges(slot))
                .putAny("dynamic", slot.isDynamic())
                .putAny("origin", origin == null ? null : new Origin(origin.file(), origin.line(), type.name()));
    }

    private List<JsonObject> locations(Roster.Slot slot) {
        Map<Integer, String> names = new HashMap<>();
        for (Label label : Labelled.of(model)) {
            if (label.type() == slot.typeIndex()) {
                label.locations().forEach(at -> names.putIfAbsent(at, label.name()));
            }
        }
        List<JsonObject> locations = new ArrayList<>();
        for (Location location : slot.type().locations()) {
            // For mcd a process with nothing left to do is at a valid end.
            Inexpressible.unless(location.validEnd() || !location.edges().isEmpty());
            Expr here = new Expr.AnyAt(slot.typeIndex(), List.of(locations.size()));
            List<String> labels = Stream.of(
                            location.validEnd() ? "end" : "",
                            progressing.contains(here) ? "progress" : "",
                            accepting.contains(here) ? "accept" : "")
                    .filter(label -> !label.isEmpty())
                    .toList();
            locations.add(
                    new JsonObject().putAny("name", names.get(locations.size())).putAny("labels", labels));
        }
        locations.add(new JsonObject().put("name", slot.isDynamic() ? "-dormant-" : "-dead-"));
        return locations;
    }

    private List<JsonObject> edges(Roster.Slot slot) {
        List<Location> locations = slot.type().locations();
        BitSet inside = new BitSet();
        locations.stream()
                .flatMap(location -> location.edges().stream())
                .filter(edge -> edge.continuation() == Edge.Continuation.INDIVISIBLE)
                .forEach(edge -> inside.set(edge.target()));
        List<JsonObject> edges = new ArrayList<>();
        for (int from = 0; from < locations.size(); from++) {
            for (int position = 0; position < locations.get(from).edges().size(); position++) {
                edges.add(new EdgeWriter(survey, slot, from, position, inside.get(from)).write());
            }
        }
        return edges;
    }

    private static List<Temporal.Claim> claims(Stream<Goal> goals, Temporal.Claim.Kind kind) {
        return goals.flatMap(goal -> goal.temporal() instanceof Temporal.Claim claim && claim.kind() == kind
                        ? Stream.of(claim)
                        : Stream.empty())
                .toList();
    }

    private static List<Expr> conditions(List<Temporal.Claim> claims) {
        return claims.stream()
                .flatMap(claim -> claim.propositions().stream())
                .map(proposition -> (Expr) proposition.atom())
                .toList();
    }

    /** The locations whose labels these claims are about, each as the test that a process is there. */
    private static Set<Expr> places(List<Temporal.Claim> claims) {
        Set<Expr> places = new HashSet<>();
        Parts.forEach(conditions(claims), expr -> {
            if (expr instanceof Expr.AnyAt any) {
                any.locations().forEach(at -> places.add(new Expr.AnyAt(any.type(), List.of(at))));
            }
        });
        return places;
    }
}
