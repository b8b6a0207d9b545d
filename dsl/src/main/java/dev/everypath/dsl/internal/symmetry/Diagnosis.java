package dev.everypath.dsl.internal.symmetry;

import dev.everypath.dsl.internal.fast.FlatStates;
import dev.everypath.dsl.internal.plain.ModelState;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks on the plain path for a renaming under which a state behaves differently, and says how. */
final class Diagnosis {
    private static final int MOST_SWAPS = 200;

    private final Blueprint blueprint;
    private final IdSets sets;
    private final FlatStates flat;
    private final Renamer renamer;
    private final List<String> properties;

    /** A move, with the cells of its target; one that fails has none. */
    @SuppressWarnings("ArrayRecordComponent") // never compared or hashed
    private record Step(StepLabel label, long[] target, int faults) {
        boolean isLike(Step other) {
            return faults == other.faults && Arrays.equals(target, other.target);
        }

        boolean isOfSameAction(Step other) {
            return action().equals(other.action()) && target.length == other.target.length;
        }

        private String action() {
            return label.command().split("\\(", -1)[0];
        }
    }

    Diagnosis(Blueprint blueprint, IdSets sets, FlatStates flat, List<String> properties) {
        this.blueprint = blueprint;
        this.sets = sets;
        this.flat = flat;
        this.renamer = new Renamer(blueprint, sets, flat);
        this.properties = properties;
    }

    Optional<Fault> of(ModelState state) {
        long[] cells = flat.cellsOf(state);
        if (difference(cells, Renamings.identity(sets.size())).isPresent()) {
            return Optional.empty(); // it differs even from itself
        }
        Canonicalizer canonicalizer = new Canonicalizer(renamer, sets, flat.size());
        canonicalizer.canonical(cells);
        int[] toStored = canonicalizer.lastRenaming();
        // A swap is the easiest to follow. The rest lead to the states that the search compared.
        List<int[]> renamings =
                new ArrayList<>(Renamings.swaps(sets).limit(MOST_SWAPS).toList());
        renamings.add(toStored);
        Renamings.trials(sets).forEach(trial -> renamings.add(Renamings.inTurn(toStored, trial)));
        return renamings.stream()
                .map(renaming -> difference(cells, renaming))
                .flatMap(Optional::stream)
                .findFirst();
    }

    static Fault fault(String difference, @Nullable Origin origin) {
        return new Fault(
                Fault.Kind.MODEL_ERROR,
                "the model tells apart ids that are declared @Symmetric: " + difference,
                origin);
    }

    private Optional<Fault> difference(long[] cells, int[] renaming) {
        PlainState state = flat.stateOf(cells);
        PlainState other = flat.stateOf(renamed(cells, renaming));
        String how = Renamings.describe(renaming, sets);
        List<Step> here = steps(state, renaming);
        List<Step> there = steps(other, Renamings.identity(sets.size()));
        Map<String, Predicate<PlainState>> questions = new LinkedHashMap<>();
        for (int i = 0; i < properties.size(); i++) {
            int atom = i;
            questions.put("'" + properties.get(i) + "'", each -> each.evaluate(atom) != 0);
        }
        questions.put("a @Bound", each -> !each.isCut());
        if (here.isEmpty() && there.isEmpty()) {
            questions.put("a @Terminal", PlainState::isValidEnd);
        }
        for (Map.Entry<String, Predicate<PlainState>> question : questions.entrySet()) {
            String answer = answer(question.getValue(), state);
            String otherAnswer = answer(question.getValue(), other);
            if (!answer.equals(otherAnswer)) {
                return Optional.of(fault(
                        question.getKey() + " " + answer + " in the last state, but " + otherAnswer + " " + how
                                + advice(),
                        null));
            }
        }
        return unmatched(here, there, "in the last state", how)
                .or(() -> unmatched(there, here, "in the last state " + how, "without that"));
    }

    private Optional<Fault> unmatched(List<Step> steps, List<Step> others, String where, String elsewhere) {
        for (Step step : steps) {
            if (others.stream().noneMatch(step::isLike)) {
                String nearest = others.stream()
                        .filter(other -> other.isOfSameAction(step)
                                && step.faults == 0
                                && steps.stream().noneMatch(other::isLike))
                        .min(Comparator.comparingInt((Step other) -> differing(step, other)
                                        .filter(sets::affect)
                                        .toList()
                                        .size())
                                .thenComparingLong(
                                        other -> differing(step, other).count()))
                        .map(other -> "; " + other.label.command() + " differs in "
                                + differing(step, other).collect(Collectors.joining("' and '", "'", "'")))
                        .orElse("");
                return Optional.of(fault(
                        step.label.command() + (step.faults == 0 ? " is a step " : " fails ") + where + ", but "
                                + elsewhere + " no step does the like" + nearest + advice(),
                        step.label.origin()));
            }
        }
        return Optional.empty();
    }

    private String advice() {
        return sets.all().stream()
                .filter(set -> !set.isEnum())
                .findFirst()
                .map(set ->
                        ". Treat all ids alike, and give each field that holds them or is indexed by them @Symmetric(\""
                                + set.name() + "\")")
                .orElse(". Treat all ids alike, and let a parameter choose where the first would be taken");
    }

    /** The variables in which two targets differ. One that has no ids is the likeliest to lack an annotation. */
    private Stream<String> differing(Step step, Step other) {
        return IntStream.range(0, blueprint.variables().size())
                .filter(i -> !Arrays.equals(
                        step.target, flat.start(i), flat.start(i + 1), other.target, flat.start(i), flat.start(i + 1)))
                .mapToObj(i -> blueprint.variables().get(i).name());
    }

    private List<Step> steps(PlainState state, int[] renaming) {
        return state.moves().stream()
                .map(move -> new Step(
                        move.hops().get(0).label(),
                        move.target() instanceof ModelState target
                                ? renamed(flat.cellsOf(target), renaming)
                                : new long[0],
                        move.faultBits()))
                .toList();
    }

    private long[] renamed(long[] cells, int[] renaming) {
        long[] renamed = new long[cells.length];
        renamer.rename(cells, renaming, renamed);
        return renamed;
    }

    private static String answer(Predicate<PlainState> question, PlainState state) {
        try {
            return "is " + question.test(state);
        } catch (ModelFault failure) {
            return "throws";
        }
    }
}
