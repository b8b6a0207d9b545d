package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.SourceFile;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Recipe;
import dev.everypath.mcp.internal.session.ToolError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code mc_survey}. */
record SurveyTool(Workbench bench) {
    private static final int MOST_FILES = 2000;
    private static final int MOST_ENTRIES = 200_000;

    /** Most files with these are no models, so they count only if they are named one by one. */
    private static final Set<String> COMMON_EXTENSIONS = Set.of(".xml", ".json", ".txt", ".ts", ".mm", ".pm");

    private static final Pattern PLACE = Pattern.compile("^.*?:[0-9]+(:[0-9]+)?: ");

    ObjectNode run(ToolCall call) {
        List<Path> files = files(call);
        List<String> definitions = Sources.definitions(call.get("defines"));
        Survey survey = new Survey("kind");
        for (Path file : files) {
            call.stopIfCancelled();
            call.progress(survey.progress(files.size()));
            String name = SourceFile.name(file);
            ObjectNode rejection = rejection(file, definitions);
            if (rejection == null) {
                survey.parses(name);
            } else {
                boolean hasALine = rejection.path("file").asText().equals(file.toString());
                survey.blocks(
                        name,
                        rejection.path("kind").asText(),
                        cause(rejection, file),
                        hasALine ? name + ":" + rejection.path("line") : name,
                        rejection);
            }
        }
        return survey.result(call.wantsDetail());
    }

    private @Nullable ObjectNode rejection(Path file, List<String> definitions) {
        try {
            Recipe recipe = new Sources(bench).of(file);
            new Loader(bench).read(Loader.kindOf(recipe).equals("promela") ? recipe.defining(definitions) : recipe);
            return null;
        } catch (Rejection rejection) {
            return Rejections.of(rejection, "source");
        } catch (ToolError refusal) {
            return Json.object().put("kind", "refused").put("reason", refusal.getMessage());
        }
    }

    /** The first complaint without its place, so that files with one trouble are counted together. */
    private static String cause(ObjectNode rejection, Path file) {
        List<String> lines = rejection.path("reason").asText().lines().toList();
        String first = lines.stream()
                .filter(line -> PLACE.matcher(line).find())
                .findFirst()
                .orElse(lines.isEmpty() ? "" : lines.get(0));
        return PLACE.matcher(first).replaceFirst("").replace(file + ": ", "").replace(file.toString(), "the file");
    }

    private List<Path> files(ToolCall call) {
        Set<Path> files = new TreeSet<>();
        for (String typed : Json.strings(call.get("paths"))) {
            Path path = bench.guard().require(typed);
            if (Files.isDirectory(path)) {
                files.addAll(modelsIn(path));
            } else {
                files.add(path);
            }
            if (files.size() > MOST_FILES) {
                throw new ToolError("there are over " + Wording.count(MOST_FILES, "file") + "; survey fewer at a time");
            }
        }
        return List.copyOf(files);
    }

    /** It follows no link to a folder. */
    private static List<Path> modelsIn(Path folder) {
        try (Stream<Path> tree = Files.walk(folder)) {
            List<Path> entries = tree.limit(MOST_ENTRIES + 1).toList();
            if (entries.size() > MOST_ENTRIES) {
                throw new ToolError(folder + " has over " + Wording.number(MOST_ENTRIES)
                        + " entries; name the folders that hold models");
            }
            return entries.stream()
                    .filter(entry -> !Files.isDirectory(entry) && isModel(Source.extension(entry.toString())))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new ToolError(folder + " cannot be listed: " + e.getMessage());
        }
    }

    private static boolean isModel(String extension) {
        return !COMMON_EXTENSIONS.contains(extension)
                && Stream.of(Format.values())
                        .anyMatch(format -> format.extensions().contains(extension));
    }
}
