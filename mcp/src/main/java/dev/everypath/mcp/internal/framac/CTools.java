package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Settings;
import dev.everypath.mcp.internal.session.ToolError;
import dev.everypath.mcp.internal.tools.Archive;
import dev.everypath.mcp.internal.tools.Extension;
import dev.everypath.mcp.internal.tools.Tool;
import dev.everypath.mcp.internal.tools.ToolCall;
import dev.everypath.mcp.internal.tools.Workbench;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Function;

/** The tools that {@code serve --frama-c} adds. */
public final class CTools implements Extension {
    private final Workspace workspace;
    private final Archive archive;

    public CTools(Workbench bench) {
        workspace = new Workspace(bench);
        archive = new Archive(bench);
    }

    /** A client may give one in the place of a list. */
    static List<String> wants(ToolCall call) {
        return call.get("want").isTextual() ? List.of(call.text("want")) : Json.strings(call.get("want"));
    }

    @Override
    public List<Tool> tools() {
        ProofTools proofs = new ProofTools(workspace, archive);
        LoadTools loads = new LoadTools(workspace);
        AnnotationTools annotations = new AnnotationTools(workspace);
        EvidenceTools evidence = new EvidenceTools(workspace, archive);
        return List.of(
                inTurn("check", proofs::check),
                inTurn("reload_project", loads::reload),
                inTurn("parse_surface", loads::survey),
                inTurn("run_wp", proofs::runWp),
                tool("get_wp_goals", new GoalsTool(workspace, archive)::run),
                tool("context", new ContextTool(workspace)::run),
                inTurn("propose_annotations", annotations::propose),
                inTurn("inject_all_annotations", annotations::inject),
                tool("create_sandbox", annotations::createSandbox),
                tool("delete_sandbox", annotations::deleteSandbox),
                tool("store_function_conclusion", evidence::store),
                tool("list", new ListTool(workspace, archive)::run),
                tool("proof_coverage", evidence::coverage),
                tool("verify_program_step", new ScheduleTool(workspace, archive)::run),
                inTurn("run_e_acsl", this::execute));
    }

    @Override
    public void describe(ToolCall call, ObjectNode result) {
        ObjectNode about = result.putObject("frama_c");
        try {
            Toolchain tools = workspace.tools(call);
            about.put("version", tools.version()).set("provers", Json.tree(tools.provers()));
            result.putObject("capabilities")
                    .putObject("e_acsl")
                    .put("allowed", mayExecute())
                    .put(
                            "tool_probe",
                            Files.isRegularFile(tools.share().resolve("e-acsl/e_acsl_rtl.c")) ? "found" : "missing");
            tools.choose(List.of());
            if (call.get("canary").asBoolean()) {
                ObjectNode canary = new Canary(workspace.job(call), tools).run();
                about.set("canary", canary);
                result.put(
                        "ok",
                        result.path("ok").asBoolean() && canary.path("passed").asBoolean());
            }
        } catch (Rejection | NotLoaded failure) {
            about.put("error", failure.getMessage());
            result.put("ok", false);
        }
    }

    private ObjectNode execute(ToolCall call) {
        if (!mayExecute()) {
            throw new ToolError(
                    "this runs the program with all your rights, so a person must start the server with --allow-e-acsl");
        }
        return new EAcsl(workspace.job(call), workspace.named(call).project())
                .run(Json.strings(call.get("args")), call.get("use_current_ast").asBoolean());
    }

    private boolean mayExecute() {
        return workspace.bench().settings().framaC() == Settings.FramaC.ALSO_EXECUTES;
    }

    private Tool inTurn(String name, Function<ToolCall, ObjectNode> handler) {
        return tool(name, call -> workspace.bench().inTurn(call, () -> handler.apply(call)));
    }

    private Tool tool(String name, Function<ToolCall, ObjectNode> handler) {
        return new Tool(name, call -> {
            call.enter(workspace.session());
            try {
                return handler.apply(call);
            } catch (NotLoaded failure) {
                throw new ToolError("the sources do not load: " + failure.getMessage());
            } catch (Rejection refusal) {
                throw new ToolError(String.valueOf(refusal.getMessage()));
            }
        });
    }
}
