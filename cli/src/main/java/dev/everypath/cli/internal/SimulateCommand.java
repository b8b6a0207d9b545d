package dev.everypath.cli.internal;

import dev.everypath.engine.internal.simulate.Plan;
import dev.everypath.engine.internal.simulate.Simulation;
import dev.everypath.engine.internal.simulate.Simulator;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.report.SimulationReport;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Runs {@code everypath simulate}. */
record SimulateCommand(Arguments arguments, Console console, Interruption interruption) {
    private static final long DEFAULT_SEED = 1;
    private static final int DEFAULT_STEPS = 100;

    /** As much as a search has, since the model's code and its expressions recurse in the same way. */
    private static final long STACK_BYTES = 16L << 20;

    ExitCode run() {
        Plan plan = plan();
        Checkable model = new ModelLoader(arguments).load();
        Simulator simulator = new Simulator(model, arguments.selection().goalsIfAny(model), plan);
        interruption.deliverTo(simulator::cancel);
        Simulation simulation = onDeepStack(simulator);
        SimulationReport report = new SimulationReport(simulation);
        if (arguments.has(Flag.JSON)) {
            report.writeJson(console.out());
        } else {
            console.out().print(report.text());
        }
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

    private static Simulation onDeepStack(Simulator simulator) {
        try {
            return CompletableFuture.supplyAsync(
                            simulator::run, task -> new Thread(null, task, "everypath-simulation", STACK_BYTES).start())
                    .join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException unchecked ? unchecked : wrapped;
        }
    }
}
