package dev.everypath.cli.internal.explore;

import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.frontends.internal.page.ExhibitData;
import dev.everypath.frontends.internal.page.SourceFinder;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Exhibit;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Starts the model's check, one at a time, and keeps the latest. Thread-safe. */
final class Checks {
    /** The progress is null until a check has been started. */
    record Status(WatchedCheck.@Nullable Progress progress) {}

    private final ModelInfo explored;
    private final Supplier<Plan> loader;
    private volatile @Nullable WatchedCheck latest;

    Checks(ModelInfo explored, Supplier<Plan> loader) {
        this.explored = explored;
        this.loader = loader;
    }

    Status status() {
        WatchedCheck check = latest;
        return new Status(check == null ? null : check.progress());
    }

    /** A check gets its own copy of the model, so that the steps which a person tries meanwhile cannot sway it. */
    synchronized Status start() {
        WatchedCheck.Progress last = status().progress();
        if (last == null || !last.isRunning()) {
            Plan plan = loader.get();
            if (!plan.model().info().inputs().equals(explored.inputs())) {
                throw new Refusal(422, "The model has been edited since the explorer read it. Run the command again.");
            }
            latest = WatchedCheck.start(plan, last == null ? 0 : last.findings() + 1);
        }
        return status();
    }

    Status stop() {
        WatchedCheck check = latest;
        if (check != null) {
            check.stop();
        }
        return status();
    }

    ExhibitData findings(int seenFindings) {
        return ExhibitData.of(exhibit(seenFindings), Audience.TERMINAL, new SourceFinder(explored, Path.of("")));
    }

    Trace run(int seenFindings, int number) {
        List<Exhibit.Shown> runs = exhibit(seenFindings).runs();
        if (number >= runs.size()) {
            throw new Refusal(400, "There is no run " + number + ".");
        }
        return runs.get(number).run();
    }

    private Exhibit exhibit(int seenFindings) {
        WatchedCheck check = latest;
        if (check == null) {
            throw new Refusal(409, "No check has been started.");
        }
        return check.exhibit(seenFindings);
    }
}
