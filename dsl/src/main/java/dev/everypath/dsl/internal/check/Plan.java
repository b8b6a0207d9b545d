package dev.everypath.dsl.internal.check;

import dev.everypath.dsl.Check;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import java.util.List;

/** A check with its model loaded, for a caller that must know the properties before the search. */
public record Plan(Checkable model, List<Goal> goals, SearchOptions options) {

    /** The model's own properties, with no limit. */
    public static Plan of(Checkable model) {
        return new Plan(model, Selection.OWN.goals(model), SearchOptions.defaults());
    }

    /** What a check would do. */
    public static Plan of(Check check) {
        return Internals.planOf(check);
    }

    public Plan with(SearchOptions changed) {
        return new Plan(model, goals, changed);
    }

    /** A new search, whose time budget runs from now. */
    public Verification verification() {
        return new Verification(model, goals, options, SearchListener.SILENT);
    }
}
