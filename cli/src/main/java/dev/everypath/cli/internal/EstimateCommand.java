package dev.everypath.cli.internal;

import dev.everypath.engine.internal.estimate.Estimate;
import dev.everypath.engine.internal.estimate.Estimator;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.report.EstimateReport;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/** Runs {@code everypath estimate}. */
record EstimateCommand(Arguments arguments, Console console, Interruption interruption) {
    private static final List<Long> DEFAULT_MILLIS = List.of(1000L, 3000L, 9000L);

    static Usage usage() {
        return Usage.onModel("Searches for a second, or --budget-ms, to show how large a model is.")
                .flag(Flag.BUDGET_MS, Flag.TARGET_DEPTH, Flag.JSON)
                .exit(ExitCode.INVALID_MODEL, Usage.MODEL_FAILED)
                .exit(ExitCode.SUCCESS, Usage.NOTHING_PROVED);
    }

    ExitCode run() {
        OptionalLong given = arguments.number(Flag.BUDGET_MS, 1);
        OptionalLong targetDepth = arguments.number(Flag.TARGET_DEPTH, 1);
        Checkable model = new ModelLoader(arguments).load();
        Estimate estimate = firstUseful(given.isPresent() ? List.of(given.getAsLong()) : DEFAULT_MILLIS, millis -> {
            Estimator estimator = new Estimator(model, millis, targetDepth);
            interruption.deliverTo(estimator::cancel);
            return estimator.run();
        });
        EstimateReport report = new EstimateReport(estimate);
        if (arguments.has(Flag.JSON)) {
            report.writeJson(console.out());
        } else {
            console.out().print(report.text());
        }
        return estimate.report().modelError().isPresent() ? ExitCode.INVALID_MODEL : ExitCode.SUCCESS;
    }

    /** Compiling a model, or a first step that branches widely, can take all of a short budget. */
    static Estimate firstUseful(List<Long> budgets, LongFunction<Estimate> attempt) {
        Iterator<Long> millis = budgets.iterator();
        Estimate estimate = attempt.apply(millis.next());
        while (millis.hasNext() && estimate.report().search().stop() == Stop.TIME_BUDGET && !estimate.showsTrend()) {
            estimate = attempt.apply(millis.next());
        }
        return estimate;
    }
}
