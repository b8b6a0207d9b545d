package dev.everypath.frontends.internal.export;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.report.Captions;
import dev.everypath.frontends.internal.report.Wording;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A step in few words, for a diagram or an annotation. */
final class StepWords {
    private static final int MOST_CHANGES = 4;
    private static final int CHANGE_WIDTH = 80;
    private static final int COMMAND_WIDTH = 120;

    private StepWords() {}

    static String command(StepLabel label) {
        return label.equals(StepLabel.PAUSE) ? Wording.PAUSE : Wording.shorten(label.command(), COMMAND_WIDTH);
    }

    /** The command after the name of its process. */
    static String whoAndWhat(StepLabel label) {
        return label.process().isEmpty() || label.equals(StepLabel.PAUSE)
                ? command(label)
                : label.process() + " " + command(label);
    }

    /** What each process waits for, if the point of the run is that none can move. */
    static List<StepLabel> stuck(Trace run, @Nullable Goal goal) {
        Trace.Loop loop = run.loop();
        return (goal != null && goal.kind() == Goal.Kind.DEADLOCK) || (loop != null && loop.isDeadEnd())
                ? run.waiting()
                : List.of();
    }

    /** The first few changes, of those that pass the filter. */
    static List<String> changes(TraceStep step, Predicate<String> isWanted) {
        return Wording.atMost(
                        MOST_CHANGES,
                        Captions.changes(step).stream().filter(isWanted).toList())
                .stream()
                .map(change -> Wording.shorten(change, CHANGE_WIDTH))
                .toList();
    }
}
