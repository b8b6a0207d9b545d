package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.search.BrokenModel;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.store.StoreFull;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a fair run that the watcher accepts: a lasso, or a finite run to a final node. Use an instance once.
 *
 * <p>It first looks in a ball around the starts, breadth first, where any run is short. If the product is larger, a
 * depth-first search takes over and stops at its first core; the ball then grows once more, for a shorter run.
 *
 * <p>Those use one thread. So a long search gives most of its time to a {@link Survey} on all workers, which expands
 * the states ahead of it, and mostly ends it with a proof that there is no run.
 */
public final class RunSearch {
    private static final long FIRST_BALL = 1 << 14;
    private static final long PATIENCE = 1 << 18;
    private static final int BALL_GROWTH = 4;
    private static final int LASSOS_COMPARED = 16;

    private static final int CHECKPOINTS_BEFORE_THE_SURVEY = 16;

    /** For each worker, at each checkpoint of the depth-first search. */
    private static final int NODES_SURVEYED = 1 << 14;

    /** Unwinds the search when the survey has shown whether there is a run. */
    private static final class Settled extends RuntimeException {
        final boolean hasFinalNode;

        Settled(boolean hasFinalNode) {
            super(null, null, false, false);
            this.hasFinalNode = hasFinalNode;
        }
    }

    private final Product product;
    private final SearchOrder order;
    private final long maxDepth;
    private final boolean surveys;
    private final Runnable checkpoint;
    private final Sweep ball;
    private volatile @Nullable Components dive;
    private @Nullable Survey survey;
    private @Nullable Extent surveyed;
    private long checkpoints;
    private boolean cutByDepth;

    /** The checkpoint may throw to give up on a graph that has no end. */
    public RunSearch(Product product, SearchOrder order, Budget budget, Runnable checkpoint) {
        this.product = product;
        this.maxDepth = budget.depth();
        this.order = maxDepth == Budget.UNLIMITED ? order : SearchOrder.BFS;
        // How far a budget goes must not depend on the workers.
        this.surveys = order != SearchOrder.DFS && maxDepth == Budget.UNLIMITED && budget.states() == Budget.UNLIMITED;
        this.checkpoint = checkpoint;
        this.ball = new Sweep(product);
    }

    /** Empty if there is no such run from any of these states, as far as the depth and the model's bounds allow. */
    public Optional<Course> find(int[] states) {
        long[] starts =
                Arrays.stream(states).mapToLong(state -> Product.node(state, 0)).toArray();
        try {
            ball.restart(starts);
            if (surveys && product.watcher instanceof AutomatonWatcher watcher) {
                survey = new Survey(product, watcher, starts);
            }
            if (product.graph.pace().isEager()) {
                survey(FIRST_BALL);
            }
            return order == SearchOrder.BFS ? breadthFirst() : depthFirst(starts);
        } catch (Settled settled) {
            return settled.hasFinalNode ? Optional.of(growBall(Long.MAX_VALUE).orElseThrow()) : Optional.empty();
        } finally {
            endSurvey();
            ball.release();
        }
    }

    public boolean wasCutByDepth() {
        return cutByDepth;
    }

    /** While the search runs, the figures may be a moment old. */
    public Extent extent() {
        if (surveyed != null) {
            return surveyed;
        }
        Components deep = dive;
        return deep != null && deep.extent().nodes() >= ball.extent().nodes() ? deep.extent() : ball.extent();
    }

    private Optional<Course> breadthFirst() {
        for (long size = FIRST_BALL; ; size *= BALL_GROWTH) {
            Optional<Course> run = growBall(size);
            if (run.isPresent() || !ball.hasNext() || cutByDepth) {
                return run;
            }
            checkpoint.run();
            survey(size * BALL_GROWTH);
        }
    }

    /** A survey is only a short cut, so the search goes on without one that fails. */
    private void survey(long nodes) {
        try {
            if (survey != null) {
                advance(survey, nodes);
            }
        } catch (BrokenModel | StoreFull obstacle) {
            note(obstacle);
            endSurvey();
        }
    }

    private void advance(Survey running, long nodes) {
        running.advance(nodes);
        if (running.metFinalNode() || running.isComplete()) {
            Extent whole = running.extent();
            boolean isSettled = running.metFinalNode() || running.provesEmpty();
            endSurvey();
            if (isSettled) {
                surveyed = running.metFinalNode() ? null : whole;
                throw new Settled(running.metFinalNode());
            }
        }
    }

    private void endSurvey() {
        if (survey != null) {
            survey.release();
            survey = null;
        }
    }

    private Optional<Course> depthFirst(long[] starts) {
        if (order == SearchOrder.AUTO) {
            Optional<Course> near = growBall(FIRST_BALL);
            if (near.isPresent() || !ball.hasNext()) {
                return near;
            }
        }
        Optional<Course> far;
        try {
            far = dive(starts);
        } catch (StoreFull | Halt | BrokenModel obstacle) {
            note(obstacle);
            return Optional.of(nearRun().orElseThrow(() -> obstacle));
        }
        return far.map(
                run -> nearRun().filter(near -> near.steps() <= run.steps()).orElse(run));
    }

    /** What a larger ball shows, if it can be had. */
    private Optional<Course> nearRun() {
        try {
            return order == SearchOrder.AUTO ? growBall(PATIENCE) : Optional.empty();
        } catch (StoreFull | Halt | BrokenModel obstacle) {
            note(obstacle);
            return Optional.empty();
        }
    }

    /** A run that is found all the same stands, and the model is invalid too. */
    private void note(RuntimeException obstacle) {
        if (obstacle instanceof BrokenModel broken) {
            product.graph.postpone(broken);
        }
    }

    private Optional<Course> growBall(long size) {
        try {
            while (ball.hasNext() && ball.next() < size) {
                if (ball.depth() > maxDepth) {
                    cutByDepth = true;
                    break;
                } else if (!ball.advance(node -> true)) {
                    Course course = ball.courseTo(ball.next());
                    course.markShortest();
                    return Optional.of(course);
                }
            }
        } catch (StoreFull | BrokenModel obstacle) {
            note(obstacle);
            return Optional.of(lassoInBall().orElseThrow(() -> obstacle));
        }
        return lassoInBall();
    }

    private Optional<Course> lassoInBall() {
        Components components = Components.confined(product);
        Cores cores = new Cores(product);
        try {
            for (long row = 0; row < ball.next(); row++) {
                components.admit(ball.node(row));
            }
            int tries = ball.next() <= FIRST_BALL ? LASSOS_COMPARED : 1;
            List<Course> lassos = new ArrayList<>();
            for (long row = 0; row < ball.next() && lassos.size() < tries; row++) {
                components.search(ball.node(row), cores::noteAllIn);
                if (cores.contains(ball.node(row))) {
                    lassos.add(Loop.close(product, cores, ball.courseTo(row), ball.node(row)));
                }
            }
            return lassos.stream().min(Comparator.comparingInt(Course::steps));
        } finally {
            components.release();
            cores.release();
        }
    }

    private Optional<Course> dive(long[] starts) {
        Components components = Components.exploring(product, () -> {
            product.graph.brake().haltIfRequested();
            checkpoint.run();
            if (++checkpoints > CHECKPOINTS_BEFORE_THE_SURVEY) {
                survey((long) NODES_SURVEYED * product.graph.crew().size());
            }
        });
        Cores cores = new Cores(product);
        dive = components;
        try {
            for (long start : starts) {
                if (components.search(start, cores::findIn)) {
                    return Optional.of(runThrough(components, cores, starts));
                }
            }
            return Optional.empty();
        } finally {
            components.release();
            cores.release();
        }
    }

    /** The best way, over the nodes that are known, to what the depth-first search has found. */
    private Course runThrough(Components components, Cores cores, long[] starts) {
        OptionalLong finalNode = components.finalNode();
        Sweep sweep = new Sweep(product);
        try {
            sweep.restart(Arrays.stream(starts).filter(components::hasVisited).toArray());
            long row = sweep.find(
                    node -> components.hasVisited(node) || ball.hasVisited(node),
                    node -> finalNode.isPresent() ? node == finalNode.getAsLong() : cores.contains(node));
            Course stem = sweep.courseTo(row);
            return finalNode.isPresent() ? stem : Loop.close(product, cores, stem, sweep.node(row));
        } finally {
            sweep.release();
        }
    }
}
