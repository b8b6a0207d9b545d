package dev.everypath.engine.internal.temporal.ctl;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.temporal.cycles.Course;
import dev.everypath.engine.internal.temporal.cycles.Regions;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The run that shows why a CTL formula has its value. It goes on through nested operators, as far as one run can. */
public final class Demonstration {
    /**
     * A part of the formula has a value after so many steps.
     *
     * @param isShown whether the rest of the run shows that; if not, it speaks of every path from there
     */
    public record Milestone(int steps, Formula part, boolean value, boolean isShown) {}

    private record Fact(Formula formula, boolean value) {}

    private final StateGraph graph;
    private final Labelling labelling;
    private final List<Milestone> milestones = new ArrayList<>();

    /** Until the run has a step, it may start at any of these. */
    private int[] starts;

    private Course course;

    /** The formula must surely have the value in each of the states {@code starts}, of which there is at least one. */
    public Demonstration(StateGraph graph, Labelling labelling, Formula formula, boolean value, int[] starts) {
        this.graph = graph;
        this.labelling = labelling;
        this.starts = starts.clone();
        this.course = new Course(starts[0]);
        show(new Fact(formula, value));
    }

    public Course course() {
        return course;
    }

    public List<Milestone> milestones() {
        return List.copyOf(milestones);
    }

    private void show(Fact fact) {
        Formula formula = fact.formula();
        if (formula.isPropositional()) {
            return;
        }
        switch (formula.op()) {
            case NOT -> show(new Fact(formula.first(), !fact.value()));
            case SOME_PATH, EVERY_PATH -> showQuantified(fact);
            default -> {
                starts = new int[] {course.last()};
                mostTelling(fact).ifPresent(this::show);
            }
        }
    }

    private void showQuantified(Fact fact) {
        PathQuestion question = PathQuestion.of(fact.formula());
        boolean hasPath = question.answer() == fact.value();
        milestones.add(new Milestone(course.steps(), fact.formula(), fact.value(), hasPath));
        if (!hasPath) {
            return;
        }
        BitSet hold = labelling.where(question.hold(), true);
        BitSet ends = labelling.ends(question);
        Regions regions = labelling.regions();
        extend(
                question.shape() == PathQuestion.Shape.NEXT
                        ? stepInto(ends)
                        : regions.path(starts, hold, ends)
                                .or(() -> regions.lasso(starts, hold))
                                .orElseThrow());
        if (course.loopStart().isEmpty() && isSo(new Fact(question.goal(), true))) {
            show(new Fact(question.goal(), true));
        }
    }

    private Course stepInto(BitSet goals) {
        int state = starts[0];
        Course step = new Course(state);
        long edge = graph.firstEdge(state);
        while (!goals.get(graph.target(edge))) {
            edge++;
        }
        step.add(graph.target(edge), graph.team(edge));
        return step;
    }

    private void extend(Course rest) {
        if (course.steps() == 0) {
            course = rest;
        } else {
            course.append(rest);
        }
        starts = new int[] {course.last()};
    }

    /** Of the operands that give a Boolean operator its value here, the one that is best to go on with, if any is. */
    private Optional<Fact> mostTelling(Fact fact) {
        Formula formula = fact.formula();
        boolean value = fact.value();
        Stream<Fact> candidates = switch (formula.op()) {
            case IMPLIES -> Stream.of(new Fact(formula.second(), value), new Fact(formula.first(), !value));
            case IFF ->
                formula.operands().stream().flatMap(part -> Stream.of(new Fact(part, true), new Fact(part, false)));
            default -> formula.operands().stream().map(part -> new Fact(part, value));
        };
        List<Fact> reasons = candidates.filter(this::isSo).toList();
        boolean oneIsEnough = formula.op() != Formula.Op.IFF && value == (formula.op() != Formula.Op.AND);
        if (oneIsEnough && reasons.stream().anyMatch(reason -> reason.formula().isPropositional())) {
            return Optional.empty();
        }
        return reasons.stream()
                .filter(reason -> !reason.formula().isPropositional())
                .min(Comparator.comparing(reason -> !mayHavePath(reason.formula(), reason.value())));
    }

    private static boolean mayHavePath(Formula formula, boolean value) {
        return switch (formula.op()) {
            case SOME_PATH -> value;
            case EVERY_PATH -> !value;
            case NOT -> mayHavePath(formula.first(), !value);
            case IMPLIES -> mayHavePath(formula.first(), !value) || mayHavePath(formula.second(), value);
            case IFF -> !formula.isPropositional();
            default -> formula.operands().stream().anyMatch(part -> mayHavePath(part, value));
        };
    }

    private boolean isSo(Fact fact) {
        return labelling.where(fact.formula(), fact.value()).get(course.last());
    }
}
