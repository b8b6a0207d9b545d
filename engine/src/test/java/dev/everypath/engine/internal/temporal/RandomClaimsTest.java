package dev.everypath.engine.internal.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.parallel.Sharing;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Conventions.Start;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.temporal.RandomStructuresTest.Kind;
import dev.everypath.engine.internal.temporal.Reference.Step;
import dev.everypath.engine.internal.temporal.Structure.Arc;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Holds each way to search a product against one that is written out. Random automata have more choices than those of
 * short formulas, and no bound on a lasso's length hides a wrong {@code verified}.
 */
class RandomClaimsTest {
    private static final int CASES = Integer.getInteger("everypath.structures", 400) / 3;
    private static final int MOST_STATES = 8;
    private static final int MOST_PHASES = 3;

    /** An edge of the product, whose nodes are so few that a set of them is a bit mask. */
    private record Link(int from, int to, long marks, Step step) {}

    @ParameterizedTest
    @EnumSource
    void everySearchFindsAFairAcceptedRunJustIfThereIsOne(Kind kind) {
        int violated = 0;
        for (int seed = 0; seed < CASES; seed++) {
            Random random = new Random((seed + 1000L * kind.name().hashCode()) * 0x9E3779B97F4A7C15L);
            Reference reference = RandomStructuresTest.reference(random, kind, MOST_STATES);
            Structure model = reference.model();
            Automaton automaton = automaton(random);
            Goal claim = Structure.claim(automaton);
            Status expected = holds(reference, automaton) ? Status.VERIFIED : Status.VIOLATED;
            SearchOptions wide = options(SearchOrder.BFS, Budget.UNLIMITED, reference);

            assertThat(Stream.of(
                            model.check(wide, claim),
                            model.check(options(SearchOrder.DFS, Budget.UNLIMITED, reference), claim),
                            Sharing.eagerly(1, wide, pruning -> model.check(pruning, claim))))
                    .as("seed %d", seed)
                    .extracting(report -> report.property(claim.id()).status())
                    .containsOnly(expected);
            assertThat(model.check(options(SearchOrder.DFS, 1 + random.nextInt(2), reference), claim)
                            .property(claim.id())
                            .status())
                    .as("seed %d, within a depth", seed)
                    .isIn(expected, Status.INCONCLUSIVE);
            violated += expected == Status.VIOLATED ? 1 : 0;
        }
        assertThat(violated).isStrictlyBetween(0, CASES);
    }

    private static boolean holds(Reference reference, Automaton automaton) {
        List<Link> links = product(reference, automaton);
        int[] ahead = closure(links);
        int onCycle = onFairAcceptedCycles(links, reference, automaton.allMarks());
        IntPredicate hasNoRun = state -> (ahead[node(state, 0)] & onCycle) == 0;
        IntStream starts = reference.model().initial.stream().mapToInt(Integer::intValue);
        return reference.model().conventions.start() == Start.SOME
                ? starts.anyMatch(hasNoRun)
                : starts.allMatch(hasNoRun);
    }

    private static List<Link> product(Reference reference, Automaton automaton) {
        List<Link> links = new ArrayList<>();
        for (int state = 0; state < reference.model().listed; state++) {
            int letter = reference.model().label.applyAsInt(state);
            for (int phase = 0; phase < automaton.states(); phase++) {
                for (Automaton.Edge edge : automaton.edges().get(phase)) {
                    if (edge.guard().holds(proposition -> Reference.has(letter, proposition))) {
                        for (Arc arc : reference.ways(state, reference.linearDeadEndsRepeat())) {
                            links.add(new Link(
                                    node(state, phase),
                                    node(arc.target(), edge.target()),
                                    edge.marks(),
                                    new Step(state, arc)));
                        }
                    }
                }
            }
        }
        return links;
    }

    /** A fair run ends up shunning some of the actors, and may then as well take every link that it can. */
    private static int onFairAcceptedCycles(List<Link> all, Reference reference, long allMarks) {
        int nodes = 0;
        for (int shunned = 0; shunned < 1 << Reference.ACTORS; shunned++) {
            List<Link> links = enablingNoneOf(shunned, all, reference.model());
            int[] ahead = closure(links);
            for (int node : links.stream().mapToInt(Link::from).distinct().toArray()) {
                List<Link> loop = links.stream()
                        .filter(link ->
                                Reference.has(ahead[node], link.from()) && Reference.has(ahead[link.to()], node))
                        .toList();
                if (!loop.isEmpty()
                        && loop.stream().mapToLong(Link::marks).reduce(0, (a, b) -> a | b) == allMarks
                        && reference.isFair(loop.stream().map(Link::step).toList())) {
                    nodes |= 1 << node;
                }
            }
        }
        return nodes;
    }

    private static List<Link> enablingNoneOf(int actors, List<Link> links, Structure model) {
        return links.stream()
                .filter(link -> model.arcs.apply(link.step().source()).stream()
                        .noneMatch(arc -> arc.actor() != Structure.NOBODY && Reference.has(actors, arc.actor())))
                .toList();
    }

    /** For each node, those that it reaches, itself included. */
    private static int[] closure(List<Link> links) {
        int[] ahead = IntStream.range(0, MOST_STATES * MOST_PHASES)
                .map(node -> 1 << node)
                .toArray();
        for (int round = 0; round < ahead.length; round++) {
            links.forEach(link -> ahead[link.from()] |= ahead[link.to()]);
        }
        return ahead;
    }

    private static int node(int state, int phase) {
        return state * MOST_PHASES + phase;
    }

    private static Automaton automaton(Random random) {
        int phases = 1 + random.nextInt(MOST_PHASES);
        int marks = random.nextInt(3);
        return new Automaton(
                Stream.generate(() -> Stream.generate(() -> new Automaton.Edge(
                                        guard(random), random.nextInt(phases), random.nextInt(1 << marks)))
                                .limit(1 + random.nextInt(3))
                                .toList())
                        .limit(phases)
                        .toList(),
                marks);
    }

    private static Formula guard(Random random) {
        Formula atom = Formula.atom(random.nextInt(Structure.PROPOSITIONS));
        return random.nextInt(5) == 0 ? Formula.TRUE : random.nextBoolean() ? atom : atom.negated();
    }

    private static SearchOptions options(SearchOrder order, long depth, Reference reference) {
        Budget budget = new Budget(Budget.UNLIMITED, depth, Budget.UNLIMITED, Budget.UNLIMITED);
        return new SearchOptions(order, budget, false, false, 1, false, reference.imposed(), false);
    }
}
