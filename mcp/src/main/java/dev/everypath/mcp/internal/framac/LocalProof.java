package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ToolError;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One {@code check} outside a server, for the command line. */
public final class LocalProof {
    private static final String SCHEMA = "everypath-proof/1";

    private final ProofReport report;

    /**
     * What is asked for. A number that is not given is -1.
     *
     * @param functions none for all
     * @param profile if there is one, it decides the functions and how they are proved
     */
    public record Order(
            Program program,
            List<String> functions,
            int seconds,
            int precision,
            @Nullable CProfile profile,
            @Nullable Receipt earlier) {}

    private LocalProof(ProofReport report) {
        this.report = report;
    }

    /** Empty if it was cancelled. */
    public static Optional<LocalProof> run(Job job, Order order) {
        if (order.precision() > Eva.MOST_PRECISION) {
            throw new Rejection("usage", null, "the precision is from 0 to " + Eva.MOST_PRECISION);
        }
        try {
            CProfile profile = order.profile();
            WpOptions options = profile != null
                    ? profile.options()
                    : WpOptions.usual(order.seconds() < 0 ? WpOptions.SECONDS : order.seconds());
            Project project = new Loader(job, Toolchain.find(job)).load(order.program());
            List<String> named = profile != null ? profile.functions() : order.functions();
            List<String> functions = profile != null
                    ? named.stream().map(name -> project.defined(name).name()).toList()
                    : project.scope(named);
            Request request =
                    new Request(functions, options, new Eva.Options(false, order.precision(), -1), profile, List.of());
            return Optional.of(new LocalProof(
                    ProofReport.of(Proof.of(job, project, request, callee -> false), List.of(), order.earlier())));
        } catch (NotLoaded failure) {
            throw failure.rejection();
        } catch (ToolError refusal) {
            if (job.isCancelled().getAsBoolean()) {
                return Optional.empty();
            }
            throw new Rejection("usage", null, String.valueOf(refusal.getMessage()));
        }
    }

    public boolean isProved() {
        return report.isProved();
    }

    public Receipt receipt() {
        return Receipt.of(report.proof().findings());
    }

    /** Whether a contract has been weakened since the earlier receipt. */
    public boolean isFlagged() {
        return report.earlier() != null
                && !ProofReport.flags(report.earlier(), report.proof()).isEmpty();
    }

    public String text() {
        return new ProofText(report).text();
    }

    public String json() {
        ObjectNode document = Json.object().put("schema", SCHEMA);
        document.setAll(report.json(true, code -> true));
        document.set(
                "messages",
                Json.tree(report.proof().messages().stream().map(Message::json).toList()));
        return Json.pretty(document.set("proof_receipt", receipt().document()));
    }
}
