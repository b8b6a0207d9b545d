package dev.everypath.mcp.internal.framac;

import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.GapCode;
import dev.everypath.mcp.internal.evidence.GapKind;
import java.util.List;
import java.util.stream.Stream;

/** The codes of the gaps in a proof of C code, with what to do about each. The gravest come first. */
enum CGap implements GapCode {
    LOAD_FAILED(
            "Nothing was analysed. Correct what reload.error names; never define a call away to make a file parse."),
    PROFILE_REFUSED("The call differs from its profile, so WP did not run. Call with the profile's name alone."),
    PROPERTY_DISPROVED(
            "This fails whenever it is reached. Correct the code; if the contract cannot be met, report that and stop."),
    PROPERTY_INCONSISTENT(
            "From a contradiction anything follows, so the valid goals show nothing. Report it; only a person may change a contract."),
    ALARM_NOT_VALID(
            "EVA could not rule out a runtime error. If its values can occur, correct the code; otherwise raise 'precision'."),
    WP_BACKEND_ANOMALY(
            "WP failed, or met something that it does not model soundly. Its valid goals are not to be trusted there."),
    GOAL_NOT_VALID(
            "Not proved is not false. Read the goal with get_wp_goals, and try annotations in a sandbox. Do not weaken the contract."),
    PROVER_TIMEOUT(
            "A longer timeout rarely helps. Look for a missing invariant first, or split the step with an assert."),
    LEMMA_NOT_PROVED("Every goal may use every lemma, so one that is unproved leaves them all open."),
    VALID_UNDER_HYP("These hold only if an open goal does. Prove that one."),
    NO_GOALS("0 of 0 goals proves nothing. Give the function a contract."),
    BELOW_GOAL_FLOOR("There are fewer goals than the profile expects, so annotations or code have probably been lost."),
    UNPROVED_ASSUMPTION(
            "The proof takes for granted something that can be proved, and has not been. Work from the callees up."),
    ASSUMED_CALLEE_CONTRACT(
            "WP trusts a callee's contract. Prove and conclude the callee; of one without a body, report that it is trusted."),
    ASSUMED_VALID("Nothing checks an axiom or what is admitted. Prove it, or report it."),
    PROPERTY_DEAD(
            "Under the contract this code never runs, so nothing is shown of it. If that is meant, put 'assert \\false;' there."),
    RESULT_UNCONSTRAINED(
            "No 'ensures' speaks of \\result, so any result would pass. Ask a person what the function should return."),
    UNCONSTRAINED_ASSIGNS("Without 'assigns' the function may write anywhere. propose_annotations derives the clause."),
    UNION_ACCESS(
            "WP takes the members of a union for separate variables, which is wrong once one is written and another read."),
    BIT_FIELD(
            "WP lets a bit-field hold any value of its type, so it misses one that is cut short. Use a whole integer and masks."),
    EVALUATION_ORDER(
            "C does not say whether the call or the other operand comes first. Put the call in a statement of its own."),
    AST_ASM_CLOBBER(
            "Frama-C does not know what assembly does. Move it into a function whose contract is reported as trusted."),
    AST_UNKNOWN_ATTRIBUTE(
            "Frama-C ignores this attribute, so the compiled program may differ from the one that was proved."),
    AST_UNCLASSIFIED_WARNING("The program that was parsed may not be the one that is meant. Remove the cause."),
    GOAL_FILTER("Only some goals were tried. Run again without 'prop'."),
    RTE_DISABLED("The proof assumes that no runtime error occurs. Load the project with 'rte' on."),
    SMOKE_NOT_RUN("Nothing has looked for a contradiction in the contract. Run again with 'smoke' on."),
    WP_NOT_RUN("No contract was proved. The detail says why."),
    EVA_NOT_RUN("EVA did not come to its end. The detail says why; run_wp proves without it."),
    WP_NOT_REQUESTED("No contract was proved. Leave out 'want'."),
    EVA_NOT_REQUESTED("Only EVA looks for reads of uninitialised memory. Leave out 'want'."),
    SOURCE_CHANGED(
            "What was proved is older than the files. reload_project reads them again, and discards what was injected.");

    private final String advice;

    CGap(String advice) {
        this.advice = advice;
    }

    /** Some codes are those of models. */
    static GapCode of(String code) {
        return Stream.of(values())
                .filter(kind -> kind.name().equals(code))
                .<GapCode>map(kind -> kind)
                .findFirst()
                .orElseGet(() -> GapKind.valueOf(code));
    }

    /** Those that a person may judge harmless. */
    static List<String> acceptable() {
        return Stream.of(
                        ASSUMED_CALLEE_CONTRACT,
                        ASSUMED_VALID,
                        PROPERTY_DEAD,
                        RESULT_UNCONSTRAINED,
                        UNCONSTRAINED_ASSIGNS,
                        UNION_ACCESS,
                        BIT_FIELD,
                        EVALUATION_ORDER,
                        AST_ASM_CLOBBER,
                        AST_UNKNOWN_ATTRIBUTE)
                .map(CGap::name)
                .toList();
    }

    @Override
    public String advice() {
        return advice;
    }

    /** With an empty name, it bears on all. */
    Gap in(String function, String detail) {
        return gap(detail, function.isEmpty() ? List.of() : List.of(function));
    }
}
