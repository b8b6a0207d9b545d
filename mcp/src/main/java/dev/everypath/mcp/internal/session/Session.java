package dev.everypath.mcp.internal.session;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One client's model, its sandboxes and its files. Calls may use it at the same time. */
public final class Session {
    /** The folder with their texts. */
    public static final String SANDBOXES = "sandboxes";

    private static final String MANIFEST = "manifest.json";

    private final String id;
    private final Folder folder;
    private final ObjectNode manifest;
    private final Map<String, Integer> counters = new HashMap<>();
    private final Sandboxes<Recipe> sandboxes = new Sandboxes<>("mc_sandbox");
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
        if (!sandbox.isEmpty()) {
            return sandboxes.named(sandbox);
        } else if (model == null) {
            throw new ToolError("the session " + id + " has no model yet; give it one with mc_parse");
        }
        return model;
    }

    public Sandboxes<Recipe> sandboxes() {
        return sandboxes;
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
