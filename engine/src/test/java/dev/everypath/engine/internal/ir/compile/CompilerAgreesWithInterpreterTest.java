package dev.everypath.engine.internal.ir.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.RandomPrograms;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Successors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompilerAgreesWithInterpreterTest {
    private static final int PROGRAMS = Integer.getInteger("everypath.programs", 200);
    private static final int STATES_EACH = 120;

    @Test
    void onRandomPrograms() {
        Comparison total = new Comparison();
        for (int seed = 0; seed < PROGRAMS; seed++) {
            RandomPrograms random = new RandomPrograms(seed);
            Program program = random.program();
            boolean scouts = seed % 2 == 0;
            total.explore("seed " + seed, program, List.of(random.atom(), random.atom()), scouts, seed % 10 == 1);
        }
        assertThat(total.states).as("states compared").isGreaterThan(PROGRAMS * 15);
        assertThat(total.widenings).as("widenings").isGreaterThan(PROGRAMS / 5);
        assertThat(total.modelErrors).as("model errors").isGreaterThan(PROGRAMS / 10);
        assertThat(total.rendezvous).as("rendezvous").isGreaterThan(PROGRAMS / 2);
    }

    @Test
    void onAProgramThatNeedsManyMethods() {
        List<Variable> places = IntStream.range(0, 1500)
                .mapToObj(i -> Variable.scalar("p" + i, 0, Integer.MAX_VALUE, i % 500 == 0 ? 1 : 0))
                .toList();
        List<Edge> edges = new ArrayList<>();
        for (int i = 0; i < places.size(); i++) {
            edges.add(new Edge(
                    Expr.read(places.get(i)),
                    List.of(add(places.get(i), -1), add(places.get((i + 499) % places.size()), 2)),
                    0,
                    "t" + i,
                    null));
        }
        List<Expr.Read> reads = places.stream().map(Expr::read).toList();
        Expr leftDeep = Expr.constant(0);
        for (Expr read : reads.subList(0, Expr.MAX_HEIGHT / 2)) {
            leftDeep = new Expr.Binary(BinaryOp.SUBTRACT, leftDeep, read);
        }
        List<Expr> atoms = new ArrayList<>(reads);
        atoms.addAll(List.of(Expr.fold(BinaryOp.ADD, reads, 0), Expr.fold(BinaryOp.AND, reads, 1), leftDeep));
        Program net = new Program(
                places, List.of(new ProcessType("", List.of(), List.of(new Location(edges, false)))), List.of(0));

        Comparison comparison = new Comparison();
        comparison.explore("ring", net, atoms, true, false);

        assertThat(comparison.states).isEqualTo(STATES_EACH);
        assertThat(new ProgramSpace(net, atoms, Optional.empty()).encoding().newCursor())
                .isInstanceOf(CompiledCursor.class);
    }

    /** Guards come in stretches, of which some can be true while their variables are zero. */
    @Test
    void onEdgesThatArePassedOverInBatches() {
        List<Variable> cells = IntStream.range(0, 1200)
                .mapToObj(i -> Variable.scalar("v" + i, -100, 100, i % 97 == 0 ? 1 + i % 2 : 0))
                .toList();
        List<Edge> edges = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            Expr own = Expr.read(cells.get(i));
            Expr marked = new Expr.Binary(BinaryOp.GREATER_OR_EQUAL, own, Expr.constant(1));
            Expr guard = switch (i % 100 == 99 ? 3 + i / 100 % 4 : i / 100 % 3) {
                case 0 -> own;
                case 1 -> new Expr.Binary(BinaryOp.AND, marked, Expr.not(Expr.read(cells.get(0))));
                case 2 -> new Expr.Binary(BinaryOp.EQUAL, own, Expr.constant(2));
                case 3 -> new Expr.Binary(BinaryOp.EQUAL, own, Expr.constant(0));
                case 4 -> new Expr.Binary(BinaryOp.GREATER_OR_EQUAL, own, Expr.constant(0));
                case 5 -> new Expr.Binary(BinaryOp.OR, own, Expr.read(cells.get(0)));
                default -> new Expr.Binary(BinaryOp.AND, Expr.not(own), Expr.constant(1));
            };
            Variable next = cells.get((i + 131) % cells.size());
            edges.add(new Edge(guard, List.of(add(cells.get(i), -1), add(next, 1)), 0, "t" + i, null));
        }
        Program program = new Program(
                cells, List.of(new ProcessType("", List.of(), List.of(new Location(edges, false)))), List.of(0));
        Comparison comparison = new Comparison();

        comparison.explore("batches", program, List.of(), true, false);

        assertThat(comparison.states).isEqualTo(STATES_EACH);
    }

    private static Effect add(Variable place, int tokens) {
        return new Effect.Assign(
                Expr.read(place), new Expr.Binary(BinaryOp.ADD, Expr.read(place), Expr.constant(tokens)));
    }

    /** Walks the interpreter's graph, and asks the compiled code about each state. */
    private static final class Comparison {
        int states;
        int widenings;
        int modelErrors;
        int rendezvous;
        private ProgramEncoding encoding;
        private Cursor cursor;
        private boolean interpreted;

        void explore(String name, Program program, List<Expr> atoms, boolean scouts, boolean interpreted) {
            ProgramSpace space = new ProgramSpace(program, atoms, Optional.empty(), scouts);
            PlainState initial = space.initialMoves().get(0).target();
            if (initial == null) {
                return;
            }
            this.interpreted = interpreted;
            use(space.encoding());
            Set<PlainState> seen = new HashSet<>(List.of(initial));
            Deque<PlainState> pending = new ArrayDeque<>(seen);
            for (int count = 0; count < STATES_EACH && !pending.isEmpty(); count++) {
                IrState state = (IrState) (count % 3 == 0 ? pending.removeFirst() : pending.removeLast());
                compareAtoms(name, state, atoms.size());
                compareMoves(name, state).stream().filter(seen::add).forEach(pending::add);
                states++;
            }
        }

        private void compareAtoms(String name, IrState state, int atoms) {
            load(state);
            assertThat(cursor.isValidEnd()).as(name).isEqualTo(state.isValidEnd());
            assertThat(IntStream.range(0, atoms)
                            .mapToObj(atom -> valueOrFault(() -> cursor.evaluate(atom)))
                            .toList())
                    .as(name)
                    .isEqualTo(IntStream.range(0, atoms)
                            .mapToObj(atom -> valueOrFault(() -> state.evaluate(atom)))
                            .toList());
        }

        private List<PlainState> compareMoves(String name, IrState state) {
            List<Move> moves = state.moves();
            Optional<Successors> compiled = expand(state);
            boolean fails = moves.stream().anyMatch(move -> move.target() == null);
            assertThat(compiled.isEmpty()).as("%s fails in %s", name, state).isEqualTo(fails);
            if (fails) {
                modelErrors++;
                return List.of();
            }
            Successors successors = compiled.orElseThrow();
            List<PlainState> targets = moves.stream().map(Move::target).toList();
            // Equal words, and not only equal values: stray bits would split one state into two.
            List<List<Long>> expected = targets.stream()
                    .map(target -> words(pack((IrState) target), 0))
                    .toList();
            List<List<Long>> found = IntStream.range(0, successors.end() / successors.width())
                    .mapToObj(i -> words(successors.words(), i * successors.width()))
                    .toList();
            assertThat(tally(found)).as("%s from %s", name, state).isEqualTo(tally(expected));
            assertThat(successors.takeFaults())
                    .as(name)
                    .isEqualTo(moves.stream().mapToInt(Move::faultBits).reduce(0, (a, b) -> a | b));
            rendezvous += (int) moves.stream()
                    .filter(move -> move.hops().get(0).label().partner() != null)
                    .count();
            compareActors(name, state, moves);
            return targets;
        }

        private void compareActors(String name, IrState state, List<Move> moves) {
            List<List<Object>> expected = new ArrayList<>();
            for (Move move : moves) {
                List<Long> target = words(pack((IrState) move.target()), 0);
                move.actors().forEach(actor -> expected.add(List.of(target, actor.number(), actor.isPassive())));
            }
            List<List<Object>> found = new ArrayList<>();
            Successors successors = new Successors(encoding.words());
            load(state);
            cursor.successors(
                    successors,
                    (actor, isPassive, from, to) ->
                            found.add(List.of(words(successors.words(), from), actor, isPassive)));
            assertThat(tally(found)).as("who moves in %s from %s", name, state).isEqualTo(tally(expected));
        }

        private Optional<Successors> expand(IrState state) {
            while (true) {
                Successors successors = new Successors(encoding.words());
                long[] packed = load(state);
                try {
                    cursor.successors(successors);
                    return Optional.of(successors);
                } catch (ModelFault fault) {
                    return Optional.empty();
                } catch (Outgrown outgrown) {
                    widenings++;
                    use(outgrown.wider());
                    long[] repacked = new long[encoding.words()];
                    outgrown.repacker().repack(packed, 0, repacked, 0);
                    assertThat(repacked).isEqualTo(pack(state));
                }
            }
        }

        private void use(Encoding next) {
            encoding = (ProgramEncoding) next;
            cursor = interpreted ? new InterpretedCursor(encoding) : encoding.newCursor();
        }

        private long[] load(IrState state) {
            long[] packed = pack(state);
            cursor.load(packed, 0);
            return packed;
        }

        private long[] pack(IrState state) {
            long[] packed = new long[encoding.words()];
            encoding.layout().encode(state, packed, 0);
            if (!encoding.decode(packed, 0).equals(state)) {
                throw new AssertionError("packing changed " + state);
            }
            return packed;
        }

        private List<Long> words(long[] from, int offset) {
            return Arrays.stream(from, offset, offset + encoding.words())
                    .boxed()
                    .toList();
        }

        private static <T> Map<T, Long> tally(List<T> items) {
            return items.stream().collect(Collectors.groupingBy(item -> item, Collectors.counting()));
        }

        private static Object valueOrFault(Supplier<Long> value) {
            try {
                return value.get();
            } catch (ModelFault fault) {
                return "fault";
            }
        }
    }
}
