package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The model in an {@code everypath-ir/1} document. */
public record EverypathIr(
        ModelInfo info,
        Program definition,
        Scope scope,
        List<Label> labels,
        List<Goal> goals,
        List<Goal> measures,
        Optional<Goal> progress,
        Conventions conventions,
        List<String> warnings)
        implements IrModel {
    public static final String SCHEMA = "everypath-ir/1";

    private static final List<String> KEYS = List.of(
            "schema",
            "name",
            "variables",
            "channels",
            "expressions",
            "globals",
            "global_channels",
            "scratch",
            "priority",
            "monitor",
            "types",
            "setup",
            "labels",
            "dead_ends",
            "properties",
            "progress",
            "measures",
            "warnings");

    public static EverypathIr read(JsonValue document, ModelInfo.Input input) {
        document.allowOnly(KEYS);
        Bulk bulk = new Bulk();
        Tables tables = new Tables(document);
        Ownership ownership = new Ownership(document, tables, bulk);
        Program program = new ProgramReader(document, tables, ownership).read();
        List<Label> labels = Fields.list(document, "labels").stream()
                .map(label -> label(label, tables, ownership))
                .toList();
        Scope scope = new ProgramScope(program, labels);
        GoalReader reader = new GoalReader(ownership, new WrittenGoals(scope, bulk));
        Optional<Goal> progress =
                Fields.find(document, "progress").map(goal -> reader.goal(goal, new HashSet<>(), Optional.empty()));
        Set<String> ids = new HashSet<>();
        List<Goal> goals = Fields.list(document, "properties").stream()
                .map(goal -> reader.goal(goal, ids, progress))
                .toList();
        return new EverypathIr(
                info(document, input, program),
                program,
                scope,
                labels,
                goals,
                measures(document, reader),
                progress,
                conventions(document),
                Fields.texts(document, "warnings"));
    }

    private static ModelInfo info(JsonValue document, ModelInfo.Input input, Program program) {
        int variables = program.globals().size()
                + program.types().stream()
                        .mapToInt(type -> type.locals().size())
                        .sum();
        return new ModelInfo(
                document.required("name").asString(),
                List.of(input),
                ProgramScope.firstProcesses(program).size(),
                variables);
    }

    private static Label label(JsonValue json, Tables tables, Ownership ownership) {
        json.allowOnly(List.of("type", "name", "locations"));
        int type = tables.type(json);
        return new Label(
                type,
                json.required("name").asString(),
                Fields.list(json, "locations").stream()
                        .map(at -> Fields.index(at, ownership.locations(type), "location"))
                        .toList());
    }

    private static List<Goal> measures(JsonValue document, GoalReader reader) {
        Set<String> ids = new HashSet<>();
        List<Goal> measures = new ArrayList<>();
        for (JsonValue json : Fields.list(document, "measures")) {
            Goal measure = reader.goal(json, ids, Optional.empty());
            if (measure.kind() != Goal.Kind.MAXIMUM || measure.skipReason() != null) {
                throw json.reject("a measure must be of kind maximum, with a condition");
            }
            measures.add(measure);
        }
        return measures;
    }

    private static Conventions conventions(JsonValue document) {
        return Fields.find(document, "dead_ends")
                .map(json -> new Conventions(
                        Fields.constant(json, Conventions.DeadEnds.values()),
                        Conventions.Start.EVERY,
                        false,
                        List.of()))
                .orElse(Conventions.USUAL);
    }
}
