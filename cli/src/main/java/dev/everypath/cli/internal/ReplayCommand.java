package dev.everypath.cli.internal;

import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.report.ReplayReport;
import dev.everypath.frontends.internal.saved.Replayed;
import dev.everypath.frontends.internal.saved.Replayer;
import dev.everypath.frontends.internal.saved.RunReader;
import dev.everypath.frontends.internal.saved.StoredRun;
import dev.everypath.frontends.internal.source.Source;

/** Runs {@code everypath replay}. */
record ReplayCommand(Arguments arguments, Console console, Interruption interruption) {
    static Usage usage() {
        return Usage.onModel("Takes the steps of a saved run again, on a model that may have changed.")
                .operand("RUN", "A file that --save-run has written.")
                .flag(Flag.FAIRNESS, "none, weak or strong, in the place of the fairness that the run was saved with.")
                .flag(Flag.HTML, "Also writes one page on which the run can be stepped through.")
                .flag(Flag.MERMAID, "Also writes the run as a Mermaid sequence diagram.")
                .flag(Flag.PROPERTIES, Flag.JSON)
                .exit(ExitCode.INVALID_MODEL, Usage.MODEL_FAILED)
                .exit(ExitCode.VIOLATED, "the run violates its property")
                .exit(ExitCode.INCONCLUSIVE, "a step no longer applies, or the run cannot be judged")
                .exit(ExitCode.SUCCESS, "every step applies, and the run shows no violation; nothing is proved");
    }

    ExitCode run() {
        StoredRun saved = RunReader.read(Source.pathOf(arguments.lastOperand("a saved run", "bug.run.json")));
        Exports exports = new Exports(arguments, console);
        Arguments ofModel = arguments.withoutLastOperand();
        Checkable model = new ModelLoader(ofModel).load();
        Replayer replayer = new Replayer(
                model,
                new PropertyFlags(ofModel).selection().goalsIfAny(model),
                saved,
                new SearchFlags(arguments).fairness().orElse(saved.fairness()));
        interruption.deliverTo(replayer::cancel);
        Replayed replayed = DeepStack.call(replayer::run);
        ReplayReport report = new ReplayReport(replayed);
        if (arguments.has(Flag.JSON)) {
            report.writeJson(console.out());
        } else {
            console.out().print(report.text(Audience.TERMINAL) + "\n");
        }
        Goal violated = replayed.outcome() == Replayed.Outcome.VIOLATED ? replayed.goal() : null;
        exports.write(Exhibit.of(model, new Exhibit.Shown(report.conclusion(), violated, replayed.run())));
        return switch (replayed.outcome()) {
            case INVALID_MODEL -> ExitCode.INVALID_MODEL;
            case VIOLATED -> ExitCode.VIOLATED;
            case DOES_NOT_APPLY, INCONCLUSIVE -> ExitCode.INCONCLUSIVE;
            case PASSED -> ExitCode.SUCCESS;
        };
    }
}
