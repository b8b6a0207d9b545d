package dev.everypath.cli.internal;

import dev.everypath.cli.internal.explore.Browser;
import dev.everypath.cli.internal.explore.Explorer;
import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.frontends.internal.report.Printable;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/** Runs {@code everypath explore}. */
record ExploreCommand(Arguments arguments, Console console, Interruption interruption) {
    private static final int LAST_PORT = 65_535;

    static Usage usage() {
        return Usage.onModel("Opens a page on which you choose a model's steps, and watch its check.")
                .operands("FORMULA", "For TS, MINI and .gts: CTL in the format's own dialect, as for check.")
                .flags(Flag.INVARIANT, Flag.SATISFYING)
                .flags(Flag.SEARCH, Flag.BUDGET_MEM_MB)
                .flag(Flag.SEED, "Seeds an approximate search; the default is 1.")
                .flag(Flag.PORT, Flag.NO_BROWSER)
                .exit(ExitCode.INVALID_MODEL, "the model has no initial state, or failed before it had one")
                .exit(ExitCode.SUCCESS, "the explorer was stopped; this is no verdict");
    }

    ExitCode run() {
        SearchOptions options = new SearchFlags(arguments).options();
        int port = port();
        Checkable model = new ModelLoader(arguments).load();
        List<Goal> goals = new PropertyFlags(arguments).selection().goalsIfAny(model);
        try (Explorer explorer = new Explorer(model, goals, () -> plan(options), port, this::reportDefect)) {
            announce(model, explorer);
            awaitInterruption();
            return ExitCode.SUCCESS;
        } catch (ModelFault failure) {
            console.complain("the model is invalid: " + failure.fault().describe());
            return ExitCode.INVALID_MODEL;
        } catch (IOException e) {
            throw Arguments.misuse("cannot listen on 127.0.0.1:" + port + " (" + e.getMessage()
                    + "); choose another --port, or leave it out to get a free one");
        }
    }

    private int port() {
        long port = arguments.number(Flag.PORT, 0).orElse(0);
        if (port > LAST_PORT) {
            throw Arguments.misuse("--port can be at most " + LAST_PORT + ", not " + port);
        }
        return (int) port;
    }

    private Plan plan(SearchOptions options) {
        Checkable model = new ModelLoader(arguments).load();
        return new Plan(model, new PropertyFlags(arguments).selection().goals(model), options);
    }

    private void announce(Checkable model, Explorer explorer) {
        model.warnings().forEach(warning -> console.out().print("Warning: " + Printable.line(warning) + "\n"));
        console.out()
                .print("Exploring " + Printable.line(model.info().name()) + " at " + explorer.address()
                        + "\nPress Ctrl-C to stop.\n");
        console.out().flush();
        if (console.errIsTerminal() && !arguments.has(Flag.NO_BROWSER)) {
            try {
                Browser.open(explorer.address());
            } catch (IOException e) {
                console.complain("cannot open a browser; open that address in one");
            }
        }
    }

    private void awaitInterruption() {
        CountDownLatch stopped = new CountDownLatch(1);
        interruption.deliverTo(stopped::countDown);
        try {
            stopped.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void reportDefect(Throwable defect) {
        console.complain("this is a defect in Everypath. Please report it with:");
        defect.printStackTrace(console.err());
        console.err().flush();
    }
}
