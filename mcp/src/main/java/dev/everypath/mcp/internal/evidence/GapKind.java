package dev.everypath.mcp.internal.evidence;

import java.util.List;
import java.util.stream.Stream;

/** The codes of the gaps in the check of a model, with what to do about each. */
public enum GapKind implements GapCode {
    VIOLATED(
            "Read the run with mc_explain, and decide what is at fault: the system, the model, the property or a missing assumption. Report it; do not weaken the property to make it pass."),
    INVALID_MODEL(
            "The model failed while it ran, so it says nothing of the system. mc_explain shows the run; correct the model, and check again."),
    STATE_BUDGET(Advice.BUDGET),
    DEPTH_BUDGET(Advice.BUDGET),
    TIME_BUDGET(Advice.BUDGET),
    MEMORY_BUDGET(Advice.BUDGET),
    MODEL_BOUNDS(
            "The model's own bounds cut the search, and nothing is known beyond them. Report the bounds with the result."),
    APPROXIMATE_STORE(
            "A search that keeps only hashes finds violations, and proves nothing. For evidence, check a smaller instance with the exact store."),
    UNDECIDED("The search could not decide this. Its reason says why; report it as inconclusive."),
    NOT_EXECUTED("This was not checked at all. Its reason says why; it must not be reported as holding."),
    VACUOUS(
            "The property may hold only because what it speaks of never happens. Add a 'reach' property for that, and correct the model or the property."),
    ACTION_NEVER_FIRED(
            "Part of the model never runs, so the verdicts say nothing of it. Correct the guard or remove the dead part; if it is meant, a person can accept this code in a profile."),
    VALUE_TRUNCATED(
            "A value wrapped round, so the model may not be the system. Widen the variable, or check with overflow 'error'."),
    ASSERTION_IGNORED("An assertion fails on some run, and was not among the properties. Check 'assert' too."),
    NO_PROPERTY(
            "Nothing was stated about this model. Add what must never happen as an invariant, and what must be possible as a 'reach' property."),
    PROPERTY_SKIPPED(
            "A list of properties replaces the model's own. Add each of those by its id alone, or say in the report that it was left out."),
    BELOW_STATE_FLOOR(
            "The model has fewer states than its profile expects, so it has probably lost behaviour. Find out what no longer happens."),
    SANDBOX("This is a trial. Carry the change over to the original, and check that."),
    SOURCE_CHANGED("The session holds an older text than the file. Check with 'file' again."),
    PROPERTY_DROPPED(Advice.OWNERSHIP),
    PROPERTY_WEAKENED(Advice.OWNERSHIP),
    ASSUMPTION_ADDED(Advice.OWNERSHIP);

    private static final class Advice {
        static final String BUDGET =
                "The search was cut, so finding nothing proves nothing. Try 'por', raise the budget in steps, or check a smaller instance; mc_estimate shows how the model grows.";
        static final String OWNERSHIP =
                "A weaker promise looks like success. Only a person may drop or weaken a property or add an assumption: undo it, or say so plainly in the report.";
    }

    private final String advice;

    GapKind(String advice) {
        this.advice = advice;
    }

    @Override
    public String advice() {
        return advice;
    }

    /** Those that can stand beside a complete, exact search, and that a person may judge harmless. */
    public static List<String> acceptable() {
        return Stream.of(VACUOUS, ACTION_NEVER_FIRED, VALUE_TRUNCATED, NO_PROPERTY)
                .map(GapKind::name)
                .toList();
    }
}
