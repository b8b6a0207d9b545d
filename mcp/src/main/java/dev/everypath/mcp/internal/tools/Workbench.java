package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.evidence.Issuer;
import dev.everypath.mcp.internal.session.LimitedText;
import dev.everypath.mcp.internal.session.ReadGuard;
import dev.everypath.mcp.internal.session.Session;
import dev.everypath.mcp.internal.session.Sessions;
import dev.everypath.mcp.internal.session.Settings;
import dev.everypath.mcp.internal.session.ToolError;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** All that the tools of one server share. */
public final class Workbench {
    private static final long MILLIS_BETWEEN_LOOKS = 100;

    private final Settings settings;
    private final ReadGuard guard;
    private final Sessions sessions;
    private final Issuer issuer = new Issuer();
    private final List<Extension> extensions = new ArrayList<>();
    private final Semaphore turns;
    private final Set<String> advised = ConcurrentHashMap.newKeySet();

    public Workbench(Settings settings) {
        this.settings = settings;
        guard = ReadGuard.of(settings.allowRead());
        sessions = new Sessions(settings, guard);
        turns = new Semaphore(settings.concurrency(), true);
    }

    /** Before the first call. */
    public void add(Extension extension) {
        extensions.add(extension);
    }

    List<Extension> extensions() {
        return extensions;
    }

    public Settings settings() {
        return settings;
    }

    public ReadGuard guard() {
        return guard;
    }

    public Sessions sessions() {
        return sessions;
    }

    Issuer issuer() {
        return issuer;
    }

    public List<Tool> tools() {
        List<Tool> tools = new ArrayList<>(List.of(
                new Tool("mc_parse", new ParseTool(this)::run),
                new Tool("mc_check", new CheckTool(this)::run),
                new Tool("mc_explain", new ExplainTool(this)::run),
                new Tool("mc_simulate", new SimulateTool(this)::run),
                new Tool("mc_lint_property", new LintTool(this)::run),
                new Tool("mc_estimate", new EstimateTool(this)::run),
                new Tool("mc_manifest", this::manifest)));
        if (!settings.isMcd()) {
            ConclusionTools conclusions = new ConclusionTools(this, new Archive(this));
            tools.addAll(List.of(
                    new Tool("mc_sandbox", new SandboxTool(this)::run),
                    new Tool("mc_conclude", conclusions::conclude),
                    new Tool("mc_coverage", conclusions::coverage),
                    new Tool("mc_survey", new SurveyTool(this)::run),
                    new Tool("self_check", new SelfCheckTool(this)::run)));
        }
        extensions.forEach(extension -> tools.addAll(extension.tools()));
        return tools;
    }

    /** The session that the call names. */
    Session enter(ToolCall call) {
        if (call.text("session_id").isEmpty()) {
            throw new ToolError("give a 'session_id', or a model");
        }
        Session session = sessions.named(call.text("session_id"));
        call.enter(session);
        return session;
    }

    /** Runs a search once fewer than {@code --concurrency} others do. */
    public <T> T inTurn(ToolCall call, Supplier<T> search) {
        try {
            while (!turns.tryAcquire(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)) {
                call.stopIfCancelled();
                call.progress("waiting for another search to end");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ToolError("the server is stopping");
        }
        try {
            call.stopIfCancelled();
            return search.get();
        } finally {
            turns.release();
        }
    }

    int searchesRunning() {
        return settings.concurrency() - turns.availablePermits();
    }

    /** True only the first time for each piece of advice. */
    public boolean isNews(String advice) {
        return advised.add(advice);
    }

    String limited(String what, Consumer<Writer> content) {
        return LimitedText.of(what, settings.maxOutputBytes(), content);
    }

    String limited(String what, String text) {
        return LimitedText.require(what, settings.maxOutputBytes(), text);
    }

    private ObjectNode manifest(ToolCall call) {
        Session session = enter(call);
        return call.result().put("path", session.manifestPath().toString()).set("manifest", session.manifest());
    }
}
