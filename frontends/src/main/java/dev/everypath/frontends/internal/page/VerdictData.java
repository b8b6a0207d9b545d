package dev.everypath.frontends.internal.page;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.result.TemporalFacts;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Captions;
import dev.everypath.frontends.internal.report.Explanation;
import dev.everypath.frontends.internal.report.Wording;
import java.util.ArrayList;
import java.util.List;

/**
 * A row of the table of properties.
 *
 * @param details why it has this status, unless a run on the page says so
 */
record VerdictData(String id, String text, String status, Tone tone, List<String> details) {
    static VerdictData of(Verdict verdict, boolean isRunShown, Audience audience) {
        List<String> details = new ArrayList<>();
        if (verdict.status() == Status.VIOLATED && verdict.run().isEmpty()) {
            details.add(new Explanation(audience).violation(verdict));
        } else if (verdict.status() != Status.VIOLATED && verdict.status() != Status.VERIFIED) {
            verdict.reason().ifPresent(details::add);
        } else if (verdict.run().isPresent() && !isRunShown) {
            details.add(Captions.shown(verdict).title());
        }
        verdict.value().ifPresent(value -> details.add("at most " + Wording.number(value)));
        verdict.approximation()
                .map(Approximation::describe)
                .filter(estimate -> details.stream().noneMatch(detail -> detail.contains(estimate)))
                .ifPresent(details::add);
        verdict.temporal()
                .map(TemporalFacts::satisfying)
                .ifPresent(names -> details.add(
                        "holds in " + Wording.count(names.size(), "state") + ": " + String.join(", ", names)));
        Goal goal = verdict.goal();
        return new VerdictData(
                goal.id(),
                goal.text().equals(goal.id()) ? "" : goal.text(),
                verdict.status().toString(),
                Tone.of(verdict.status()),
                details);
    }
}
