package dev.everypath.mcp.internal.session;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.mcp.internal.json.Json;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One client's model, its sandboxes and its files. Calls may use it at the same time. */
public final class Session {
    /** The folder with their texts. */
    public static final String SANDBOXES = "sandboxes";

    private static final int MOST_SANDBOXES = 32;
    private static final String MANIFEST = "manifest.json";

    private final String id;
    private final Folder folder;
    private final ObjectNode manifest;
    private final Map<String, Integer> counters = new HashMap<>();
    private final Map<String, Recipe> sandboxes = new LinkedHashMap<>();
    private final Map<String, RunFile> runs = new HashMap<>();
    private @Nullable Recipe model;

    /** A counterexample or a witness that has been written. */
    public record RunFile(String id, String property, String role, String relativePath) {}

    Session(String id, Folder folder, ObjectNode manifest) {
        this.id = id;
        this.folder = folder;
        this.manifest = manifest;
    }

    public String id() {
        return id;
    }

    public Folder folder() {
        return folder;
    }

    /** The next name with this prefix, such as {@code check-2}. */
    public synchronized String nextName(String prefix) {
        return prefix + "-" + counters.merge(prefix, 1, Integer::sum);
    }

    /** The input is the manifest's entry for it. */
    public synchronized void adopt(Recipe recipe, ObjectNode input) {
        model = recipe;
        manifest.withArray("inputs").add(input);
    }

    /** With an empty name, the original. */
    public synchronized Recipe model(String sandbox) {
        Recipe recipe = sandbox.isEmpty() ? model : sandboxes.get(sandbox);
        if (recipe == null) {
            throw new ToolError(
                    sandbox.isEmpty()
                            ? "the session " + id + " has no model yet; give it one with mc_parse"
                            : "there is no sandbox '" + sandbox + "'"
                                    + (sandboxes.isEmpty()
                                            ? "; mc_sandbox makes one"
                                            : "; there are: " + Spelling.list(sandboxes.keySet())));
        }
        return recipe;
    }

    public synchronized void putSandbox(Recipe recipe) {
        if (sandboxes.size() == MOST_SANDBOXES && !sandboxes.containsKey(recipe.sandbox())) {
            throw new ToolError("a session can have " + MOST_SANDBOXES + " sandboxes; delete one first");
        }
        sandboxes.put(recipe.sandbox(), recipe);
    }

    public synchronized void deleteSandbox(String name) {
        sandboxes.remove(model(name).sandbox());
    }

    public synchronized List<String> sandboxes() {
        return List.copyOf(sandboxes.keySet());
    }

    public synchronized void add(RunFile run) {
        runs.put(run.id(), run);
    }

    public synchronized RunFile run(String runId) {
        RunFile run = runs.get(runId);
        if (run == null) {
            throw new ToolError("the session " + id + " has no run '" + runId
                    + "'; mc_check gives the id with each counterexample and witness");
        }
        return run;
    }

    /** Numbers the call, and replaces the manifest's file. */
    public synchronized void record(ObjectNode call) {
        ArrayNode calls = manifest.withArray("calls");
        calls.addObject().put("n", calls.size()).setAll(call);
        folder.write(MANIFEST, Json.pretty(manifest));
    }

    public synchronized ObjectNode manifest() {
        return manifest.deepCopy();
    }

    public Path manifestPath() {
        return folder.root().resolve(MANIFEST);
    }
}
