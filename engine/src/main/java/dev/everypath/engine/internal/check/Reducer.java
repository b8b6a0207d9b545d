package dev.everypath.engine.internal.check;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.result.ReductionSummary;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.space.Temporal;
import java.util.List;
import java.util.Optional;

/** Asks a model for the smallest space that each search of a check can use, and sums up the answers. */
final class Reducer {
    private final Checkable model;
    private final SearchOptions options;
    private volatile Optional<Reduction> ofSafety = Optional.empty();
    private volatile Optional<Reduction> ofFormulas = Optional.empty();

    Reducer(Checkable model, SearchOptions options) {
        this.model = model;
        this.options = options;
    }

    /** The space for the safety search, which evaluates so many of the first atoms. */
    Stage forSafety(StateSpace whole, List<Goal> goals, int atoms) {
        Demand demand = new Demand(goals, false, 0, atoms, whySafetyNeedsEveryOrder());
        ofSafety = offer(whole, demand);
        return new Stage(model, whole, demand, ofSafety);
    }

    /** The space for the graph that all temporal goals share. */
    Stage forFormulas(StateSpace whole, List<Goal> goals, int firstAtom, int atoms) {
        Demand demand = new Demand(goals, true, firstAtom, firstAtom + atoms, whyFormulasNeedEveryOrder(whole, goals));
        ofFormulas = offer(whole, demand);
        return new Stage(model, whole, demand, ofFormulas);
    }

    Optional<String> warning() {
        Optional<Reduction> offered = ofSafety;
        return offered.isPresent() && offered.get().isWarning()
                ? Optional.of(offered.get().note())
                : Optional.empty();
    }

    ReductionSummary summary(boolean searchesSafety, boolean hasFormulas, boolean showsTemporalGraph) {
        Reduction safety = ofSafety.orElse(null);
        Reduction formulas = ofFormulas.orElse(null);
        if (!options.reduce()) {
            return absent("reductions were turned off");
        } else if (safety != null && formulas != null) {
            return summary(safety, formulas);
        } else if (formulas != null) {
            return summary(formulas, "");
        } else if (safety == null) {
            return absent(
                    !searchesSafety && hasFormulas
                            ? "formulas are checked without reduction"
                            : "no reduction is available for this model");
        } else if (safety.space() == null || !hasFormulas || !safety.space().runsUserCode()) {
            return summary(safety, "");
        }
        return summary(
                safety,
                "; formulas are checked without it" + (showsTemporalGraph ? ", and the counts are theirs" : ""));
    }

    private Optional<Reduction> offer(StateSpace whole, Demand demand) {
        return options.reduce() ? model.reduction(whole, demand) : Optional.empty();
    }

    private Optional<String> whySafetyNeedsEveryOrder() {
        return options.sweep() && !model.measures().isEmpty()
                ? Optional.of("a sweep measures every state of this model")
                : whyDepthMatters();
    }

    private Optional<String> whyFormulasNeedEveryOrder(StateSpace whole, List<Goal> goals) {
        for (Goal goal : goals) {
            String name = "'" + goal.id() + "'";
            if (goal.kind() == Goal.Kind.CTL) {
                return Optional.of(name + " is a CTL formula");
            } else if (goal.temporal() instanceof Temporal.Stated stated
                    && stated.formula().uses(Formula.Op.NEXT)) {
                return Optional.of(name + " uses X");
            } else if (goal.temporal() instanceof Temporal.Claim claim
                    && claim.kind() == Temporal.Claim.Kind.NEVER_CLAIM) {
                return Optional.of(name + " is a never claim, which can count steps");
            }
        }
        if (options.fairness() != Strength.NONE
                || whole.declaresFairness()
                || !model.conventions().fairnessSets().isEmpty()) {
            return Optional.of("the check assumes fairness");
        }
        return options.order() == SearchOrder.BFS
                ? Optional.of("the search for formulas is to be breadth first")
                : whyDepthMatters();
    }

    private Optional<String> whyDepthMatters() {
        // No path is longer than there are states.
        return options.budget().depth() >= options.budget().states()
                ? Optional.empty()
                : Optional.of("the depth budget counts single steps");
    }

    private static ReductionSummary summary(Reduction safety, Reduction formulas) {
        if (safety.note().equals(formulas.note())) {
            return summary(safety, "");
        } else if (safety.space() == null && formulas.space() == null) {
            return summary(safety, ", and " + formulas.note());
        }
        return new ReductionSummary(
                ReductionSummary.Outcome.APPLIED, means(safety) + "; for formulas, by " + means(formulas));
    }

    private static ReductionSummary summary(Reduction only, String ending) {
        if (only.isWarning()) {
            return absent(only.note());
        }
        return new ReductionSummary(
                only.space() == null ? ReductionSummary.Outcome.REFUSED : ReductionSummary.Outcome.APPLIED,
                only.note() + ending);
    }

    private static String means(Reduction reduction) {
        return (reduction.space() == null ? "nothing, as " : "") + reduction.note();
    }

    private static ReductionSummary absent(String note) {
        return new ReductionSummary(ReductionSummary.Outcome.ABSENT, note);
    }
}
