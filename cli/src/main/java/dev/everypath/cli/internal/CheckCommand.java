package dev.everypath.cli.internal;

import dev.everypath.dsl.internal.check.SearchSettings;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SafetyCheck;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.JsonReport;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.report.TextReport;
import java.util.List;

/** Runs {@code everypath check}. */
record CheckCommand(Arguments arguments, Console console, Interruption interruption) {
    ExitCode run() {
        SearchOptions options = arguments.searchOptions();
        Checkable model = new ModelLoader(arguments).load();
        List<Goal> goals = arguments.selection().goals(model);
        if (arguments.has(Flag.ONLY_SYNTAX)) {
            confirmSyntax(model, goals, options);
            return ExitCode.SUCCESS;
        }
        return ExitCode.of(check(model, goals, options), arguments.has(Flag.ALLOW_BOUNDED));
    }

    private Report check(Checkable model, List<Goal> goals, SearchOptions options) {
        TextReport text = arguments.has(Flag.JSON) ? null : new TextReport(console.out(), arguments.namedProperties());
        LiveOutput live = new LiveOutput(console, text);
        SafetyCheck check = new SafetyCheck(model, goals, options, live);
        interruption.deliverTo(check::cancel);
        Report report;
        try {
            report = check.run();
        } finally {
            live.eraseProgress();
        }
        if (text == null) {
            JsonReport.write(report, console.out());
        } else {
            text.finish(report);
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
        model.warnings().forEach(warning -> console.out().print("Warning: " + Printable.line(warning) + "\n"));
        String ids = Spelling.list(goals.stream().map(Goal::id).toList());
        console.out().print(Printable.line(model.info().name() + " is well formed. Not checked: " + ids) + "\n");
    }
}
