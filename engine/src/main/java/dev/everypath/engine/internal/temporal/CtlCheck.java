package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.temporal.ctl.Demonstration;
import dev.everypath.engine.internal.temporal.ctl.Labelling;
import dev.everypath.engine.internal.temporal.cycles.Course;
import dev.everypath.engine.internal.temporal.cycles.Extent;
import dev.everypath.engine.internal.temporal.graph.Labels;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Decides a CTL formula on the whole graph. Throws {@link Halt} if it cannot tell. */
final class CtlCheck {
    private final Inquiry inquiry;
    private final Workspace workspace;
    private final StateGraph graph;
    private final Labels labels;
    private final Formula formula;

    CtlCheck(Inquiry inquiry, Workspace workspace, Labels labels) {
        this.inquiry = inquiry;
        this.workspace = workspace;
        this.graph = workspace.graph;
        this.labels = labels;
        this.formula = inquiry.formula().orElseThrow();
    }

    Answer decide(boolean namesSatisfying) {
        try {
            workspace.finishGraph();
        } finally {
            inquiry.extent = new Extent(graph.reachableStates(), graph.transitions(), graph.depth());
        }
        if (namesSatisfying) {
            graph.addListedStates();
        }
        try {
            return label(namesSatisfying);
        } catch (Halt halt) {
            throw halt.stop() == Stop.MODEL_BOUNDS ? halt : halt.during("while the states were being labelled");
        }
    }

    private Answer label(boolean namesSatisfying) {
        Labelling labelling = new Labelling(graph, labels, workspace.predecessors, workspace.fairnessSets);
        if (namesSatisfying) {
            name(labelling.where(formula, true));
        }
        // One initial state with this value settles the matter; for the other value it takes all of them.
        boolean decisive = graph.conventions().start() == Conventions.Start.SOME;
        int[] settling = initialStatesIn(labelling.where(formula, decisive));
        if (settling.length > 0) {
            return demonstrate(labelling, decisive, settling);
        }
        int[] others = initialStatesIn(labelling.where(formula, !decisive));
        if (others.length < graph.initialStates()) {
            throw new Halt(Stop.MODEL_BOUNDS);
        } else if (others.length == 0) {
            inquiry.witnessNote = "the model has no initial state";
            return Answer.fromSearch(!decisive);
        }
        return demonstrate(labelling, !decisive, others);
    }

    private int[] initialStatesIn(BitSet states) {
        return states.get(0, graph.initialStates()).stream().toArray();
    }

    private void name(BitSet states) {
        if (graph.size() > 0 && graph.decode(0).name().isEmpty()) {
            inquiry.warn("the states that satisfy '" + inquiry.goal.id() + "' are not listed, as they have no names");
        } else {
            inquiry.satisfying = states.stream()
                    .mapToObj(state -> graph.decode(state).name().orElseThrow())
                    .toList();
        }
    }

    private Answer demonstrate(Labelling labelling, boolean value, int[] starts) {
        Demonstration demonstration = new Demonstration(graph, labelling, formula, value, starts);
        List<Demonstration.Milestone> milestones = demonstration.milestones();
        boolean showsPath = milestones.stream().anyMatch(Demonstration.Milestone::isShown);
        boolean singlesOutStart = !value && (milestones.isEmpty() || graph.initialStates() > 1);
        if (!showsPath && !singlesOutStart) {
            inquiry.witnessNote = milestones.isEmpty()
                    ? "the start alone decides it"
                    : "the verdict is about every path from the start, so no one run can show it";
            return Answer.fromSearch(value);
        }
        List<Trace.Remark> remarks = milestones.stream()
                .filter(milestone -> !milestone.isShown() || !milestone.part().equals(formula))
                .map(this::remark)
                .toList();
        Course course = demonstration.course();
        return new Answer(value, Optional.of(new CourseReplay(workspace, labels, course).replay(remarks)), false);
    }

    private Trace.Remark remark(Demonstration.Milestone milestone) {
        String fact = inquiry.temporal.write(milestone.part()) + (milestone.value() ? " holds" : " does not hold");
        return new Trace.Remark(
                milestone.steps(),
                fact + (milestone.isShown() ? " here, as the run goes on to show" : " here, whichever path follows"));
    }
}
