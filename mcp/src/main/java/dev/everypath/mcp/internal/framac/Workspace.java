package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.JsonValue;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.Auditor;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ReadGuard;
import dev.everypath.mcp.internal.session.Sandboxes;
import dev.everypath.mcp.internal.session.Session;
import dev.everypath.mcp.internal.session.ToolError;
import dev.everypath.mcp.internal.tools.ToolCall;
import dev.everypath.mcp.internal.tools.Workbench;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a server holds of C code: one main project, and sandboxes. Calls may use it at the same time. */
final class Workspace {
    /** The session's file for text that a client gives. */
    static final String SOURCE = "source.c";

    private final Workbench bench;
    private final Sandboxes<Copy> sandboxes = new Sandboxes<>("create_sandbox");
    private final Map<String, CProfile> profilesOfTheClient = new ConcurrentHashMap<>();
    private final Set<Message> delivered = ConcurrentHashMap.newKeySet();
    private @Nullable Session session;
    private volatile @Nullable Toolchain tools;
    private @Nullable Copy main;
    private volatile boolean isLocked;

    /**
     * The main project or a sandbox, at one time.
     *
     * @param sandbox its name, as {@code experiment:function}; empty for the main project
     * @param inherited how many of a sandbox's injected annotations it was made with
     * @param last its latest proof
     */
    record Copy(
            String sandbox,
            Project project,
            boolean guards,
            int inherited,
            @Nullable Proof last) {
        boolean isSandbox() {
            return !sandbox.isEmpty();
        }

        /** That of a sandbox. */
        String function() {
            return sandbox.substring(sandbox.indexOf(':') + 1);
        }

        Copy with(Project changed, @Nullable Proof proof) {
            return new Copy(sandbox, changed, guards, inherited, proof);
        }
    }

    Workspace(Workbench bench) {
        this.bench = bench;
    }

    Workbench bench() {
        return bench;
    }

    Sandboxes<Copy> sandboxes() {
        return sandboxes;
    }

    /** One for all calls, with their manifest and their receipts. */
    synchronized Session session() {
        if (session == null) {
            session = bench.sessions().create();
        }
        return session;
    }

    Job job(ToolCall call) {
        Path folder = session().folder().root();
        if (!session().folder().holds(folder)) {
            throw new ToolError(folder + " has been replaced by a link or something else, and is left alone");
        }
        return new Job(
                folder,
                this::mayRead,
                bench.settings().ceiling().ms(),
                bench.settings().maxWorkers(),
                call::isCancelled,
                call::progress);
    }

    /** A missing one is looked for again, as it may have been installed since. */
    Toolchain tools(ToolCall call) {
        Toolchain found = tools;
        if (found == null || found.provers().isEmpty()) {
            found = Toolchain.find(job(call));
            tools = found;
        }
        return found;
    }

    Loader loader(ToolCall call) {
        return new Loader(job(call), tools(call));
    }

    Auditor auditor(ToolCall call) {
        return new Auditor(this::mayRead, subject -> false, tools(call).environment());
    }

    synchronized Optional<Copy> loaded() {
        return Optional.ofNullable(main);
    }

    /** Sources that have changed are read again, unless injected annotations would be lost by that. */
    Copy main(ToolCall call) {
        Copy copy = loaded().orElseThrow(
                        () -> new ToolError("no C code is loaded; give its 'files' to check or reload_project"));
        Project project = copy.project();
        if (project.copy().injected().isEmpty()
                && project.staleness(this::mayRead).isPresent()) {
            return load(call, project.program(), copy.guards());
        }
        return copy;
    }

    /** The sandbox that the call names, as {@code sandbox_name} or in the place of a function; or else the main project. */
    Copy named(ToolCall call) {
        String name = Stream.of(
                        call.text("sandbox_name"),
                        call.text("function"),
                        call.get("functions").path(0).asText())
                .filter(given -> given.contains(":"))
                .findFirst()
                .orElse(call.text("sandbox_name"));
        return name.isEmpty() ? main(call) : sandboxes.named(name);
    }

    /** The function that the call is about; empty if it names none. */
    static String function(ToolCall call, Copy copy) {
        String given = call.text("function");
        if (copy.isSandbox() && !given.isEmpty() && !given.equals(copy.sandbox()) && !given.equals(copy.function())) {
            throw new ToolError("the sandbox '" + copy.sandbox() + "' is not of '" + given + "'");
        }
        return copy.isSandbox() ? copy.function() : given;
    }

    /** A load that fails leaves the earlier project. */
    Copy load(ToolCall call, Program program, boolean guards) {
        Copy copy = new Copy("", loader(call).load(program), guards, 0, null);
        synchronized (this) {
            main = copy;
        }
        return copy;
    }

    /** Returns false, and changes nothing, if another call has given it another project meanwhile. */
    synchronized boolean replace(Copy old, Copy updated) {
        Copy current = !old.isSandbox()
                ? main
                : sandboxes.names().contains(old.sandbox()) ? sandboxes.named(old.sandbox()) : null;
        if (current == null || !current.project().equals(old.project())) {
            return false;
        } else if (old.isSandbox()) {
            sandboxes.put(old.sandbox(), updated);
        } else {
            main = updated;
        }
        return true;
    }

    boolean isLocked() {
        return isLocked;
    }

    void lock(boolean locks) {
        isLocked = locks;
    }

    void refuseIfLocked(String what) {
        if (isLocked) {
            throw new ToolError("verify_program_step has locked the project against " + what
                    + ". Use check with a 'function', or a sandbox; or call it with lock_project false.");
        }
    }

    /** True only the first time for each message. */
    boolean deliver(Message message) {
        return delivered.add(message);
    }

    Optional<CProfile> profile(String name) {
        if (name.isEmpty()) {
            return Optional.empty();
        } else if (profilesOfTheClient.containsKey(name)) {
            return Optional.of(profilesOfTheClient.get(name));
        } else if (bench.settings().profiles().named(name).program().orElse(null) instanceof CProfile profile) {
            return Optional.of(profile);
        }
        throw new ToolError("the profile '" + name + "' has no C code");
    }

    /** Takes all of them, or none. */
    void define(JsonNode profiles) {
        JsonValue given = JsonReader.read(Source.of("verify_profiles", Json.compact(profiles)));
        Map<String, CProfile> read = new HashMap<>();
        given.members().forEach((name, profile) -> {
            if (bench.settings().profiles().byName().containsKey(name)) {
                throw new ToolError("the profile '" + name + "' is a person's, and no tool changes it");
            }
            read.put(name, CProfile.ofClient(profile, bench.guard()::require));
        });
        profilesOfTheClient.putAll(read);
    }

    boolean mayRead(Path file) {
        return bench.guard().allows(file)
                || ReadGuard.resolved(file).equals(session().folder().root().resolve(SOURCE));
    }
}
