package dev.everypath.dsl.internal.check;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Formulas;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.petri.ContestProperties;
import dev.everypath.frontends.internal.small.FormulaArgument;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Which properties a check decides: the model's own and those added, narrowed by {@code only} and {@code skip}. */
public final class Selection {
    /** The model's own properties. */
    public static final Selection OWN = new Selection(List.of(), List.of(), List.of());

    private final List<Function<Checkable, List<Goal>>> additions;
    private final List<String> only;
    private final List<String> skip;

    private Selection(List<Function<Checkable, List<Goal>>> additions, List<String> only, List<String> skip) {
        this.additions = additions;
        this.only = only;
        this.skip = skip;
    }

    /** Adds an invariant; {@code source} is what an error calls its text. */
    public Selection invariant(String id, String condition, String source) {
        return adding(model -> List.of(Goal.invariant(id, condition, model.condition(condition, source))));
    }

    /** Adds a reachability property; {@code source} is what an error calls its text. */
    public Selection reach(String id, String condition, String source) {
        return adding(model -> List.of(Goal.reach(id, condition, model.condition(condition, source))));
    }

    /** Adds a temporal formula. */
    public Selection formula(String id, Logic logic, FormulaSource formula) {
        return adding(model -> List.of(Formulas.goal(id, logic, formula, model)));
    }

    /** Adds a property that code has made. */
    public Selection goal(Function<Checkable, Goal> goal) {
        return adding(model -> List.of(goal.apply(model)));
    }

    /** Refuses the property that was added last, if it means nothing in this model. */
    public void requireLastFits(Checkable model) {
        additions.get(additions.size() - 1).apply(model).forEach(goal -> Objects.requireNonNull(goal.id(), "id"));
    }

    /** Adds the property that no cycle is without progress, unless the model has it already. */
    public Selection progress() {
        return adding(model -> {
            Goal goal = model.progress()
                    .orElseThrow(() -> usage("--progress needs a model with progress labels, as in Promela;"
                            + " for this one, say what progress is: --ltl 'G F condition'"));
            boolean own = model.goals().stream()
                    .anyMatch(other -> other.id().equals(goal.id()) && !(other.temporal() instanceof Temporal.Stated));
            return own ? List.of() : List.of(goal);
        });
    }

    /** Adds a formula in the dialect of the model's format: the text of the file of this name, or else this text. */
    public Selection dialect(String id, String argument) {
        return adding(model -> List.of(new FormulaArgument(id, argument).goal(model)));
    }

    /** Adds the properties in a formula file of the Model Checking Contest. */
    public Selection file(Source formulas) {
        return adding(model -> ContestProperties.read(formulas, model));
    }

    public Selection only(List<String> ids) {
        if (ids.isEmpty()) {
            throw usage("'only' needs the id of at least one property");
        }
        return new Selection(additions, joined(only, ids), skip);
    }

    public Selection skip(List<String> ids) {
        return new Selection(additions, only, joined(skip, ids));
    }

    /** The chosen goals in report order; never none, since checking nothing must not pass for success. */
    public List<Goal> goals(Checkable model) {
        List<Goal> chosen = goalsIfAny(model);
        if (chosen.isEmpty()) {
            throw usage(
                    model.goals().isEmpty() && additions.isEmpty()
                            ? model.info().name()
                                    + " has no properties of its own; give it a formula or a condition to check"
                            : "no property is left to check");
        }
        return chosen;
    }

    /** The chosen goals in report order, for a caller that checks none of them. */
    public List<Goal> goalsIfAny(Checkable model) {
        List<Goal> all = new ArrayList<>(model.goals());
        additions.forEach(addition -> all.addAll(addition.apply(model)));
        Map<String, Goal> chosen = new LinkedHashMap<>();
        for (Goal goal : all) {
            if (chosen.put(goal.id(), goal) != null) {
                throw usage("two properties have the id '" + goal.id() + "'");
            }
        }
        if (!only.isEmpty()) {
            chosen.keySet().retainAll(named(only, all));
        }
        chosen.keySet().removeAll(named(skip, all));
        return List.copyOf(chosen.values());
    }

    /**
     * The ids of the goals that these names stand for: {@code served} is also each of {@code served[0]} and so on.
     * Refuses the first name that stands for none, and lists the ids.
     */
    public static Set<String> named(List<String> names, List<Goal> goals) {
        List<String> known = goals.stream().map(Goal::id).toList();
        Set<String> ids = new HashSet<>();
        for (String name : names) {
            List<String> meant = known.contains(name)
                    ? List.of(name)
                    : known.stream().filter(id -> id.startsWith(name + "[")).toList();
            if (meant.isEmpty()) {
                throw usage("there is no property '" + name + "'" + Spelling.didYouMean(name, known)
                        + "\nThe properties are: " + String.join(", ", known));
            }
            ids.addAll(meant);
        }
        return ids;
    }

    private Selection adding(Function<Checkable, List<Goal>> addition) {
        return new Selection(joined(additions, List.of(addition)), only, skip);
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return List.copyOf(both);
    }

    private static Rejection usage(String message) {
        return new Rejection("usage", null, message);
    }
}
