package dev.everypath.frontends.internal.explicit;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Definition;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.ModelOutline;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Value;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A graph as something to check. It has no properties of its own. */
public class GraphModel extends NumberedModel {
    /** The ways in which the formats differ on what a graph's names mean. */
    public enum Trait {
        STATES_ARE_PROPOSITIONS,
        UNKNOWN_IS_FALSE,
        ACTIONS_ARE_ACTORS
    }

    private final Graph graph;
    private final ModelInfo info;
    private final Conventions conventions;
    private final Set<Trait> traits;
    private final boolean hasActors;

    public GraphModel(
            Graph graph, String name, List<ModelInfo.Input> inputs, Conventions conventions, Set<Trait> traits) {
        this.graph = graph;
        this.info = new ModelInfo(name, inputs, 1, 1);
        this.conventions = conventions;
        this.traits = traits;
        this.hasActors = traits.contains(Trait.ACTIONS_ARE_ACTORS);
    }

    public Graph graph() {
        return graph;
    }

    @Override
    public ModelInfo info() {
        return info;
    }

    @Override
    public List<Goal> goals() {
        return List.of();
    }

    @Override
    public Conventions conventions() {
        return conventions;
    }

    @Override
    public List<String> warnings() {
        return graph.initialStates().findAny().isEmpty()
                ? List.of("no state is initial, so every formula fails")
                : List.of();
    }

    @Override
    public Definition definition() {
        List<ModelOutline.Slot> variables = List.of(
                new ModelOutline.Slot("state", "name", Spelling.list(graph.states())),
                new ModelOutline.Slot("labels", "set", Spelling.list(graph.propositions())));
        int[] lines = graph.firstLinesOfActions();
        return new ModelOutline(
                variables,
                graph.initialStates()
                        .mapToObj(state -> operation(name(state), 0))
                        .toList(),
                IntStream.range(0, lines.length)
                        .mapToObj(action -> operation(graph.actions().get(action), lines[action]))
                        .toList());
    }

    /** Where a proposition is true, or any that a pattern matches; empty if the graph knows no such proposition. */
    public Optional<Quantity> proposition(String pattern) {
        BitSet labels = numbers(graph.propositions(), pattern);
        BitSet states =
                traits.contains(Trait.STATES_ARE_PROPOSITIONS) ? numbers(graph.states(), pattern) : new BitSet();
        if (labels.isEmpty() && states.isEmpty()) {
            return Optional.empty();
        }
        states.or(graph.labelledWith(labels));
        return Optional.of(Quantity.memberOf(states));
    }

    @Override
    public String explainUnknown(String name) {
        boolean statesCount = traits.contains(Trait.STATES_ARE_PROPOSITIONS);
        String consequence = unknownIsFalse() ? ", so it is false everywhere" : "";
        if (new NamePattern(name).hasWildcard()) {
            return "the pattern '" + name + "' matches no proposition" + consequence;
        }
        String unknown = "there is no proposition '" + name + "'" + consequence;
        if (graph.actions().find(name) != NameTable.UNKNOWN) {
            return unknown + "; it is an action, and actions are not propositions";
        } else if (graph.states().find(name) != NameTable.UNKNOWN) {
            return unknown + "; in this format, the name of a state is not a proposition";
        }
        String hint = Spelling.didYouMean(name, graph.propositions());
        if (hint.isEmpty() && statesCount) {
            hint = Spelling.didYouMean(name, graph.states());
        }
        if (hint.isEmpty() && !graph.propositions().isEmpty()) {
            hint = "; the model has " + Spelling.list(graph.propositions())
                    + (statesCount ? ", and the names of its states" : "");
        }
        return unknown + hint;
    }

    @Override
    public boolean unknownIsFalse() {
        return traits.contains(Trait.UNKNOWN_IS_FALSE);
    }

    @Override
    protected Optional<Quantity> meaning(String name) {
        Quantity deadEnd = state -> graph.isDeadEnd((int) state) ? 1 : 0;
        return proposition(name).or(() -> name.equals("deadlock") ? Optional.of(deadEnd) : Optional.empty());
    }

    @Override
    protected LongStream initialStates() {
        return graph.initialStates().asLongStream();
    }

    @Override
    protected LongStream listedStates() {
        return LongStream.range(0, graph.states().size());
    }

    @Override
    protected List<StepLabel> actions() {
        return graph.actions().stream()
                .map(name -> new StepLabel("", name, null))
                .toList();
    }

    @Override
    protected List<Edge> edges(long state) {
        List<Edge> edges = new ArrayList<>();
        for (int edge = graph.firstEdge((int) state); edge < graph.edgesEnd((int) state); edge++) {
            int target = graph.target(edge);
            String command = graph.actions().isEmpty()
                    ? "to " + name(target)
                    : graph.actions().get(graph.action(edge));
            List<Actor> actors = hasActors ? List.of(new Actor(graph.action(edge), command, false)) : List.of();
            Origin origin = graph.line(edge) == 0 ? null : origin(graph.line(edge));
            edges.add(new Edge(new StepLabel("", command, origin), target, actors, null));
        }
        return edges;
    }

    @Override
    protected void addSuccessors(long state, Successors out, @Nullable Credits credits) {
        for (int edge = graph.firstEdge((int) state); edge < graph.edgesEnd((int) state); edge++) {
            int start = out.end();
            add(graph.target(edge), out);
            if (!graph.actions().isEmpty()) {
                out.fired(graph.action(edge));
            }
            if (credits != null && hasActors) {
                credits.credit(graph.action(edge), false, start, out.end());
            }
        }
    }

    @Override
    protected String name(long state) {
        return graph.states().get((int) state);
    }

    @Override
    protected Map<String, Value> variables(long state) {
        Map<String, Value> variables = new LinkedHashMap<>();
        variables.put("state", Value.of(name(state)));
        if (!graph.propositions().isEmpty()) {
            variables.put("labels", Value.of("{" + String.join(", ", graph.labels((int) state)) + "}"));
        }
        return variables;
    }

    /** A name stands for itself where the table has it, even if it holds a wildcard. */
    private static BitSet numbers(NameTable names, String pattern) {
        BitSet numbers = new BitSet();
        int exact = names.find(pattern);
        if (exact != NameTable.UNKNOWN) {
            numbers.set(exact);
        } else if (new NamePattern(pattern).hasWildcard()) {
            numbers.or(new NamePattern(pattern).select(names));
        }
        return numbers;
    }

    private ModelOutline.Operation operation(String name, int line) {
        return new ModelOutline.Operation(name, List.of(), origin(line));
    }

    private Origin origin(int line) {
        return new Origin(
                info.inputs().isEmpty() ? info.name() : info.inputs().get(0).path(), line, "");
    }
}
