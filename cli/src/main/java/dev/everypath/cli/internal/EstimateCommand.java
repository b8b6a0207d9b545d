package dev.everypath.cli.internal;

import dev.everypath.engine.internal.estimate.Estimate;
import dev.everypath.engine.internal.estimate.Estimator;
import dev.everypath.frontends.internal.report.EstimateReport;
import java.util.OptionalLong;

/** Runs {@code everypath estimate}. */
record EstimateCommand(Arguments arguments, Console console, Interruption interruption) {
    private static final long DEFAULT_MILLIS = 1000;

    ExitCode run() {
        long millis = arguments.number(Flag.BUDGET_MS, 1).orElse(DEFAULT_MILLIS);
        OptionalLong targetDepth = arguments.number(Flag.TARGET_DEPTH, 1);
        Estimator estimator = new Estimator(new ModelLoader(arguments).load(), millis, targetDepth);
        interruption.deliverTo(estimator::cancel);
        Estimate estimate = estimator.run();
        EstimateReport report = new EstimateReport(estimate);
        if (arguments.has(Flag.JSON)) {
            report.writeJson(console.out());
        } else {
            console.out().print(report.text());
        }
        return estimate.report().modelError().isPresent() ? ExitCode.INVALID_MODEL : ExitCode.SUCCESS;
    }
}
