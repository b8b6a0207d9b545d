package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.simulate.Plan;
import dev.everypath.frontends.internal.mcd.McdWalk;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Allowance;
import dev.everypath.mcp.internal.session.ToolError;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** {@code mc_simulate}. */
record SimulateTool(Workbench bench) {
    private static final int DEFAULT_STEPS = 100;
    private static final int MOST_STEPS_INLINE = 50;
    private static final long MILLIS_TO_WIND_UP = 5000;

    ObjectNode run(ToolCall call) {
        String mode = call.text("mode");
        List<String> edges = mode.equals("guided") ? Json.strings(call.get("edges")) : List.of();
        if (mode.equals("guided") && edges.isEmpty()) {
            throw new ToolError("a guided walk needs 'edges'");
        }
        long asked = Allowance.count(call.arguments(), "steps");
        Allowance allowed = new Allowance(0, asked == 0 ? DEFAULT_STEPS : asked, 0, 0)
                .under(bench.settings().ceiling(), new ArrayList<>());
        int steps = (int) Math.min(allowed.depth(), Plan.MOST_STEPS);
        long seed = call.get("seed").longValue();
        Loader.Loaded loaded = new Loader(bench).of(call);
        call.parameters().put("mode", mode).put("seed", seed).put("steps", steps);
        long began = System.nanoTime();
        BooleanSupplier isOver =
                () -> call.isCancelled() || TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began) > allowed.ms();
        ObjectNode walk = Json.own(Watchdog.run(
                "the walk",
                allowed.ms() + MILLIS_TO_WIND_UP,
                () -> bench.limited(
                        "the trace", out -> McdWalk.write(loaded.model(), seed, steps, edges, isOver, out))));
        call.stopIfCancelled();
        String path =
                call.store(loaded.session().nextName("sim") + ".json", Json.pretty(walk.withObjectProperty("trace")));
        if (walk.path("steps_taken").asInt() > MOST_STEPS_INLINE && !call.wantsDetail()) {
            walk.remove("trace");
        }
        return call.result()
                .put("mode", mode)
                .put("seed", seed)
                .put("trace_path", path)
                .setAll(walk);
    }
}
