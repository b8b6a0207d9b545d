package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.LassoWord;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.temporal.Structure.Arc;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** LTL and CTL straight from their definitions, for structures of a few states. Sets of states are bit masks. */
record Reference(Structure model, Strength imposed) {
    static final int ACTORS = 3;

    record Step(int source, Arc arc) {}

    /** The arcs that a run may take, pauses included. */
    List<Arc> ways(int state, boolean deadEndsRepeat) {
        List<Arc> ways = new ArrayList<>(model.arcs.apply(state));
        if (ways.isEmpty() ? deadEndsRepeat : model.conventions.stuttering()) {
            ways.add(new Arc(state, Structure.NOBODY, Structure.NOBODY));
        }
        return ways;
    }

    /** Whether it is fair to take each of these steps for ever. */
    boolean isFair(List<Step> loop) {
        for (int actor = 0; actor < ACTORS; actor++) {
            int someone = actor;
            Predicate<Step> enables =
                    step -> model.arcs.apply(step.source()).stream().anyMatch(arc -> arc.actor() == someone);
            boolean isOwed = switch (model.fairnessOf(actor, imposed)) {
                case NONE -> false;
                case WEAK -> loop.stream().allMatch(enables);
                case STRONG -> loop.stream().anyMatch(enables);
            };
            if (isOwed && loop.stream().noneMatch(step -> step.arc().moves(someone))) {
                return false;
            }
        }
        return model.conventions.fairnessSets().stream()
                .allMatch(set -> loop.stream().anyMatch(step -> model.has(step.source(), set.atom())));
    }

    boolean linearDeadEndsRepeat() {
        return model.conventions.deadEnds() == Conventions.DeadEnds.REPEAT
                || model.conventions.deadEnds() == Conventions.DeadEnds.END_THE_PATH;
    }

    boolean breaks(Formula formula, List<Step> lasso, int loopStart) {
        List<BitSet> word = lasso.stream()
                .map(step -> BitSet.valueOf(new long[] {model.label.applyAsInt(step.source())}))
                .toList();
        return isFair(lasso.subList(loopStart, lasso.size())) && !LassoWord.satisfies(formula, word, loopStart);
    }

    /** Tries every lasso that begins with these steps, stands in this state, and takes at most so many more. */
    boolean someLassoBreaks(Formula formula, List<Step> steps, int state, int more) {
        for (int start = 0; start < steps.size(); start++) {
            if (steps.get(start).source() == state && breaks(formula, steps, start)) {
                return true;
            }
        }
        return more > 0
                && ways(state, linearDeadEndsRepeat()).stream()
                        .anyMatch(arc -> someLassoBreaks(
                                formula,
                                Stream.concat(steps.stream(), Stream.of(new Step(state, arc)))
                                        .toList(),
                                arc.target(),
                                more - 1));
    }

    int satisfying(Formula formula) {
        return switch (formula.op()) {
            case TRUE -> all();
            case FALSE -> 0;
            case ATOM -> where(state -> has(model.label.applyAsInt(state), formula.proposition()));
            case NOT -> not(satisfying(formula.first()));
            case AND -> satisfying(formula.first()) & satisfying(formula.second());
            case OR -> satisfying(formula.first()) | satisfying(formula.second());
            case IMPLIES -> not(satisfying(formula.first())) | satisfying(formula.second());
            case IFF -> not(satisfying(formula.first()) ^ satisfying(formula.second()));
            case SOME_PATH -> onSomePath(formula.first());
            case EVERY_PATH -> not(onSomePath(opposite(formula.first())));
            default -> throw new IllegalArgumentException(formula.toString());
        };
    }

    private static Formula opposite(Formula path) {
        List<Formula> negated = path.operands().stream().map(Formula::negated).toList();
        return switch (path.op()) {
            case NEXT -> Formula.of(Formula.Op.NEXT, negated);
            case EVENTUALLY -> Formula.of(Formula.Op.ALWAYS, negated);
            case ALWAYS -> Formula.of(Formula.Op.EVENTUALLY, negated);
            case UNTIL -> Formula.of(Formula.Op.RELEASE, negated);
            case RELEASE -> Formula.of(Formula.Op.UNTIL, negated);
            default -> Formula.of(Formula.Op.UNTIL, negated.get(1), Formula.of(Formula.Op.AND, negated));
        };
    }

    private int onSomePath(Formula path) {
        int first = satisfying(path.first());
        int last = satisfying(path.operands().get(path.operands().size() - 1));
        return switch (path.op()) {
            case NEXT -> before(first & onward());
            case EVENTUALLY -> until(all(), first & onward());
            case ALWAYS -> always(first);
            case UNTIL -> until(first, last & onward());
            case WEAK_UNTIL -> until(first, last & onward()) | always(first);
            default -> until(last, first & last & onward()) | always(last);
        };
    }

    private int onward() {
        boolean anyStateWillDo = model.conventions.deadEnds() == Conventions.DeadEnds.REACHABLE_ONLY;
        return anyStateWillDo && model.conventions.fairnessSets().isEmpty() ? all() : always(all());
    }

    private int always(int region) {
        boolean pathsEnd = model.conventions.deadEnds() == Conventions.DeadEnds.END_THE_PATH;
        int lasting =
                region & where(state -> pathsEnd && model.arcs.apply(state).isEmpty());
        for (int part = region; part != 0; part = (part - 1) & region) {
            lasting |= isFairCycle(part) ? part : 0;
        }
        return until(region, lasting);
    }

    private boolean isFairCycle(int part) {
        List<Step> steps = members(part)
                .boxed()
                .flatMap(state ->
                        branches(state).filter(arc -> has(part, arc.target())).map(arc -> new Step(state, arc)))
                .toList();
        return !steps.isEmpty() && members(part).allMatch(state -> until(part, 1 << state) == part) && isFair(steps);
    }

    private int until(int region, int goals) {
        int more = goals | (region & before(goals));
        return more == goals ? goals : until(region, more);
    }

    private int before(int goals) {
        return where(state -> branches(state).anyMatch(arc -> has(goals, arc.target())));
    }

    private Stream<Arc> branches(int state) {
        return ways(state, model.conventions.deadEnds() == Conventions.DeadEnds.REPEAT).stream();
    }

    IntStream members(int states) {
        return IntStream.range(0, model.listed).filter(state -> has(states, state));
    }

    private int where(IntPredicate test) {
        return IntStream.range(0, model.listed)
                .filter(test)
                .map(state -> 1 << state)
                .sum();
    }

    private int all() {
        return (1 << model.listed) - 1;
    }

    private int not(int states) {
        return all() & ~states;
    }

    static boolean has(int set, int member) {
        return (set >> member & 1) != 0;
    }
}
