package dev.everypath.frontends.internal.listing;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.frontends.internal.ir.Label;
import dev.everypath.frontends.internal.ir.Labelled;
import dev.everypath.frontends.internal.report.Numbering;
import java.util.List;
import java.util.function.Function;

/** The whole of a program. Variables, channels and expressions stand in tables, and are referred to by index. */
final class ProgramJson {
    private final Program program;
    private final Numbering<Variable> variables = new Numbering<>();
    private final Numbering<Channel> channels = new Numbering<>();
    private final ExpressionTable expressions = new ExpressionTable(variables, channels);

    ProgramJson(Program program) {
        this.program = program;
    }

    void addTo(JsonObject document, Checkable model) {
        GoalJson goals = new GoalJson(expressions);
        Program.Monitor monitor = program.monitor();
        Conventions.DeadEnds deadEnds = model.conventions().deadEnds();
        Variable priority = program.priority();
        JsonObject body = new JsonObject()
                .put("globals", variables.ofEach(program.globals()))
                .put("global_channels", channels.ofEach(program.channels()))
                .putAny("scratch", variables.ofEach(program.scratch()))
                .putAny("priority", priority == null ? null : variables.of(priority))
                .putAny(
                        "monitor",
                        monitor == null
                                ? null
                                : new JsonObject()
                                        .put("variable", variables.of(monitor.location()))
                                        .put(
                                                "valid_ends",
                                                monitor.validEnds().stream()
                                                        .sorted()
                                                        .toList()))
                .put("types", each(program.types(), this::type))
                .put("setup", each(program.setup(), this::effect))
                .putAny("labels", each(Labelled.of(model), ProgramJson::label))
                .putAny("dead_ends", deadEnds == Conventions.DeadEnds.REPEAT ? null : deadEnds)
                .put("properties", each(model.goals(), goals::of))
                .putAny("progress", model.progress().map(goals::of).orElse(null))
                .putAny("measures", each(model.measures(), goals::of));
        document.put("variables", each(variables.values(), ProgramJson::variable))
                .put("channels", each(channels.values(), ProgramJson::channel))
                .put("expressions", expressions.all())
                .fields()
                .putAll(body.fields());
    }

    private static JsonObject label(Label label) {
        return new JsonObject()
                .put("type", label.type())
                .put("name", label.name())
                .put("locations", label.locations());
    }

    private static JsonObject variable(Variable variable) {
        return new JsonObject()
                .put("name", variable.name())
                .putAny("dimensions", variable.dimensions())
                .put("domain", domain(variable.domain()))
                .put("initial", variable.initial());
    }

    private static JsonObject channel(Channel channel) {
        return new JsonObject()
                .put("name", channel.name())
                .put("capacity", channel.capacity())
                .put("fields", each(channel.fields(), field -> domain(field.domain())));
    }

    private static JsonObject domain(Domain domain) {
        JsonObject object = new JsonObject()
                .put("min", domain.min())
                .put("max", domain.max())
                .putAny("wraps", domain.wraps());
        return domain.notation() instanceof Notation.Named named ? names(object, named) : object.put("channel", true);
    }

    private static JsonObject names(JsonObject object, Notation.Named named) {
        return named.names().isEmpty()
                ? object
                : object.put("first_named", named.first()).put("names", named.names());
    }

    private JsonObject type(ProcessType type) {
        ProcessType.Proviso proviso = type.proviso();
        return new JsonObject()
                .put("name", type.name())
                .putAny("hides_pid", !type.showsPid())
                .putAny("locals", variables.ofEach(type.locals()))
                .putAny("channels", channels.ofEach(type.channels()))
                .putAny("parameters", expressions.indices(type.parameters()))
                .putAny("setup", each(type.setup(), this::effect))
                .put("locations", each(type.locations(), this::location))
                .putAny(
                        "proviso",
                        proviso == null
                                ? null
                                : new JsonObject()
                                        .put("condition", expressions.index(proviso.condition()))
                                        .put("text", proviso.text()))
                .putAny("origin", type.origin());
    }

    private JsonObject location(Location location) {
        return new JsonObject()
                .putAny("valid_end", location.validEnd())
                .put("edges", each(location.edges(), this::edge));
    }

    private JsonObject edge(Edge edge) {
        JsonObject object = new JsonObject().put("text", edge.text()).put("guard", expressions.index(edge.guard()));
        if (edge.transfer() instanceof Transfer.Send send) {
            object.put(
                    "send",
                    new JsonObject()
                            .put("channel", expressions.index(send.channel()))
                            .put("values", expressions.indices(send.values()))
                            .putAny("sorted", send.sorted()));
        } else if (edge.transfer() instanceof Transfer.Receive receive) {
            object.put("receive", expressions.receive(new JsonObject(), receive));
        }
        return object.putAny("effects", each(edge.effects(), this::effect))
                .put("target", edge.target())
                .put("continuation", edge.continuation())
                .putAny("yields_to", edge.yieldsTo())
                .putAny("origin", edge.origin());
    }

    private JsonObject effect(Effect effect) {
        if (effect instanceof Effect.Assign assign) {
            return assignment(assign.target(), assign.value()).putAny("origin", assign.origin());
        } else if (effect instanceof Effect.AssignRemote assign) {
            return assignment(assign.target(), assign.value());
        } else if (effect instanceof Effect.Assert check) {
            return test("assert", check.condition(), check.message()).put("fault", check.kind());
        } else if (effect instanceof Effect.Require check) {
            return test("require", check.condition(), check.message());
        } else if (effect instanceof Effect.Print print) {
            return kind("print")
                    .put("format", print.format().format())
                    .put("args", expressions.indices(print.arguments()))
                    .put("notations", each(print.format().notations(), named -> names(new JsonObject(), named)));
        } else if (effect instanceof Effect.Spawn spawn) {
            return kind("spawn").put("type", spawn.type()).put("args", expressions.indices(spawn.arguments()));
        } else if (effect instanceof Effect.Exit) {
            return kind("exit");
        }
        throw new IllegalArgumentException("no JSON form for " + effect.getClass());
    }

    private JsonObject assignment(Expr target, Expr value) {
        return kind("assign").put("target", expressions.index(target)).put("value", expressions.index(value));
    }

    private JsonObject test(String kind, Expr condition, String message) {
        return kind(kind).put("condition", expressions.index(condition)).put("message", message);
    }

    private static JsonObject kind(String kind) {
        return new JsonObject().put("kind", kind);
    }

    private static <T> List<JsonObject> each(List<T> things, Function<T, JsonObject> form) {
        return things.stream().map(form).toList();
    }
}
