package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ToolError;
import dev.everypath.mcp.internal.tools.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tools that propose and inject annotations, and that make and delete sandboxes. */
record AnnotationTools(Workspace workspace) {
    ObjectNode inject(ToolCall call) {
        Workspace.Copy copy = workspace.named(call);
        String function = function(call, copy);
        List<Annotation> annotations = Json.elements(call.get("annotations")).stream()
                .map(given -> Annotation.of(function, given))
                .toList();
        Injection.Result outcome = injection(call, copy, function).apply(annotations);
        boolean applies = outcome.failures().isEmpty() && !call.get("dry_run").asBoolean();
        if (applies && !workspace.replace(copy, copy.with(outcome.project(), null))) {
            throw new ToolError("another call has changed it meanwhile, so nothing was injected; try again");
        }
        ObjectNode result =
                Json.object().put("ok", outcome.failures().isEmpty()).put("applied", applies);
        ArrayNode failures = result.putArray("failures");
        outcome.failures()
                .forEach((index, failure) -> failure.place()
                        .into(failures.addObject().put("entry", "annotations[" + index + "]"))
                        .put("error", failure.cause()));
        if (outcome.failures().isEmpty()) {
            result.set("annotations", placed(copy.project(), outcome.project()));
        }
        return applies
                ? result.set(
                        "next_action",
                        Calls.on("check", "prove it with these", copy.isSandbox() ? copy.sandbox() : function))
                : result;
    }

    ObjectNode propose(ToolCall call) {
        Workspace.Copy copy = workspace.named(call);
        Project project = copy.project();
        CFunction function = project.defined(function(call, copy));
        Frames frames = new Frames(project, function);
        ArrayNode withheld = Json.object().arrayNode();
        List<Frames.Frame> derived = new ArrayList<>();
        for (Frames.Frame frame : frames.missing()) {
            if (frame.obstacles().isEmpty()) {
                derived.add(frame);
            } else {
                withhold(
                        withheld,
                        frame.annotation(function.name()).kind(),
                        frame.loop(),
                        String.join("; ", frame.obstacles()));
            }
        }
        List<Annotation> annotations =
                derived.stream().map(frame -> frame.annotation(function.name())).toList();
        Injection.Result checked = annotations.isEmpty()
                ? new Injection.Result(project, Map.of())
                : injection(call, copy, function.name()).apply(annotations);
        checked.failures()
                .forEach((i, failure) -> withhold(
                        withheld,
                        annotations.get(i).kind(),
                        derived.get(i).loop(),
                        "'" + annotations.get(i).acsl() + "' is refused: " + failure.cause()));
        for (CFunction.Statement loop : function.loops()) {
            Stream.of(Annotation.Kind.LOOP_INVARIANT, Annotation.Kind.LOOP_VARIANT)
                    .filter(kind -> !frames.has(loop, kind.spelling()))
                    .forEach(kind ->
                            withhold(withheld, kind, loop, "it says what the loop is for, which is not guessed"));
        }
        ObjectNode result =
                Json.object().put("function", function.name()).set("annotations", placed(project, checked.project()));
        return result.set("not_proposed", withheld);
    }

    ObjectNode createSandbox(ToolCall call) {
        Workspace.Copy main = workspace.main(call);
        CFunction function = main.project().defined(call.text("function"));
        String name =
                (call.has("experiment_id")
                                ? call.text("experiment_id")
                                : workspace.session().nextName("experiment")) + ":" + function.name();
        if (workspace.sandboxes().names().contains(name)) {
            throw new ToolError(
                    "there is a sandbox '" + name + "' already; delete it, or choose another 'experiment_id'");
        }
        workspace
                .sandboxes()
                .put(
                        name,
                        new Workspace.Copy(
                                name,
                                main.project(),
                                main.guards(),
                                main.project().copy().injected().size(),
                                null));
        return Json.object()
                .put("sandbox_name", name)
                .set(
                        "loops",
                        Json.tree(function.loops().stream()
                                .map(CFunction.Statement::json)
                                .toList()));
    }

    ObjectNode deleteSandbox(ToolCall call) {
        workspace.sandboxes().delete(call.text("sandbox_name"));
        return Json.object().set("sandboxes", Json.tree(workspace.sandboxes().names()));
    }

    private Injection injection(ToolCall call, Workspace.Copy copy, String function) {
        copy.project().staleness(workspace::mayRead).ifPresent(how -> {
            throw new ToolError(
                    how + " since it was loaded; reload_project reads it again, and discards what was injected");
        });
        return new Injection(workspace.loader(call), copy.project(), function, copy.isSandbox());
    }

    private static String function(ToolCall call, Workspace.Copy copy) {
        String function = Workspace.function(call, copy);
        if (function.isEmpty()) {
            throw new ToolError("give a 'function' or a 'sandbox_name'");
        }
        return function;
    }

    private static JsonNode placed(Project before, Project after) {
        return Json.tree(after.copy().injected().stream()
                .skip(before.copy().injected().size())
                .map(Annotation::json)
                .toList());
    }

    private static void withhold(
            ArrayNode withheld, Annotation.Kind kind, CFunction.@Nullable Statement loop, String reason) {
        ObjectNode entry = withheld.addObject().put("kind", kind.spelling()).put("reason", reason);
        if (loop != null) {
            entry.put("stmt_id", loop.id()).put("line", loop.place().line());
        }
    }
}
