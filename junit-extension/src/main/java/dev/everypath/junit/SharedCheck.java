package dev.everypath.junit;

import dev.everypath.dsl.internal.check.Selection;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Explanation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one search behind the tests of a {@link ModelCheck} method. The first test that needs it runs it. */
final class SharedCheck {
    private final Explanation explanation = new Explanation(Audience.TEST);
    private final Checkable model;
    private final List<Goal> goals;
    private final Set<String> violates;
    private final boolean allowBounded;
    private @Nullable Report report;

    SharedCheck(ModelCheck annotation, Checkable model) {
        this.model = model;
        this.goals = Selection.OWN.goals(model);
        this.violates = Selection.named(List.of(annotation.violates()), goals);
        this.allowBounded = annotation.allowBounded();
    }

    List<String> ids() {
        return goals.stream().map(Goal::id).toList();
    }

    synchronized Report report() {
        if (report == null) {
            report = new Verification(model, goals, SearchOptions.defaults(), SearchListener.SILENT).run();
        }
        return report;
    }

    /** Why this property's test fails, if it does. */
    Optional<String> failure(String id) {
        Report result = report();
        if (result.modelError().isPresent()) {
            return explanation.modelError(result);
        }
        Verdict verdict = result.property(id);
        if (violates.contains(id)) {
            return verdict.status() == Status.VIOLATED
                    ? Optional.empty()
                    : Optional.of("Expected '" + id + "' to be violated.\n" + explanation.of(verdict, result));
        }
        boolean acceptedAsBounded = allowBounded
                && verdict.status() == Status.INCONCLUSIVE
                && result.search().stop() == Stop.MODEL_BOUNDS;
        return verdict.status() == Status.VERIFIED || acceptedAsBounded
                ? Optional.empty()
                : Optional.of(explanation.of(verdict, result));
    }
}
