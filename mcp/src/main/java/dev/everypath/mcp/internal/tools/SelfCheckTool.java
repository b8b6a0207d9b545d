package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.promela.PromelaModel;
import dev.everypath.frontends.internal.promela.PromelaOptions;
import dev.everypath.frontends.internal.report.Version;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** {@code self_check}. */
record SelfCheckTool(Workbench bench) {
    private static final String CANARY = """
        byte count, done;
        active [2] proctype Adder() {
          byte seen;
        #ifdef FIXED
          atomic { seen = count; count = seen + 1 };
        #else
          seen = count; count = seen + 1;
        #endif
          done++;
          assert(done < 2 || count == 2)
        }
        """;

    ObjectNode run(ToolCall call) {
        ObjectNode result = Json.object()
                .put("ok", true)
                .put("version", Version.current())
                .put("java", Runtime.version().toString());
        result.put(
                "java_models",
                bench.settings().javaClassPath() == null
                        ? "not allowed"
                        : ToolProvider.getSystemJavaCompiler() == null
                                ? "allowed, but this Java has no compiler"
                                : "allowed");
        result.set(
                "formats", Json.tree(Stream.of(Format.values()).map(Format::id).toList()));
        result.set("tools", Json.tree(bench.tools().stream().map(Tool::name).toList()));
        result.set("profiles", Json.tree(bench.settings().profiles().byName().keySet()));
        result.put("working_directory", Path.of("").toAbsolutePath().toString())
                .put("evidence_path", bench.sessions().evidence().root().toString());
        result.set("server", bench.sessions().limits());
        result.set("capacity", Json.tree(Capacity.now(bench)));
        if (call.get("canary").asBoolean()) {
            ObjectNode canary = canary();
            result.put("ok", canary.path("passed").asBoolean()).set("canary", canary);
        }
        bench.extensions().forEach(extension -> extension.describe(call, result));
        return result;
    }

    /** The buggy model must fail by its lost update, and for nothing else; its twin must be verified. */
    private ObjectNode canary() {
        Report buggy = check(List.of());
        Report fixed = check(List.of("FIXED"));
        boolean findsTheBug = buggy.property("deadlock").status() == Status.VERIFIED
                && buggy.property("assert").status() == Status.VIOLATED
                && buggy.property("assert")
                        .counterexample()
                        .map(run -> "1".equals(run.finalState().get("count")))
                        .orElse(false);
        return Json.object()
                .put("passed", findsTheBug && fixed.isVerified())
                .put("finds_the_bug", findsTheBug)
                .put("verifies_the_fix", fixed.isVerified());
    }

    private Report check(List<String> definitions) {
        Checkable model =
                PromelaModel.read(Source.of("canary.pml", CANARY), new PromelaOptions(definitions, List.of(), false));
        return new Verification(model, model.goals(), SearchOptions.defaults(), SearchListener.SILENT).run();
    }
}
