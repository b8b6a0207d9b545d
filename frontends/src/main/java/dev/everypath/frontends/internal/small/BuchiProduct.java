package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Definition;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.ModelOutline;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.engine.internal.space.Value;
import dev.everypath.frontends.internal.explicit.Graph;
import dev.everypath.frontends.internal.explicit.NameTable;
import dev.everypath.frontends.internal.explicit.NumberedModel;
import dev.everypath.frontends.internal.explicit.Quantity;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Two Büchi automata that read one word in step. A run is fair if each accepts infinitely often, so their intersection
 * is empty exactly if every fair run satisfies {@code false}. A state holds the first one's in its high half.
 */
final class BuchiProduct extends NumberedModel {
    /** An automaton whose actions are its letters. */
    record Factor(Graph graph, BitSet accepting) {}

    private static final String FIRST = "first";
    private static final String SECOND = "second";
    private static final String FIRST_ACCEPTS = "accepting1";
    private static final String SECOND_ACCEPTS = "accepting2";

    private final Source source;
    private final Graph first;
    private final Graph second;
    private final Quantity firstAccepts;
    private final Quantity secondAccepts;

    BuchiProduct(Source source, Factor first, Factor second) {
        this.source = source;
        this.first = first.graph();
        this.second = second.graph();
        this.firstAccepts = state -> first.accepting().get(firstOf(state)) ? 1 : 0;
        this.secondAccepts = state -> second.accepting().get(secondOf(state)) ? 1 : 0;
    }

    @Override
    public ModelInfo info() {
        return new ModelInfo(
                source.baseName(), List.of(new ModelInfo.Input("buchi", source.path(), source.sha256())), 1, 2);
    }

    @Override
    public List<Goal> goals() {
        Temporal never = new Temporal.Stated(Formula.FALSE, List.of(), List.of());
        return List.of(Goal.temporal("empty", Goal.Kind.LTL, "no word is accepted by both automata", never));
    }

    @Override
    public Conventions conventions() {
        List<Proposition> accepting =
                List.of(new Proposition(FIRST_ACCEPTS, firstAccepts), new Proposition(SECOND_ACCEPTS, secondAccepts));
        return new Conventions(Conventions.DeadEnds.IGNORED, Conventions.Start.EVERY_IF_ANY, false, accepting);
    }

    @Override
    public Definition definition() {
        int[] inFirst = first.firstLinesOfActions();
        int[] inSecond = second.firstLinesOfActions();
        return new ModelOutline(
                List.of(
                        new ModelOutline.Slot(FIRST, "state", Spelling.list(first.states())),
                        new ModelOutline.Slot(SECOND, "state", Spelling.list(second.states()))),
                List.of(),
                IntStream.range(0, inFirst.length)
                        .mapToObj(letter -> new ModelOutline.Operation(
                                first.actions().get(letter),
                                List.of(),
                                origin(inFirst[letter] > 0 ? inFirst[letter] : inSecond[letter])))
                        .toList());
    }

    @Override
    protected LongStream initialStates() {
        return first.initialStates()
                .asLongStream()
                .flatMap(left -> second.initialStates().mapToLong(right -> pair((int) left, right)));
    }

    @Override
    protected List<StepLabel> actions() {
        return first.actions().stream()
                .map(letter -> new StepLabel("", letter, null))
                .toList();
    }

    @Override
    protected List<Edge> edges(long state) {
        List<Edge> edges = new ArrayList<>();
        for (int left = first.firstEdge(firstOf(state)); left < first.edgesEnd(firstOf(state)); left++) {
            for (int right = second.firstEdge(secondOf(state)); right < second.edgesEnd(secondOf(state)); right++) {
                if (first.action(left) == second.action(right)) {
                    StepLabel letter =
                            new StepLabel("", first.actions().get(first.action(left)), origin(first.line(left)));
                    edges.add(new Edge(letter, pair(first.target(left), second.target(right))));
                }
            }
        }
        return edges;
    }

    /** Merges the two lists of edges, which are ordered by letter. */
    @Override
    protected void addSuccessors(long state, Successors out, @Nullable Credits credits) {
        int from = second.firstEdge(secondOf(state));
        int end = second.edgesEnd(secondOf(state));
        for (int left = first.firstEdge(firstOf(state)); left < first.edgesEnd(firstOf(state)); left++) {
            int letter = first.action(left);
            while (from < end && second.action(from) < letter) {
                from++;
            }
            for (int right = from; right < end && second.action(right) == letter; right++) {
                add(pair(first.target(left), second.target(right)), out);
                out.fired(letter);
            }
        }
    }

    @Override
    protected String name(long state) {
        return "(" + first.states().get(firstOf(state)) + ", " + second.states().get(secondOf(state)) + ")";
    }

    @Override
    protected Map<String, Value> variables(long state) {
        Map<String, Value> variables = new LinkedHashMap<>();
        variables.put(FIRST, Value.of(first.states().get(firstOf(state))));
        variables.put(SECOND, Value.of(second.states().get(secondOf(state))));
        variables.put(FIRST_ACCEPTS, Value.of(firstAccepts.in(state) != 0));
        variables.put(SECOND_ACCEPTS, Value.of(secondAccepts.in(state) != 0));
        return variables;
    }

    @Override
    protected Optional<Quantity> meaning(String name) {
        int inFirst = stateCalled(name, FIRST, first);
        int inSecond = stateCalled(name, SECOND, second);
        if (inFirst != NameTable.UNKNOWN) {
            return Optional.of(state -> firstOf(state) == inFirst ? 1 : 0);
        } else if (inSecond != NameTable.UNKNOWN) {
            return Optional.of(state -> secondOf(state) == inSecond ? 1 : 0);
        }
        return Optional.ofNullable(Map.of(FIRST_ACCEPTS, firstAccepts, SECOND_ACCEPTS, secondAccepts)
                .get(name));
    }

    @Override
    protected String explainUnknown(String name) {
        return "there is no '" + name + "'; a condition on two automata can use accepting1, accepting2, first.STATE and"
                + " second.STATE";
    }

    private static int stateCalled(String name, String owner, Graph automaton) {
        return name.startsWith(owner + ".")
                ? automaton.states().find(name.substring(owner.length() + 1))
                : NameTable.UNKNOWN;
    }

    private Origin origin(int line) {
        return new Origin(source.path(), line, "");
    }

    private static long pair(int first, int second) {
        return (long) first << 32 | second;
    }

    private static int firstOf(long state) {
        return (int) (state >> 32);
    }

    private static int secondOf(long state) {
        return (int) state;
    }
}
