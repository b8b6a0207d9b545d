package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.search.Replay;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.temporal.cycles.Course;
import dev.everypath.engine.internal.temporal.graph.Labels;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import dev.everypath.engine.internal.temporal.graph.Teams;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks a course again on the plain path: each step, who takes it, each proposition, and the fairness of the loop. */
final class CourseReplay {
    private final StateGraph graph;
    private final Labels labels;
    private final @Nullable Labels fairnessSets;
    private final Course course;
    private final Replay replay;
    private final boolean keepsEveryOrder;
    private final Turnout turnout = new Turnout();
    private final BitSet setsMet = new BitSet();
    private boolean endsInDeadEnd;

    CourseReplay(Workspace workspace, Labels labels, Course course) {
        this.graph = workspace.graph;
        this.labels = labels;
        this.fairnessSets = workspace.fairnessSets;
        this.course = course;
        this.replay = graph.replayFrom(course.state(0));
        this.keepsEveryOrder = replay.space().keepsEveryOrder();
    }

    /** The remarks count the course's steps; those of the run count what a reader sees, which may be more. */
    Trace replay(List<Trace.Remark> remarks) {
        int loopStart = course.loopStart().orElse(course.steps());
        int length = course.steps() - loopStart;
        List<Integer> shownBefore = new ArrayList<>(List.of(0));
        List<PlainState> lap = new ArrayList<>();
        arriveAt(0);
        for (int step = 0; step < course.steps(); step++) {
            if (step >= loopStart) {
                lap.add(replay.unreducedState());
            }
            take(step, step >= loopStart);
            shownBefore.add(replay.stepCount());
        }
        // In a reduced space the loop may close on other values of dead variables. It then starts that much later.
        int delay = 0;
        while (delay < length && !lap.get(delay).equals(replay.unreducedState())) {
            take(loopStart + delay++, true);
            shownBefore.add(replay.stepCount());
        }
        int shownLoopStart = shownBefore.get(loopStart + delay);
        Trace walked = replay.trace();
        return new Trace(
                walked.start(),
                walked.first(),
                walked.steps(),
                null,
                course.isShortest() && keepsEveryOrder && delay == 0,
                course.loopStart().isPresent() ? fairLoop(shownLoopStart) : null,
                Stream.concat(
                                remarks.stream()
                                        .map(remark ->
                                                new Trace.Remark(shownBefore.get(remark.steps()), remark.text())),
                                whyItEnds(replay.state()).map(text -> new Trace.Remark(shownLoopStart, text)).stream())
                        .toList());
    }

    private Optional<String> whyItEnds(PlainState last) {
        boolean endsPath = graph.conventions().deadEnds() == Conventions.DeadEnds.END_THE_PATH
                && course.loopStart().isEmpty()
                && graph.isDeadEnd(course.last());
        if (endsPath) {
            return Optional.of("no step is possible here, so the path ends");
        }
        return (endsInDeadEnd ? last.moves() : List.<Move>of())
                .stream()
                        .map(Move::fault)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(fault -> "a step from here fails, and leads nowhere: " + fault.describe());
    }

    private void arriveAt(int index) {
        if (!labels.plainLetter(replay.state()).equals(labels.at(course.state(index)))) {
            throw replay.diverged("a proposition gave two answers in the last state");
        }
    }

    private void take(int step, boolean isInLoop) {
        graph.brake().haltIfRequested();
        PlainState from = replay.state();
        PlainState unreduced = replay.unreducedState();
        List<Move> possible = possibleMoves(from);
        List<Move> fitting = new ArrayList<>();
        if (course.team(step) == Teams.NOBODY
                && (possible.isEmpty() || graph.conventions().stuttering())) {
            fitting.add(Move.to(unreduced, StepLabel.PAUSE).leadingTo(from));
        }
        possible.stream()
                .filter(move -> graph.teams().of(move) == course.team(step))
                .forEach(fitting::add);
        Move move = replay.moveTo(graph.decode(course.state(step + 1)), fitting);
        replay.take(move);
        endsInDeadEnd = possible.isEmpty();
        if (isInLoop) {
            for (Move part : move.unreduced()) {
                turnout.note(keepsEveryOrder ? possible : possibleMoves(unreduced), part);
                unreduced = Objects.requireNonNull(part.target());
            }
            if (fairnessSets != null) {
                setsMet.or(fairnessSets.plainLetter(from).truths());
            }
        }
        arriveAt(step + 1);
    }

    private static List<Move> possibleMoves(PlainState state) {
        return state.moves().stream().filter(move -> move.target() != null).toList();
    }

    private Trace.Loop fairLoop(int start) {
        if (setsMet.cardinality() != graph.conventions().fairnessSets().size()
                || !turnout.isFair(graph.teams()::strengthOf)) {
            throw replay.diverged("the loop of this run was fair once, and then was not");
        }
        return turnout.loop(start, endsInDeadEnd);
    }
}
