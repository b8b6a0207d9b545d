package dev.everypath.cli.internal;

import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.simulate.Plan;
import dev.everypath.engine.internal.simulate.Simulation;
import dev.everypath.engine.internal.simulate.Simulator;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.report.SimulationReport;
import java.util.List;
import java.util.OptionalLong;

/** Runs {@code everypath simulate}. */
record SimulateCommand(Arguments arguments, Console console, Interruption interruption) {
    private static final long DEFAULT_SEED = 1;
    private static final int DEFAULT_STEPS = 100;

    static Usage usage() {
        return Usage.onModel("Shows one run of a model, chosen at random or by named steps.")
                .flag(Flag.SKIP, Flag.SEED, Flag.STEP, Flag.STEPS, Flag.JSON)
                .flags(Flag.HTML, Flag.SAVE_RUN)
                .exit(ExitCode.INVALID_MODEL, Usage.MODEL_FAILED)
                .exit(ExitCode.VIOLATED, "a property is violated")
                .exit(ExitCode.SUCCESS, Usage.NOTHING_PROVED);
    }

    ExitCode run() {
        Plan plan = plan();
        Exports exports = new Exports(arguments, console);
        Checkable model = new ModelLoader(arguments).load();
        Simulator simulator =
                new Simulator(model, new PropertyFlags(arguments).selection().goalsIfAny(model), plan);
        interruption.deliverTo(simulator::cancel);
        Simulation simulation = DeepStack.call(simulator::run);
        SimulationReport report = new SimulationReport(simulation);
        if (arguments.has(Flag.JSON)) {
            report.writeJson(console.out());
        } else {
            console.out().print(report.text());
        }
        exports.write(Exhibit.of(
                model, new Exhibit.Shown(report.reason(), simulation.violated().orElse(null), simulation.run())));
        return switch (simulation.end()) {
            case NO_MATCH, AMBIGUOUS -> ExitCode.REJECTED;
            case INVALID_MODEL -> ExitCode.INVALID_MODEL;
            case VIOLATED -> ExitCode.VIOLATED;
            default -> ExitCode.SUCCESS;
        };
    }

    private Plan plan() {
        List<String> guide = arguments.values(Flag.STEP);
        OptionalLong seed = arguments.number(Flag.SEED, 0);
        if (seed.isEmpty() && guide.isEmpty()) {
            seed = OptionalLong.of(DEFAULT_SEED);
        }
        int usual = seed.isEmpty() ? Plan.MOST_STEPS : Math.min(Plan.MOST_STEPS, guide.size() + DEFAULT_STEPS);
        long steps = arguments.number(Flag.STEPS, 0).orElse(usual);
        if (steps > Plan.MOST_STEPS) {
            throw Arguments.misuse(
                    "--steps can be at most " + Plan.MOST_STEPS + "; to look further, use 'everypath check'");
        }
        return new Plan(guide, seed, (int) steps);
    }
}
