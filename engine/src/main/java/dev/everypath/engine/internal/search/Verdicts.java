package dev.everypath.engine.internal.search;

import dev.everypath.engine.Evidence;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The rules that turn the findings of a safety search into verdicts, and those for any goal that stays undecided. */
public final class Verdicts {
    private Verdicts() {}

    /** The verdict that a replayed run proves by itself. */
    public static Verdict fromRun(Goal goal, Trace run) {
        return new Verdict(
                goal,
                goal.kind() == Goal.Kind.REACH ? Status.VERIFIED : Status.VIOLATED,
                Evidence.EXHAUSTIVE,
                reasonIn(run),
                Optional.of(run),
                OptionalLong.empty());
    }

    /** The final verdict; {@code doubts} are the model's reasons to distrust even a witness. */
    static Verdict of(
            Agenda.Item item,
            Findings findings,
            Ending ending,
            List<String> doubts,
            @Nullable Approximation approximation) {
        Goal goal = item.goal();
        if (goal.skipReason() != null) {
            return notExecuted(goal);
        }
        Trace run = findings.run(item);
        if (run != null && (goal.kind() != Goal.Kind.REACH || doubts.isEmpty())) {
            return fromRun(goal, run);
        } else if (approximation != null) {
            return approximate(goal, ending, approximation);
        }
        return ending.stop() == Stop.COMPLETE ? afterCompleteSearch(item, findings) : undecided(goal, ending);
    }

    /** For a goal that has a reason to be skipped. */
    public static Verdict notExecuted(Goal goal) {
        return without(goal, Status.NOT_EXECUTED, Evidence.UNKNOWN, Objects.requireNonNull(goal.skipReason()));
    }

    /** The verdict on a goal whose search came to this end without an answer. */
    public static Verdict undecided(Goal goal, Ending ending) {
        Trace error = ending.modelError();
        if (error != null) {
            return new Verdict(
                    goal,
                    Status.INVALID_MODEL,
                    Evidence.UNKNOWN,
                    reasonIn(error),
                    Optional.of(error),
                    OptionalLong.empty());
        }
        return switch (ending.stop()) {
            case STATE_BUDGET, DEPTH_BUDGET, PROCESS_BUDGET, MODEL_BOUNDS ->
                without(goal, Status.INCONCLUSIVE, Evidence.BOUNDED, ending.text());
            default -> without(goal, Status.INCONCLUSIVE, Evidence.UNKNOWN, ending.text());
        };
    }

    /** As {@link #undecided}, after a search that kept only hashes. */
    public static Verdict approximate(Goal goal, Ending ending, Approximation approximation) {
        if (ending.modelError() != null) {
            return undecided(goal, ending);
        }
        String finding = switch (goal.kind()) {
            case REACH -> "not reached";
            case MAXIMUM -> "not known";
            default -> "no violation found";
        };
        String reason = ending.stop() == Stop.APPROXIMATE ? finding + "; " + approximation.describe() : ending.text();
        return without(goal, Status.INCONCLUSIVE, Evidence.APPROXIMATE, reason).with(approximation);
    }

    private static Verdict afterCompleteSearch(Agenda.Item item, Findings findings) {
        Goal goal = item.goal();
        if (goal.kind() == Goal.Kind.REACH) {
            return without(goal, Status.VIOLATED, Evidence.EXHAUSTIVE, "no reachable state satisfies it");
        }
        OptionalLong value =
                goal.kind() == Goal.Kind.MAXIMUM ? OptionalLong.of(findings.maximum(item)) : OptionalLong.empty();
        return new Verdict(goal, Status.VERIFIED, Evidence.EXHAUSTIVE, Optional.empty(), Optional.empty(), value);
    }

    private static Verdict without(Goal goal, Status status, Evidence evidence, String reason) {
        return new Verdict(goal, status, evidence, Optional.of(reason), Optional.empty(), OptionalLong.empty());
    }

    private static Optional<String> reasonIn(Trace run) {
        Fault fault = run.fault();
        return fault == null ? Optional.empty() : Optional.of(fault.describe());
    }
}
