package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.LimitedText;
import dev.everypath.mcp.internal.session.ToolError;
import dev.everypath.mcp.internal.tools.Survey;
import dev.everypath.mcp.internal.tools.ToolCall;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** {@code reload_project} and {@code parse_surface}. */
record LoadTools(Workspace workspace) {
    static final String[] OF_THE_PREPROCESSOR = {
        "include_paths", "isystem_paths", "defines", "force_includes", "machdep"
    };

    ObjectNode reload(ToolCall call) {
        workspace.refuseIfLocked("loading");
        if (call.has("verify_profiles")) {
            workspace.define(call.get("verify_profiles"));
        }
        Optional<CProfile> profile = workspace.profile(call.text("verify_profile"));
        Program program = given(call)
                .or(() -> profile.map(CProfile::program))
                .or(() -> workspace.loaded().map(copy -> copy.project().program()))
                .orElseThrow(() -> new ToolError("give the 'files' to load"));
        if (profile.isPresent() && !profile.get().is(program.subject(List.of()))) {
            throw new ToolError("the profile is of " + profile.get().title() + ", not of " + program.title());
        }
        int discarded = workspace
                .loaded()
                .map(copy -> copy.project().copy().injected().size())
                .orElse(0);
        try {
            Project project = workspace
                    .load(
                            call,
                            program,
                            call.get("rte").asBoolean(profile.map(CProfile::rte).orElse(true)))
                    .project();
            return ProofReport.loaded(project)
                    .put("discarded_annotations", discarded)
                    .set(
                            "messages",
                            Json.tree(project.messages().stream()
                                    .filter(workspace::deliver)
                                    .map(Message::json)
                                    .toList()));
        } catch (NotLoaded failure) {
            return failure.json();
        }
    }

    /** The program that the call describes, if it does. */
    Optional<Program> given(ToolCall call) {
        if (call.has("source")) {
            call.refuse("'source'", "files");
            String text = LimitedText.require(
                    "the source", workspace.bench().settings().maxInputBytes(), call.text("source"));
            String file = call.store(Workspace.SOURCE, text);
            return Optional.of(
                    program(call, List.of(file), typed -> typed.equals(file) ? Path.of(file) : require(typed)));
        } else if (!call.has("files")) {
            call.refuse("a call without 'files'", OF_THE_PREPROCESSOR);
            return Optional.empty();
        }
        return Optional.of(program(call, Json.strings(call.get("files")), this::require));
    }

    ObjectNode survey(ToolCall call) {
        Program all = given(call).orElseThrow();
        Parser parser = new Parser(workspace.job(call), workspace.tools(call));
        Survey survey = new Survey("category");
        for (String file : all.files()) {
            call.progress(survey.progress(all.files().size()));
            try (FramaC framaC = new FramaC(parser.job(), parser.tools())) {
                parser.parse(framaC, WorkingCopy.of(all.withFile(file)));
                survey.parses(file);
            } catch (NotLoaded failure) {
                survey.blocks(
                        file,
                        failure.category(),
                        failure.subject().isEmpty() ? failure.cause().replace(file + ": ", "") : failure.subject(),
                        failure.place().file().isEmpty()
                                ? file
                                : failure.place().toString(),
                        failure.json());
            } catch (ToolError | Rejection refusal) {
                call.stopIfCancelled();
                String cause = String.valueOf(refusal.getMessage());
                survey.blocks(file, "probe_failed", cause, file, Json.object().put("error", cause));
            }
        }
        return survey.result(call.wantsDetail());
    }

    private static Program program(ToolCall call, List<String> files, Function<String, Path> resolver) {
        return Program.of(files, key -> Json.strings(call.get(key)), call.text("machdep"), resolver);
    }

    private Path require(String typed) {
        Path path = workspace.bench().guard().require(typed);
        int most = workspace.bench().settings().maxInputBytes();
        if (path.toFile().length() > most && Files.isRegularFile(path)) {
            throw new ToolError(typed + " is over " + Wording.count(most, "byte") + ", which is the limit");
        }
        return path;
    }
}
