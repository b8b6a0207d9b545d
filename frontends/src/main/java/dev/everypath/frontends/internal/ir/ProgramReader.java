package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.PrintFormat;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the program of an {@code everypath-ir/1} document, and holds it to all that the engine takes for granted. */
final class ProgramReader {
    private final JsonValue document;
    private final List<JsonValue> types;
    private final Tables tables;
    private final Ownership ownership;

    ProgramReader(JsonValue document, Tables tables, Ownership ownership) {
        this.document = document;
        this.types = Fields.list(document, "types");
        this.tables = tables;
        this.ownership = ownership;
    }

    Program read() {
        List<ProcessType> read = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (JsonValue type : types) {
            read.add(type(type, read.size()));
            if (types.size() > 1) {
                Fields.declare(type, "name", names);
            }
        }
        List<Effect> setup = setup(document, Ownership.PROGRAM);
        Program program = new Program(
                variables(document, "globals"),
                channels(document, "global_channels"),
                read,
                setup,
                Fields.list(document, "scratch").stream()
                        .map(ownership::global)
                        .distinct()
                        .toList(),
                ownership.priority(),
                Fields.find(document, "monitor").map(this::monitor).orElse(null));
        requireNamesTellProcessesApart(program);
        return program;
    }

    private void requireNamesTellProcessesApart(Program program) {
        List<Integer> first = ProgramScope.firstProcesses(program);
        if (first.size() > Program.MAX_PROCESSES) {
            throw Fields.exceeded(
                    document.required("setup")::reject, "too many processes start", Program.MAX_PROCESSES);
        }
        Set<Integer> later = program.types().stream()
                .flatMap(type -> type.locations().stream())
                .flatMap(location -> location.edges().stream())
                .flatMap(edge -> edge.effects().stream())
                .flatMap(effect -> effect instanceof Effect.Spawn spawn ? Stream.of(spawn.type()) : Stream.empty())
                .collect(Collectors.toSet());
        for (int index = 0; index < types.size(); index++) {
            ProcessType type = program.types().get(index);
            if ((type.name().isEmpty() || !type.showsPid())
                    && (later.contains(index) || Collections.frequency(first, index) > 1)) {
                throw types.get(index)
                        .reject(
                                "a type without a name, or with 'hides_pid', can have only one process, which the setup starts");
            }
        }
    }

    private Program.Monitor monitor(JsonValue json) {
        json.allowOnly(List.of("variable", "valid_ends"));
        Variable location = ownership.global(json.required("variable"));
        if (!location.dimensions().isEmpty()) {
            throw json.required("variable").reject("a monitor's variable must be a scalar");
        }
        return new Program.Monitor(
                location,
                Fields.list(json, "valid_ends").stream()
                        .map(end -> end.asInt(
                                location.domain().min(), location.domain().max()))
                        .collect(Collectors.toUnmodifiableSet()));
    }

    private ProcessType type(JsonValue json, int index) {
        json.allowOnly(List.of(
                "name", "hides_pid", "locals", "channels", "parameters", "setup", "locations", "proviso", "origin"));
        return new ProcessType(
                json.required("name").asString(),
                Fields.list(json, "parameters").stream()
                        .map(cell -> parameter(cell, index))
                        .toList(),
                variables(json, "locals"),
                channels(json, "channels"),
                setup(json, index),
                Fields.list(json, "locations").stream()
                        .map(location -> location(location, index))
                        .toList(),
                Fields.find(json, "proviso")
                        .map(proviso -> proviso(proviso, index))
                        .orElse(null),
                Fields.origin(json),
                !Fields.flag(json, "hides_pid"));
    }

    private Expr.Read parameter(JsonValue cell, int type) {
        if (ownership.expression(cell, type, 0) instanceof Expr.Read read
                && ownership.isLocal(read.variable())
                && read.indices().stream().allMatch(Expr.Constant.class::isInstance)) {
            return read;
        }
        throw cell.reject("a parameter must be the 'read' of a local, with constant indices");
    }

    private ProcessType.Proviso proviso(JsonValue json, int type) {
        json.allowOnly(List.of("condition", "text"));
        return new ProcessType.Proviso(
                ownership.expression(json.required("condition"), type, 0), Fields.text(json, "text"));
    }

    private List<Effect> setup(JsonValue object, int owner) {
        List<Effect> effects = new ArrayList<>();
        for (JsonValue json : Fields.list(object, "setup")) {
            Effect effect = effect(json, owner, 0);
            boolean mayStart = effect instanceof Effect.Spawn && owner == Ownership.PROGRAM;
            if (!(effect instanceof Effect.Assign || effect instanceof Effect.Require || mayStart)) {
                throw json.reject("a setup can only assign and require, and that of the program can spawn");
            }
            effects.add(effect);
        }
        return effects;
    }

    private Location location(JsonValue json, int type) {
        json.allowOnly(List.of("valid_end", "edges"));
        List<JsonValue> written = Fields.list(json, "edges");
        List<Edge> edges = new ArrayList<>();
        for (JsonValue edge : written) {
            edges.add(edge(edge, type, edges.size(), written.size()));
        }
        for (int i = 0; i < edges.size(); i++) {
            // The engine tests a rival's readiness anew for each edge that yields to it.
            for (int rival : edges.get(i).yieldsTo()) {
                ownership.charge(edges.get(rival), written.get(i));
            }
        }
        return new Location(edges, Fields.flag(json, "valid_end"));
    }

    private Edge edge(JsonValue json, int type, int position, int siblings) {
        json.allowOnly(List.of(
                "text", "guard", "send", "receive", "effects", "target", "continuation", "yields_to", "origin"));
        Transfer transfer = transfer(json, type);
        int fields = transfer instanceof Transfer.Send send
                ? send.values().size()
                : transfer instanceof Transfer.Receive receive
                        ? receive.pattern().size()
                        : 0;
        List<Integer> rivals = Fields.list(json, "yields_to").stream()
                .map(rival -> Fields.index(rival, siblings, "edge"))
                .toList();
        if (rivals.contains(position)) {
            throw json.required("yields_to").reject("an edge cannot yield to itself");
        }
        Edge edge = new Edge(
                ownership.expression(json.required("guard"), type, 0),
                transfer,
                Fields.list(json, "effects").stream()
                        .map(effect -> effect(effect, type, fields))
                        .toList(),
                Fields.index(json.required("target"), ownership.locations(type), "location"),
                Fields.constant(json.required("continuation"), Edge.Continuation.values()),
                rivals,
                Fields.text(json, "text"),
                Fields.origin(json));
        requireSafeExit(edge, json);
        return edge;
    }

    private @Nullable Transfer transfer(JsonValue edge, int type) {
        JsonValue send = Fields.find(edge, "send").orElse(null);
        JsonValue receive = Fields.find(edge, "receive").orElse(null);
        Transfer transfer = null;
        if (send != null && receive != null) {
            throw edge.reject("an edge cannot both send and receive");
        } else if (send != null) {
            send.allowOnly(List.of("channel", "values", "sorted"));
            transfer = new Transfer.Send(
                    tables.expression(send.required("channel")),
                    tables.expressions(send, "values"),
                    Fields.flag(send, "sorted"));
        } else if (receive != null) {
            receive.allowOnly(List.of("channel", "pattern", "anywhere", "keep"));
            transfer = tables.receive(receive);
        }
        if (transfer != null) {
            ownership.require(Parts.of(transfer), type, 0, edge);
        }
        return transfer;
    }

    private static void requireSafeExit(Edge edge, JsonValue json) {
        List<Effect> effects = edge.effects();
        int exit = effects.indexOf(new Effect.Exit());
        boolean isSafe = exit == effects.size() - 1
                && edge.transfer() == null
                && edge.continuation() == Edge.Continuation.YIELD
                && effects.stream().noneMatch(Effect.Spawn.class::isInstance)
                && Youngest.isRequiredBy(edge.guard());
        if (exit >= 0 && !isSafe) {
            throw json.required("effects")
                    .reject(
                            "'exit' must come last, on an edge that yields, does not send, receive or spawn, and whose guard requires pid + 1 == process_count");
        }
    }

    private Effect effect(JsonValue json, int owner, int fields) {
        Effect effect = uncheckedEffect(json);
        List<Expr> parts = new ArrayList<>(Parts.of(effect));
        if (effect instanceof Effect.Assign assign) {
            parts.add(assign.target());
        } else if (effect instanceof Effect.AssignRemote assign) {
            parts.add(assign.target());
        }
        ownership.require(parts, owner, fields, json);
        return effect;
    }

    private Effect uncheckedEffect(JsonValue json) {
        String kind = json.required("kind").asString();
        json.allowOnly(
                switch (kind) {
                    case "assign" -> List.of("kind", "target", "value", "origin");
                    case "assert" -> List.of("kind", "condition", "message", "fault");
                    case "require" -> List.of("kind", "condition", "message");
                    case "print" -> List.of("kind", "format", "args", "notations");
                    case "spawn" -> List.of("kind", "type", "args");
                    case "exit" -> List.of("kind");
                    default ->
                        throw json.required("kind")
                                .reject("the kinds of effect are assign, assert, require, print, spawn and exit");
                });
        return switch (kind) {
            case "assign" -> assignment(json);
            case "assert" ->
                new Effect.Assert(
                        tables.expression(json.required("condition")),
                        Fields.constant(
                                json.required("fault"), new Fault.Kind[] {Fault.Kind.ASSERTION, Fault.Kind.TRACE}),
                        Fields.text(json, "message"));
            case "require" ->
                new Effect.Require(tables.expression(json.required("condition")), Fields.text(json, "message"));
            case "print" -> print(json);
            case "spawn" -> spawn(json);
            default -> new Effect.Exit();
        };
    }

    private Effect assignment(JsonValue json) {
        Expr target = tables.expression(json.required("target"));
        Expr value = tables.expression(json.required("value"));
        if (target instanceof Expr.Read read) {
            return new Effect.Assign(read, value, Fields.origin(json));
        } else if (target instanceof Expr.Remote remote) {
            return new Effect.AssignRemote(remote, value);
        }
        throw json.required("target").reject("the target must be a 'read' or a 'remote'");
    }

    private Effect print(JsonValue json) {
        List<Expr> arguments = tables.expressions(json, "args");
        List<Notation.Named> notations = new ArrayList<>();
        for (JsonValue notation : Fields.list(json, "notations")) {
            notation.allowOnly(List.of("first_named", "names"));
            notations.add(Tables.names(notation));
        }
        if (notations.size() != arguments.size()) {
            throw json.reject("there must be one notation for each argument");
        }
        return new Effect.Print(arguments, new PrintFormat(Fields.text(json, "format"), notations));
    }

    private Effect spawn(JsonValue json) {
        int type = tables.type(json);
        List<Expr> arguments = tables.expressions(json, "args");
        int parameters = Fields.list(types.get(type), "parameters").size();
        if (arguments.size() != parameters) {
            throw json.reject(
                    "type " + type + " takes " + Wording.count(parameters, "argument") + ", not " + arguments.size());
        }
        return new Effect.Spawn(type, arguments);
    }

    private List<Variable> variables(JsonValue object, String key) {
        return Fields.list(object, key).stream().map(tables::variable).toList();
    }

    private List<Channel> channels(JsonValue object, String key) {
        return Fields.list(object, key).stream().map(tables::channel).toList();
    }
}
