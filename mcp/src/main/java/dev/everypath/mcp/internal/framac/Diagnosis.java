package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Why a goal is not valid, as far as its kind and its status tell. */
enum Diagnosis {
    UNDER_HYPOTHESES("It is proved, but from another goal that is open. Work on that one."),
    NOT_TRIED("WP did not try it: it was filtered out, or is of a kind that WP cannot prove, such as \\from."),
    RUNTIME_ERROR(
            "Either the error can occur, or a loop invariant must carry the bounds of these variables to it. context with 'rte_obligations' drafts what a caller would have to ensure."),
    CALLEE_PRECONDITION(
            "The caller must establish this. Look at the arguments, and at what earlier loops and calls forget."),
    LOOP_INVARIANT(
            "It must hold on entry, and each round must keep it. get_wp_goals with 'vc' shows both sequents; often a bound on the counter is missing."),
    TERMINATION("A variant must be at least 0 and get smaller in each round, which usually takes an invariant."),
    FRAME("Something else is written, or a loop or a callee has no 'assigns'. propose_annotations derives those."),
    POSTCONDITION(
            "After a loop only its invariants are known, and after a call only its contract. Add the invariant that becomes this when the loop ends."),
    OTHER("Either it is false, or a fact is missing. Read the sequent, and put an assert before it for each step.");

    private final String advice;

    Diagnosis(String advice) {
        this.advice = advice;
    }

    static Diagnosis of(Property goal) {
        return switch (goal.status()) {
            case "valid_under_hyp" -> UNDER_HYPOTHESES;
            case "never_tried" -> NOT_TRIED;
            default ->
                switch (goal.kind()) {
                    case Property.RUNTIME_ERROR -> RUNTIME_ERROR;
                    case Property.PRECONDITION -> CALLEE_PRECONDITION;
                    case "loop_invariant" -> LOOP_INVARIANT;
                    case "loop_variant", "decreases", "terminates" -> TERMINATION;
                    case "assigns", "loop_assigns" -> FRAME;
                    case "ensures" -> POSTCONDITION;
                    default -> OTHER;
                };
        };
    }

    /** Open goals come first. The first with each key has the advice. */
    static List<ObjectNode> entries(List<Property> goals) {
        Set<String> advised = new HashSet<>();
        return inOrder(goals).stream()
                .map(goal -> goal.isValid() ? goal.json() : of(goal).entry(goal, advised))
                .toList();
    }

    static List<Property> inOrder(List<Property> goals) {
        return goals.stream()
                .sorted(Comparator.comparing(Property::isValid).thenComparing(goal -> of(goal) == UNDER_HYPOTHESES))
                .toList();
    }

    private ObjectNode entry(Property goal, Set<String> advised) {
        String category = name().toLowerCase(Locale.ROOT);
        String key = category + ":" + goal.kind();
        ObjectNode entry = goal.json().put("advice_key", key);
        ObjectNode classification = entry.putObject("failure_classification")
                .put("category", category)
                .put("evidence", "its status is " + goal.status());
        goal.place()
                .into(classification
                        .putObject("next_action")
                        .put("tool", this == FRAME ? "propose_annotations" : "get_wp_goals"));
        return advised.add(key) ? entry.put("advice", advice) : entry;
    }
}
