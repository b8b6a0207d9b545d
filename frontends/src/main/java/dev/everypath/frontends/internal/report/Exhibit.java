package dev.everypath.frontends.internal.report;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a command has to show, for the files that it is asked to write.
 *
 * @param report null if the runs come from no check
 * @param runs the run into a model's failure, then the counterexamples, then the witnesses
 */
public record Exhibit(Checkable model, @Nullable Report report, List<Shown> runs) {
    /**
     * A run.
     *
     * @param title one sentence on what it shows
     * @param goal the property that it violates or is a witness of
     */
    public record Shown(String title, @Nullable Goal goal, Trace run) {}

    public static Exhibit of(Checkable model, Shown run) {
        return new Exhibit(model, null, List.of(run));
    }

    public static Exhibit of(Checkable model, Report report) {
        List<Shown> runs = new ArrayList<>();
        report.modelError().ifPresent(run -> runs.add(new Shown(Explanation.headline(run), null, run)));
        for (Status status : List.of(Status.VIOLATED, Status.VERIFIED)) {
            for (Verdict verdict : report.properties()) {
                if (verdict.status() == status && verdict.run().isPresent()) {
                    runs.add(Captions.shown(verdict));
                }
            }
        }
        return new Exhibit(model, report, runs);
    }
}
