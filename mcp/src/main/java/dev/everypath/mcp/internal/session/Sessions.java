package dev.everypath.mcp.internal.session;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.mcd.McdReport;
import dev.everypath.frontends.internal.report.Version;
import dev.everypath.mcp.internal.json.Json;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The sessions of one server, each in a folder under its base. */
public final class Sessions {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("'s'uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private static final Pattern ID = Pattern.compile("s[0-9]{8}-[0-9]{6}-[0-9]+");

    private final Settings settings;
    private final ReadGuard guard;
    private final Path base;
    private final Map<String, Session> open = new HashMap<>();
    private int count;

    public Sessions(Settings settings, ReadGuard guard) {
        this.settings = settings;
        this.guard = guard;
        Path given = settings.sessionBase();
        try {
            base = (given == null
                            ? Files.createTempDirectory("everypath-")
                            : Files.isDirectory(given) ? given : Files.createDirectories(given))
                    .toRealPath();
        } catch (IOException e) {
            throw new Rejection("unwritable", null, "cannot make the folder for sessions: " + e);
        }
        if (!Files.isWritable(base)) {
            throw new Rejection("unwritable", base.toString(), base + ": permission to write sessions there is denied");
        }
    }

    public Path base() {
        return base;
    }

    /** Where conclusions are kept. It outlives the sessions. */
    public Folder evidence() {
        return new Folder(base.resolve("evidence"));
    }

    /** Whether the file has the text of a sandbox, of this server or an earlier one. */
    public boolean isSandbox(Path file) {
        Path real = ReadGuard.resolved(file);
        return real.startsWith(base)
                && real.getNameCount() == base.getNameCount() + 3
                && ID.matcher(real.getName(base.getNameCount()).toString()).matches()
                && real.getName(base.getNameCount() + 1).toString().equals(Session.SANDBOXES);
    }

    public synchronized Session named(String id) {
        Session session = open.get(id);
        if (session == null) {
            throw new ToolError("there is no session '" + id
                    + "'. Sessions end with their server; a call that gives a model opens a new one.");
        }
        return session;
    }

    public synchronized Session create() {
        Instant now = Instant.now();
        while (true) {
            String id = STAMP.format(now) + String.format(Locale.ROOT, "-%04d", ++count);
            try {
                Session session =
                        new Session(id, new Folder(Files.createDirectory(base.resolve(id))), manifest(id, now));
                open.put(id, session);
                return session;
            } catch (FileAlreadyExistsException ofAnotherServer) {
                // The next number may be free.
            } catch (IOException e) {
                throw new ToolError("cannot make a folder for the session: " + e);
            }
        }
    }

    /** Removes the folders of this server's sessions, and then a temporary base with nothing else in it. */
    public synchronized void delete() throws IOException {
        for (Session session : open.values()) {
            session.folder().delete();
        }
        if (settings.sessionBase() == null && !Files.exists(evidence().root())) {
            Files.deleteIfExists(base);
        }
    }

    /** The limits of this server. */
    public ObjectNode limits() {
        ObjectNode limits = Json.object();
        limits.set(
                "default_budget",
                Allowance.NONE.under(settings.ceiling(), new ArrayList<>()).json());
        limits.set("ceiling", settings.ceiling().json());
        limits.put("concurrency", settings.concurrency())
                .put("max_workers", settings.maxWorkers())
                .put("max_input_bytes", settings.maxInputBytes())
                .put("max_output_bytes", settings.maxOutputBytes());
        return limits.set(
                "allow_read",
                Json.tree(guard.folders().stream().map(Path::toString).toList()));
    }

    public static String time(Instant instant) {
        return instant.truncatedTo(ChronoUnit.SECONDS).toString();
    }

    private ObjectNode manifest(String id, Instant created) {
        ObjectNode manifest = Json.object().put("session_id", id).put("created", time(created));
        manifest.putObject("engine")
                .put("name", settings.name())
                .put("version", Version.current())
                .put("ir_schema", McdReport.IR_SCHEMA)
                .put("report_schema", McdReport.SCHEMA)
                .put("mcp_schema", "mcd-mcp/1");
        manifest.set("server", limits());
        manifest.putArray("inputs");
        manifest.putArray("calls");
        return manifest;
    }
}
