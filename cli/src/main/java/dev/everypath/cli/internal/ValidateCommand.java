package dev.everypath.cli.internal;

import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.log.Silence;
import dev.everypath.frontends.internal.log.Validated;
import dev.everypath.frontends.internal.log.Validation;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.ValidationReport;
import dev.everypath.frontends.internal.source.Source;

/** Runs {@code everypath validate}. */
record ValidateCommand(Arguments arguments, Console console, Interruption interruption) {
    private static final String STANDARD_INPUT = "-";

    static Usage usage() {
        return Usage.onModel("Decides whether a log is a run of a model.")
                .operand("LOG", "Events as JSON Lines, or spans as OTLP JSON; gzipped or not. With -, standard input.")
                .flag(Flag.UNLOGGED, Flag.LOGGED, Flag.BUDGET_MS, Flag.JSON)
                .flag(
                        Flag.BUDGET_STATES,
                        "Tries at most N states for each event; the default is " + Validation.DEFAULT_STATES + ".")
                .exit(ExitCode.INVALID_MODEL, Usage.MODEL_FAILED)
                .exit(ExitCode.VIOLATED, "nothing in the model explains an event")
                .exit(ExitCode.INCONCLUSIVE, "a budget ran out before that was known")
                .exit(ExitCode.SUCCESS, "the log conforms; nothing is proved of other runs");
    }

    ExitCode run() {
        String log = arguments.lastOperand("a log", "events.jsonl");
        Silence silence = new Silence(arguments.names(Flag.UNLOGGED), arguments.names(Flag.LOGGED));
        Budget budget = new SearchFlags(arguments).options().budget();
        Checkable model = new ModelLoader(arguments.withoutLastOperand()).load();
        Validation validation =
                new Validation(model, log.equals(STANDARD_INPUT) ? "standard input" : log, silence, budget);
        interruption.deliverTo(validation::cancel);
        Validated validated = DeepStack.call(
                () -> log.equals(STANDARD_INPUT) ? validation.run(System.in) : validation.run(Source.pathOf(log)));
        ValidationReport report = new ValidationReport(validated);
        if (arguments.has(Flag.JSON)) {
            report.writeJson(console.out());
        } else {
            console.out().print(report.text(Audience.TERMINAL) + "\n");
        }
        return switch (validated.outcome()) {
            case INVALID_MODEL -> ExitCode.INVALID_MODEL;
            case DEVIATES -> ExitCode.VIOLATED;
            case INCONCLUSIVE -> ExitCode.INCONCLUSIVE;
            case CONFORMS -> ExitCode.SUCCESS;
        };
    }
}
