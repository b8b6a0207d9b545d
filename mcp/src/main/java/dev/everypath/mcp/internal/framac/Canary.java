package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.evidence.SourceFile;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ReadGuard;
import java.nio.file.Path;
import java.util.List;

/** Shows that the installed tools fail a buggy function for its bug, and prove its fixed twin. */
record Canary(Job job, Toolchain tools) {
    private static final int SECONDS = 2;
    private static final String TEXT = """
        /*@ requires 0 <= count <= LIMIT;
            assigns \\nothing;
            ensures \\result == count + 1; */
        int next(int count) { return count + 1; }
        """;

    ObjectNode run() {
        try (Scratch scratch = new Scratch(job)) {
            scratch.write("canary.c", TEXT);
            Path file = scratch.path("canary.c");
            Proof buggy = prove(file, Integer.MAX_VALUE);
            List<Property> open = buggy.goals().stream()
                    .filter(goal -> goal.status().equals("unknown"))
                    .toList();
            boolean findsTheBug = open.size() == 1
                    && open.get(0).text().contains("signed_overflow")
                    && !buggy.findings().incomplete().isEmpty();
            boolean provesTheFix =
                    prove(file, Integer.MAX_VALUE - 1).findings().incomplete().isEmpty();
            return Json.object()
                    .put("passed", findsTheBug && provesTheFix)
                    .put("finds_the_bug", findsTheBug)
                    .put("proves_the_fix", provesTheFix);
        }
    }

    private Proof prove(Path file, int limit) {
        Job own = new Job(
                job.folder(),
                other -> ReadGuard.resolved(other).equals(file),
                job.ceilingMillis(),
                job.workers(),
                job.isCancelled(),
                job.progress());
        Program program = new Program(
                List.of(SourceFile.name(file)), List.of(), List.of(), List.of("LIMIT=" + limit), List.of(), "");
        Request request = new Request(List.of("next"), WpOptions.usual(SECONDS), null, null, List.of());
        return Proof.of(own, new Loader(own, tools).load(program), request, callee -> false);
    }
}
