package dev.everypath.mcp.internal.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.mcd.McdInput;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.Profile;
import dev.everypath.mcp.internal.evidence.Subject;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ReadGuard;
import dev.everypath.mcp.internal.session.Recipe;
import dev.everypath.mcp.internal.session.ToolError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Takes the model that a call gives, without reading it as one. */
record Sources(Workbench bench) {
    static final String[] ARGUMENTS = {"promela", "petri", "ir", "file", "source"};
    static final String[] OPTIONS = {"defines", "max_procs", "overflow", "class", "args", "name"};

    /** A recipe, and the manifest's entry for it. */
    record Given(Recipe recipe, ObjectNode input) {}

    static boolean areGiven(ToolCall call) {
        return Stream.of(ARGUMENTS).anyMatch(call::has);
    }

    Given of(ToolCall call) {
        List<String> given = Stream.of(ARGUMENTS).filter(call::has).toList();
        if (given.size() != 1) {
            throw new ToolError("give exactly one of " + String.join(", ", ARGUMENTS)
                    + (given.isEmpty() ? "" : "; not " + String.join(" and ", given)));
        }
        String argument = given.get(0);
        JsonNode value = call.get(argument);
        boolean isFile = argument.equals("file");
        String kind = (isFile || argument.equals("source")) ? value.path("kind").asText() : argument;
        String name = call.has("name") ? call.text("name") : Subject.INLINE;
        Source source = switch (argument) {
            case "file" -> file(value.path("path").asText(), guard(call));
            case "source" ->
                inline(
                        Subject.INLINE + (kind.equals("java") ? ".java" : ""),
                        value.path("text").asText());
            case "petri" ->
                inline(
                        "inline:petri",
                        Json.compact(Json.object().put("name", "model").setAll((ObjectNode) value)));
            case "ir" -> inline(Subject.INLINE, Json.compact(value));
            default -> inline(Subject.INLINE, value.asText());
        };
        if (isFile) {
            call.refuse("a file, which has a name of its own", "name");
        }
        Recipe recipe = new Recipe(
                kind,
                source,
                isFile ? null : name,
                definitions(call.get("defines")),
                call.get("max_procs").asInt(),
                call.text("overflow").equals("error"),
                call.text("class"),
                Json.strings(call.get("args")),
                "");
        return given(
                recipe,
                (argument.equals("petri") || argument.equals("ir"))
                        ? Json.sha256(Json.canonical(value))
                        : source.sha256());
    }

    Given of(Profile.Target target) {
        Source source = file(target.path(), bench.guard());
        return given(
                new Recipe(
                        "",
                        source,
                        null,
                        target.definitions(),
                        McdInput.DEFAULT_MAX_PROCS,
                        false,
                        target.className(),
                        target.arguments(),
                        ""),
                source.sha256());
    }

    /** For a survey. */
    Recipe of(Path file) {
        return new Recipe(
                "",
                file(file.toString(), bench.guard()),
                null,
                List.of(),
                McdInput.DEFAULT_MAX_PROCS,
                false,
                "",
                List.of(),
                "");
    }

    Source inline(String name, String text) {
        requireFit(name, text.getBytes(UTF_8).length);
        return Source.of(name, text);
    }

    /** Refuses a file before it is read. */
    void requireFit(Path file) {
        try {
            if (Files.isRegularFile(file)) {
                requireFit(file.toString(), Files.size(file));
            }
        } catch (IOException e) {
            throw Source.unreadable(file.toString(), e);
        }
    }

    static List<String> definitions(JsonNode defines) {
        return defines.properties().stream()
                .map(macro -> macro.getKey()
                        + (macro.getValue().asText().isEmpty()
                                ? ""
                                : "=" + macro.getValue().asText()))
                .toList();
    }

    private static Given given(Recipe recipe, String sha256) {
        return new Given(
                recipe,
                Json.object()
                        .put("kind", Loader.kindOf(recipe))
                        .put(
                                "source",
                                recipe.inlineName() == null ? recipe.source().path() : Subject.INLINE)
                        .put("sha256", sha256));
    }

    /** A session's own files can be given back to it. */
    private ReadGuard guard(ToolCall call) {
        return call.session()
                .map(session -> bench.guard().and(session.folder().root()))
                .orElse(bench.guard());
    }

    private Source file(String typed, ReadGuard guard) {
        Path file = guard.require(typed);
        if (!Files.isRegularFile(file)) {
            throw new ToolError("'" + typed + "' is no file"
                    + (Path.of(typed).isAbsolute()
                            ? ""
                            : "; a relative path starts from " + Path.of("").toAbsolutePath()));
        }
        requireFit(file);
        return Source.read(file, bench.settings().maxInputBytes());
    }

    private void requireFit(String name, long bytes) {
        int most = bench.settings().maxInputBytes();
        if (bytes > most) {
            throw new Rejection(
                    "input-too-large",
                    name,
                    name + " has " + Wording.count(bytes, "byte") + ", and the server's --max-input-bytes is "
                            + Wording.number(most));
        }
    }
}
