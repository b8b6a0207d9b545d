package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Definition;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.ModelOutline;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Value;
import dev.everypath.frontends.internal.explicit.NumberedModel;
import dev.everypath.frontends.internal.explicit.Quantity;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A Kripke structure whose states are integers, and whose rules compute the successors modulo a cap. */
final class KripkeModel extends NumberedModel {
    /** An expression, with its text and its place. */
    record Written(Quantity value, String text, Origin origin) {}

    /** Where the guard is true, each of the targets gives a successor. */
    record Rule(Written guard, List<Written> targets) {}

    private final Source source;
    private final long cap;
    private final Goal spec;
    private final List<Long> initial;
    private final List<Proposition> fairnessSets;
    private final List<Rule> rules;

    KripkeModel(
            Source source, long cap, Goal spec, List<Long> initial, List<Proposition> fairnessSets, List<Rule> rules) {
        this.source = source;
        this.cap = cap;
        this.spec = spec;
        this.initial = initial;
        this.fairnessSets = fairnessSets;
        this.rules = rules;
    }

    @Override
    public ModelInfo info() {
        return new ModelInfo(
                source.baseName(), List.of(new ModelInfo.Input("kripke", source.path(), source.sha256())), 1, 1);
    }

    @Override
    public List<Goal> goals() {
        return List.of(spec);
    }

    @Override
    public Conventions conventions() {
        return new Conventions(Conventions.DeadEnds.IGNORED, Conventions.Start.EVERY_IF_ANY, false, fairnessSets);
    }

    @Override
    public Definition definition() {
        Origin file = new Origin(source.path(), 0, "");
        List<ModelOutline.Operation> actions = actions().stream()
                .map(step ->
                        new ModelOutline.Operation(step.command(), List.of(), Objects.requireNonNull(step.origin())))
                .toList();
        return new ModelOutline(
                List.of(new ModelOutline.Slot("s", "integer", "after a step, a remainder by N = " + cap)),
                initialStates()
                        .mapToObj(state -> new ModelOutline.Operation(name(state), List.of(), file))
                        .toList(),
                actions);
    }

    @Override
    public List<String> warnings() {
        return initial.isEmpty() ? List.of("no state is initial, so every formula holds") : List.of();
    }

    @Override
    protected boolean canFail() {
        return true;
    }

    @Override
    protected LongStream initialStates() {
        return initial.stream().mapToLong(Long::longValue).distinct();
    }

    @Override
    protected List<StepLabel> actions() {
        List<StepLabel> steps = new ArrayList<>();
        for (Rule rule : rules) {
            for (Written target : rule.targets()) {
                steps.add(new StepLabel(
                        "", "in " + rule.guard().text() + ", " + label(target).command(), target.origin()));
            }
        }
        return steps;
    }

    @Override
    protected List<Edge> edges(long state) {
        List<Edge> edges = new ArrayList<>();
        for (Rule rule : rules) {
            Written guard = rule.guard();
            try {
                if (guard.value().in(state) != 0) {
                    rule.targets().forEach(target -> edges.add(edge(state, target)));
                }
            } catch (ModelFault failed) {
                edges.add(new Edge(
                        new StepLabel("", "test " + guard.text(), guard.origin()), state, List.of(), failed.fault()));
            }
        }
        return edges;
    }

    private Edge edge(long state, Written target) {
        try {
            return new Edge(label(target), target.value().in(state) % cap);
        } catch (ModelFault failed) {
            return new Edge(label(target), state, List.of(), failed.fault());
        }
    }

    private static StepLabel label(Written target) {
        return new StepLabel("", "to " + target.text(), target.origin());
    }

    @Override
    protected void addSuccessors(long state, Successors out, @Nullable Credits credits) {
        int firstAction = 0;
        for (int i = 0; i < rules.size(); i++) {
            List<Written> targets = rules.get(i).targets();
            if (rules.get(i).guard().value().in(state) != 0) {
                for (int j = 0; j < targets.size(); j++) {
                    add(targets.get(j).value().in(state) % cap, out);
                    out.fired(firstAction + j);
                }
            }
            firstAction += targets.size();
        }
    }

    @Override
    protected String name(long state) {
        return Long.toString(state);
    }

    @Override
    protected Map<String, Value> variables(long state) {
        return Map.of("s", Value.of(state));
    }

    @Override
    protected Optional<Quantity> meaning(String name) {
        return switch (name) {
            case "s" -> Optional.of(state -> state);
            case "N" -> Optional.of(state -> cap);
            default -> Optional.empty();
        };
    }

    @Override
    protected String explainUnknown(String name) {
        return "there is no '" + name + "'; a condition on this model can use the state s and the cap N";
    }
}
