package dev.everypath.cli.internal;

import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.dsl.internal.check.SearchSettings;
import dev.everypath.dsl.internal.check.Selection;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.report.JsonReport;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.report.TextReport;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs {@code everypath check}. */
record CheckCommand(Arguments arguments, Console console, Interruption interruption, Checker checker) {
    static Usage usage() {
        return Usage.onModel("Decides the properties of a model.")
                .operands(
                        "FORMULA",
                        "For TS, MINI and .gts: CTL in the format's own dialect, or a file that holds it. Its id is formula1, formula2...")
                .flags(Flag.INVARIANT, Flag.SARIF)
                .flag(Flag.JSON)
                .exit(ExitCode.INVALID_MODEL, Usage.MODEL_FAILED)
                .exit(ExitCode.VIOLATED, "a property is violated")
                .exit(ExitCode.INCONCLUSIVE, "a property is inconclusive or was not checked")
                .exit(ExitCode.SUCCESS, "every property is verified");
    }

    ExitCode run() {
        // The libraries behind a receipt are loaded only if there is to be one.
        if (!arguments.has(Flag.RECEIPT) && arguments.has(Flag.REQUIREMENT)) {
            throw Arguments.misuse("--requirement goes into a receipt, so it needs --receipt");
        } else if (!arguments.has(Flag.RECEIPT) && !arguments.has(Flag.SINCE)) {
            return run(null);
        }
        ReceiptOptions receipt = new ReceiptOptions(arguments);
        try {
            return run(receipt);
        } catch (RuntimeException failure) {
            receipt.withdraw();
            throw failure;
        }
    }

    private ExitCode run(@Nullable ReceiptOptions receipt) {
        Exports exports = new Exports(arguments, console);
        SearchOptions options = new SearchFlags(arguments).options();
        Checkable model = new ModelLoader(arguments).load();
        Selection selection = new PropertyFlags(arguments).selection();
        List<Goal> goals = arguments.has(Flag.ONLY_SYNTAX) ? selection.goalsIfAny(model) : selection.goals(model);
        new GraphPrintout(arguments, console).print(model, goals);
        if (arguments.has(Flag.ONLY_SYNTAX)) {
            confirmSyntax(model, goals, options);
            return ExitCode.SUCCESS;
        }
        if (receipt != null) {
            receipt.prepare(goals);
        }
        Report report = check(model, goals, options);
        exports.write(Exhibit.of(model, report));
        boolean isWeakened = receipt != null && receipt.finish(model, report, console, interruption);
        ExitCode code = ExitCode.of(report, arguments.has(Flag.ALLOW_BOUNDED), arguments.has(Flag.ALLOW_APPROXIMATE));
        return (isWeakened && code == ExitCode.SUCCESS) ? ExitCode.INCONCLUSIVE : code;
    }

    private Report check(Checkable model, List<Goal> goals, SearchOptions options) {
        TextReport text = arguments.has(Flag.JSON)
                ? null
                : new TextReport(console.out(), new PropertyFlags(arguments).singledOut());
        LiveOutput live = new LiveOutput(console, text);

        Report report;
        try {
            report = checker.check(new Checker.Request(
                    new Plan(model, goals, options),
                    live,
                    interruption::deliverTo,
                    () -> Shipment.of(arguments, model),
                    message -> {
                        live.eraseProgress();
                        console.complain(message);
                    }));
        } finally {
            live.eraseProgress();
        }
        if (text == null) {
            JsonReport.write(report, console.out());
        } else {
            text.finish(report);
            if (arguments.has(Flag.COVERAGE)) {
                text.coverage(report);
            }
        }
        return report;
    }

    private void confirmSyntax(Checkable model, List<Goal> goals, SearchOptions options) {
        if (arguments.has(Flag.JSON)) {
            List<Goal> unchecked = goals.stream()
                    .map(goal -> Goal.skipped(goal.id(), goal.kind(), goal.text(), "only the syntax was checked"))
                    .toList();
            SearchSettings noSearch = new SearchSettings(options);
            noSearch.sweep(false);
            check(model, unchecked, noSearch.options());
            return;
        }
        // After --debug, standard output is a file that another program can read.
        PrintWriter out = arguments.has(Flag.DEBUG) ? console.err() : console.out();
        List<String> warnings = new ArrayList<>(model.warnings());
        for (Goal goal : goals) {
            if (goal.temporal() instanceof Temporal.Stated formula) {
                formula.warnings().forEach(warning -> warnings.add(goal.id() + ": " + warning));
            }
        }
        warnings.forEach(warning -> out.print("Warning: " + Printable.line(warning) + "\n"));
        String unchecked = goals.isEmpty()
                ? ""
                : " Not checked: " + Spelling.list(goals.stream().map(Goal::id).toList());
        out.print(Printable.line(model.info().name() + " is well formed." + unchecked) + "\n");
    }
}
