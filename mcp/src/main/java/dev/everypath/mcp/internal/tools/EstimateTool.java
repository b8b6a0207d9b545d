package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.estimate.Estimate;
import dev.everypath.engine.internal.estimate.Estimator;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.mcd.McdEstimate;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Allowance;
import java.util.ArrayList;
import java.util.OptionalLong;

/** {@code mc_estimate}. */
record EstimateTool(Workbench bench) {
    private static final long DEFAULT_MILLIS = 1000;

    ObjectNode run(ToolCall call) {
        long asked = Allowance.count(call.arguments(), "ms");
        long depth = Allowance.count(call.arguments(), "target_depth");
        Allowance allowed = new Allowance(0, 0, asked == 0 ? DEFAULT_MILLIS : asked, 0)
                .under(bench.settings().ceiling(), new ArrayList<>());
        Checkable model = new Loader(bench).of(call).model();
        call.parameters().put("time_limit_ms", allowed.ms());
        Estimate estimate = bench.inTurn(call, () -> {
            Estimator estimator =
                    new Estimator(model, allowed.budget(), depth == 0 ? OptionalLong.empty() : OptionalLong.of(depth));
            call.onCancel(estimator::cancel);
            return estimator.run();
        });
        call.stopIfCancelled();
        ObjectNode result =
                call.result().setAll(Json.own(bench.limited("the estimate", out -> McdEstimate.write(estimate, out))));
        return result.set("capacity", Json.tree(Capacity.now(bench)));
    }
}
