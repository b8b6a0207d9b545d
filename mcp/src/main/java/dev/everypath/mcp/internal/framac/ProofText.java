package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.tools.GapEntries;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A proof with its verdict, for people. */
record ProofText(ProofReport report) {
    private static final int WIDEST_CELL = 60;
    private static final int MOST_GOALS = 12;

    String text() {
        Proof proof = report.proof();
        List<String> lines = new ArrayList<>(List.of(proof.project().subject().title() + ", with "
                + proof.project().tools().environment()));
        lines.addAll(Wording.table(
                proof.request().functions().stream().map(this::row).toList(), WIDEST_CELL));
        section(
                lines,
                "What may go wrong, with the values that EVA found:",
                proof.alarms().stream()
                        .map(alarm -> List.of(
                                alarm.property().place().toString(),
                                alarm.property().text().replace("assert Eva: ", ""),
                                alarm.values().entrySet().stream()
                                        .map(value -> value.getKey()
                                                + (value.getValue().before().equals("BOTTOM")
                                                        ? " has no value"
                                                        : " in "
                                                                + value.getValue()
                                                                        .before()))
                                        .collect(Collectors.joining(", ")))));
        List<Property> open = Diagnosis.inOrder(proof.goals()).stream()
                .filter(goal -> !goal.isValid() && !goal.status().equals("valid_under_hyp"))
                .toList();
        section(
                lines,
                "Not proved, which need not mean false:",
                open.stream()
                        .map(goal -> List.of(
                                goal.place().toString(),
                                goal.text(),
                                goal.status().equals("unknown") ? "" : goal.status())));
        section(
                lines,
                "The prover knows only what a loop's annotations say of it:",
                open.stream()
                        .map(Property::function)
                        .distinct()
                        .filter(proof.project()::defines)
                        .flatMap(this::bareLoops));
        if (!report.isProved()) {
            lines.addAll(List.of("", "Gaps:"));
            for (JsonNode gap : GapEntries.of(report.gaps(), CGap::of, code -> false)) {
                lines.add("  " + gap.path("code").asText() + ": " + brief(gap));
            }
        }
        lines.add("");
        long valid = proof.goals().stream().filter(Property::isValid).count();
        lines.add((report.isProved() ? "Proved: " : "Incomplete: ") + Wording.number(valid) + " of "
                + Wording.count(proof.goals().size(), "goal") + " valid"
                + (proof.eva() == null
                        ? "; EVA did not run, as there is no main."
                        : ", " + Wording.count(proof.alarms().size(), "alarm") + "."));
        if (report.isProved()) {
            proof.limits().forEach(limit -> lines.add("Note: " + limit + "."));
        }
        return lines.stream().map(Printable::line).collect(Collectors.joining("\n", "", "\n"));
    }

    private List<String> row(String function) {
        List<Property> goals = report.proof().goals().stream()
                .filter(goal -> goal.function().equals(function))
                .toList();
        boolean isOpen = report.gaps().stream()
                .anyMatch(gap -> gap.properties().isEmpty() || gap.properties().contains(function));
        return List.of(
                function,
                isOpen ? "incomplete" : "proved",
                goals.stream().filter(Property::isValid).count() + " of " + Wording.count(goals.size(), "goal"));
    }

    private Stream<List<String>> bareLoops(String name) {
        Project project = report.proof().project();
        Frames frames = new Frames(project, project.function(name));
        return frames.function().loops().stream()
                .flatMap(loop -> Stream.of(Annotation.Kind.LOOP_INVARIANT, Annotation.Kind.LOOP_ASSIGNS)
                        .filter(kind -> !frames.has(loop, kind.spelling()))
                        .map(kind -> List.of(loop.place().toString(), "has no '" + kind.keyword() + "'")));
    }

    /** Goals and alarms have been listed already. */
    private static String brief(JsonNode gap) {
        boolean isListed = Stream.of(CGap.GOAL_NOT_VALID, CGap.VALID_UNDER_HYP, CGap.ALARM_NOT_VALID)
                .anyMatch(kind -> kind.name().equals(gap.path("code").asText()));
        return isListed && gap.has("properties")
                ? "in " + Spelling.list(Json.strings(gap.get("properties")))
                : gap.path("detail").asText();
    }

    private static void section(List<String> lines, String heading, Stream<List<String>> rows) {
        List<String> table = Wording.table(rows.toList(), WIDEST_CELL);
        if (!table.isEmpty()) {
            lines.addAll(List.of("", heading));
            lines.addAll(Wording.atMost(MOST_GOALS, table));
        }
    }
}
