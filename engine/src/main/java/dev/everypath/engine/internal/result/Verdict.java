package dev.everypath.engine.internal.result;

import dev.everypath.engine.Evidence;
import dev.everypath.engine.PropertyResult;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.space.Goal;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The verdict on one goal.
 *
 * @param run the witness of a verified goal, or else the counterexample
 * @param temporal how the goal's own search went, if it is an LTL or CTL goal
 * @param approximation what the search may have missed, if the evidence is approximate
 */
public record Verdict(
        Goal goal,
        Status status,
        Evidence evidence,
        Optional<String> reason,
        Optional<Trace> run,
        OptionalLong value,
        Optional<TemporalFacts> temporal,
        Optional<Approximation> approximation)
        implements PropertyResult {

    public Verdict(
            Goal goal,
            Status status,
            Evidence evidence,
            Optional<String> reason,
            Optional<Trace> run,
            OptionalLong value) {
        this(goal, status, evidence, reason, run, value, Optional.empty(), Optional.empty());
    }

    public Verdict with(TemporalFacts facts) {
        return new Verdict(goal, status, evidence, reason, run, value, Optional.of(facts), approximation);
    }

    public Verdict with(Approximation estimate) {
        return new Verdict(goal, status, evidence, reason, run, value, temporal, Optional.of(estimate));
    }

    @Override
    public String id() {
        return goal.id();
    }

    @Override
    public Optional<Trace> counterexample() {
        return status == Status.VERIFIED ? Optional.empty() : run;
    }

    @Override
    public Optional<Trace> witness() {
        return status == Status.VERIFIED ? run : Optional.empty();
    }

    @Override
    public String toString() {
        return id() + ": " + status;
    }
}
