package dev.everypath.mcp.internal.framac;

import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.evidence.Gap;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** What WP's goals leave open, and what the contracts behind them leave unsaid or take for granted. */
record GoalGaps(Project project, List<String> functions, Wp.Result result) {
    private static final int MOST_NAMED = 3;

    List<Gap> all() {
        List<Gap> gaps = new ArrayList<>(result.gaps());
        for (Property lemma : goalsOf("")) {
            if (!lemma.isValid()) {
                gaps.add((lemma.kind().contains("lemma") ? CGap.LEMMA_NOT_PROVED : CGap.GOAL_NOT_VALID)
                        .gap(named(lemma)));
            }
        }
        for (Property property : project.properties()) {
            if (property.isAssumed() && (property.function().isEmpty() || functions.contains(property.function()))) {
                gaps.add(CGap.ASSUMED_VALID.in(property.function(), named(property) + " is not checked"));
            }
        }
        for (String function : functions) {
            open(function, gaps);
            unsaid(project.function(function), gaps);
        }
        if (result.timedOut()) {
            List<String> open = functions.stream()
                    .filter(name -> !goalsOf(name).stream().allMatch(Property::isValid))
                    .toList();
            if (!open.isEmpty()) {
                gaps.add(CGap.PROVER_TIMEOUT.gap("a prover ran out of time", open));
            }
        }
        return gaps;
    }

    /**
     * WP calls a goal valid whatever has become of the callees' contracts.
     *
     * @param others the gaps that count so far
     * @param isConcluded says which functions have stored evidence
     */
    List<Gap> ofCalls(List<Gap> others, Predicate<String> isConcluded) {
        Set<String> sound = new HashSet<>(functions);
        others.forEach(gap -> sound.removeAll(gap.properties()));
        Map<String, Boolean> concluded = new HashMap<>();
        Predicate<String> isOpen = callee -> project.defines(callee)
                && !sound.contains(callee)
                && (functions.contains(callee) || !concluded.computeIfAbsent(callee, isConcluded::test));
        List<String> doubtful;
        do {
            doubtful = sound.stream()
                    .filter(name -> project.function(name).callees().stream().anyMatch(isOpen))
                    .toList();
            doubtful.forEach(sound::remove);
        } while (!doubtful.isEmpty());
        List<Gap> gaps = new ArrayList<>();
        for (String name : functions) {
            List<String> open = project.function(name).callees().stream()
                    .filter(callee -> !callee.equals(name) && isOpen.test(callee))
                    .toList();
            if (!open.isEmpty()) {
                gaps.add(CGap.ASSUMED_CALLEE_CONTRACT.in(name, name + " calls " + Spelling.list(open)));
                gaps.add(CGap.UNPROVED_ASSUMPTION.in(
                        name, name + " rests on " + Spelling.list(open) + ", neither proved here nor concluded"));
            }
        }
        return gaps;
    }

    List<Property> goalsOf(String function) {
        return result.goals().stream()
                .filter(goal -> goal.function().equals(function))
                .toList();
    }

    private void open(String function, List<Gap> gaps) {
        Map<CGap, List<String>> open = new EnumMap<>(CGap.class);
        for (Property goal : goalsOf(function)) {
            if (!goal.isValid()) {
                CGap kind = goal.isDisproved()
                        ? CGap.PROPERTY_DISPROVED
                        : switch (goal.status()) {
                            case "valid_under_hyp" -> CGap.VALID_UNDER_HYP;
                            case "inconsistent" -> CGap.PROPERTY_INCONSISTENT;
                            default -> CGap.GOAL_NOT_VALID;
                        };
                open.computeIfAbsent(kind, first -> new ArrayList<>()).add(named(goal));
            }
        }
        open.forEach((kind, goals) ->
                gaps.add(kind.in(function, String.join("; ", Wording.atMost(MOST_NAMED, goals)))));
        if (goalsOf(function).isEmpty()
                && result.gaps().stream().noneMatch(gap -> gap.properties().contains(function))) {
            gaps.add(CGap.NO_GOALS.in(function, function + " has nothing to prove"));
        }
    }

    private void unsaid(CFunction function, List<Gap> gaps) {
        String name = function.name();
        List<String> trusted = function.callees().stream()
                .filter(callee -> !project.defines(callee) && !isAssert(callee))
                .toList();
        if (!trusted.isEmpty()) {
            gaps.add(CGap.ASSUMED_CALLEE_CONTRACT.in(
                    name, name + " calls " + Spelling.list(trusted) + ", with no body to prove"));
        }
        // Only a caller would miss these.
        if (name.equals(Project.MAIN)) {
            return;
        }
        if (function.returnsAValue()
                && project.propertiesOf(name).stream()
                        .noneMatch(clause ->
                                clause.kind().equals("ensures") && clause.text().contains("\\result"))) {
            gaps.add(CGap.RESULT_UNCONSTRAINED.in(
                    name, function.place().prefix() + name + " promises nothing of its result"));
        }
        if (!project.hasFrame(name)) {
            gaps.add(CGap.UNCONSTRAINED_ASSIGNS.in(name, function.place().prefix() + name + " has no 'assigns'"));
        }
    }

    /** The library's {@code assert} promises nothing, and its condition is a goal. */
    private boolean isAssert(String callee) {
        return callee.equals("__FC_assert") && project.propertiesOf(callee).isEmpty();
    }

    private static String named(Property property) {
        return property.place().prefix() + Wording.shorten(property.text(), 100);
    }
}
