package dev.everypath.frontends.internal.listing;

import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Definition;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelOutline;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.ir.EverypathIr;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.Source;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A model as it was read. */
public record Listing(Checkable model) {
    public String text() {
        List<String> lines = new ArrayList<>(List.of(model.info().name()));
        Definition definition = model.definition();
        lines.addAll(
                definition instanceof Program program
                        ? new ProgramText(program).lines()
                        : OutlineListing.lines((ModelOutline) definition));
        lines.addAll(section(
                "properties",
                Wording.table(model.goals().stream().map(Listing::row).toList(), 70)));
        model.warnings().forEach(warning -> lines.add("Warning: " + warning));
        return lines.stream().map(Printable::line).collect(Collectors.joining("\n", "", "\n"));
    }

    public void writeJson(Writer out) {
        Definition definition = model.definition();
        JsonObject document = new JsonObject()
                .put("schema", definition instanceof Program ? EverypathIr.SCHEMA : "everypath-outline/1")
                .put("name", model.info().name());
        if (definition instanceof Program program) {
            new ProgramJson(program).addTo(document, model);
        } else {
            OutlineListing.addTo(document, (ModelOutline) definition, model.goals());
        }
        JsonOutput.write(out, document.putAny("warnings", model.warnings())::writeFields);
    }

    /** A heading over its lines; nothing if there are none. */
    static List<String> section(String heading, List<String> lines) {
        return lines.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of("", heading), lines.stream()).toList();
    }

    static JsonObject property(Goal goal) {
        return new JsonObject().put("id", goal.id()).put("kind", goal.kind()).putAny("text", goal.text());
    }

    static String source(@Nullable Origin origin) {
        return origin == null ? "" : Source.fileName(origin.fileAndLine());
    }

    private static List<String> row(Goal goal) {
        return List.of(goal.id(), JsonOutput.spelling(goal.kind()), goal.text());
    }
}
