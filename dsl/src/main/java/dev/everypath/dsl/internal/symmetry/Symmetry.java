package dev.everypath.dsl.internal.symmetry;

import dev.everypath.dsl.internal.shape.CollectionKind;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.StateSpace;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides whether a check can use the symmetry that a Java model declares. */
public final class Symmetry {
    private static final Pattern NAME = Pattern.compile(
            "(\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+)(\\.(?:size|length)(?!\\p{javaJavaIdentifierPart}))?");

    private Symmetry() {}

    /**
     * Empty if the model declares none.
     *
     * @param goals those of the safety search, whose atoms are the first of the whole space
     * @throws Rejection if a declaration cannot be used
     */
    public static Optional<Reduction> of(Blueprint blueprint, StateSpace whole, List<Goal> goals) {
        IdSets sets = new IdSets(blueprint);
        String ids = sets.all().stream()
                .filter(set -> set.size() > 1)
                .map(IdSet::toString)
                .collect(Collectors.joining(" and "));
        if (ids.isEmpty()) {
            return Optional.empty();
        }
        List<Goal> conditions =
                goals.stream().filter(goal -> goal.atom() != null).toList();
        StateSpace classes = new SymmetricSpace(
                whole, blueprint, sets, conditions.stream().map(Goal::id).toList());
        for (Goal goal : conditions) {
            String name = nameThatCanTellIdsApart(goal.text(), blueprint, sets);
            if (name != null) {
                return Optional.of(new Reduction(
                        null,
                        "symmetry was not used, as '" + goal.id() + "' reads '" + name
                                + "' and so could tell ids apart; write it as an @Invariant or @Reachable method to keep the reduction",
                        true));
            }
        }
        return Optional.of(new Reduction(classes, "symmetry over " + ids));
    }

    /** A condition given as text is no part of the model's promise. Any name that could lead it to an id counts. */
    private static @Nullable String nameThatCanTellIdsApart(String condition, Blueprint blueprint, IdSets sets) {
        for (Matcher found = NAME.matcher(condition); found.find(); ) {
            String name = found.group(1);
            boolean onlyCounted = found.group(2) != null
                    && blueprint.variables().stream()
                            .anyMatch(variable -> variable.name().equals(name)
                                    && (variable.type().isArray()
                                            || CollectionKind.named(
                                                            variable.type().getName())
                                                    .isPresent()));
            if ((sets.affect(name) && !onlyCounted)
                    || blueprint.model().conditions().stream()
                            .anyMatch(method -> method.name().equals(name))) {
                return name;
            }
        }
        return null;
    }
}
