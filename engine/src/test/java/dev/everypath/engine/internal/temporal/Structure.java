package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.engine.internal.space.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A model for tests: numbered states, whose arcs belong to actors, and whose labels are the bits of a number. */
final class Structure implements Checkable, StateSpace, Encoding {
    static final int PROPOSITIONS = 3;
    static final int NOBODY = -1;

    /** The partner, if there is one, takes part without being enabled by it. */
    record Arc(int target, int actor, int partner) {
        boolean moves(int someone) {
            return actor == someone || partner == someone;
        }
    }

    private record Bit(int index) implements Atom {}

    final IntFunction<List<Arc>> arcs;
    final IntUnaryOperator label;
    List<Integer> initial = List.of(0);
    List<Strength> declared = List.of();
    Conventions conventions = Conventions.USUAL;
    IntPredicate cut = state -> false;
    List<String> doubts = List.of();

    /** Where the last proposition fails, and where a step does. */
    IntPredicate undefined = state -> false;

    IntPredicate broken = state -> false;
    boolean mustFailNowhere;
    boolean runsUserCode;
    int listed;
    private List<Atom> atoms = List.of();

    Structure(IntFunction<List<Arc>> arcs, IntUnaryOperator label) {
        this.arcs = arcs;
        this.label = label;
    }

    static Proposition proposition(int bit) {
        return new Proposition("p" + bit, new Bit(bit));
    }

    static Goal goal(String id, Goal.Kind kind, Formula formula) {
        return Goal.temporal(id, kind, "", new Temporal.Stated(formula, propositions(), List.of()));
    }

    static Goal claim(Automaton automaton) {
        return Goal.temporal(
                "never",
                Goal.Kind.LTL,
                "",
                new Temporal.Claim(Temporal.Claim.Kind.NEVER_CLAIM, automaton, propositions()));
    }

    private static List<Proposition> propositions() {
        return IntStream.range(0, PROPOSITIONS).mapToObj(Structure::proposition).toList();
    }

    static int number(PlainState state) {
        return ((Plain) state).state();
    }

    boolean has(int state, Atom atom) {
        int bit = ((Bit) atom).index();
        if (bit == PROPOSITIONS - 1 && undefined.test(state)) {
            throw new ModelFault("undefined", null);
        }
        return (label.applyAsInt(state) >> bit & 1) != 0;
    }

    Report check(SearchOptions options, Goal... goals) {
        return new Verification(this, List.of(goals), options, SearchListener.SILENT).run();
    }

    @Override
    public ModelInfo info() {
        return new ModelInfo("structure", List.of(), 1, 1);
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
        return List.of();
    }

    @Override
    public Atom condition(String text, String source) {
        throw new UnsupportedOperationException();
    }

    @Override
    public StateSpace stateSpace(List<Atom> chosen) {
        atoms = chosen;
        return this;
    }

    @Override
    public List<Move> initialMoves() {
        return initial.stream().map(state -> Move.start(new Plain(this, state))).toList();
    }

    @Override
    public Encoding encoding() {
        return this;
    }

    @Override
    public boolean runsUserCode() {
        return runsUserCode;
    }

    @Override
    public List<String> doubts() {
        return doubts;
    }

    @Override
    public boolean mustFailNowhere() {
        return mustFailNowhere;
    }

    @Override
    public boolean declaresFairness() {
        return declared.stream().anyMatch(strength -> strength != Strength.NONE);
    }

    @Override
    public Strength fairnessOf(int actor, Strength imposed) {
        return actor < declared.size() ? declared.get(actor).atLeast(imposed) : imposed;
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public PlainState decode(long[] words, int offset) {
        return new Plain(this, (int) words[offset]);
    }

    @Override
    public Cursor newCursor() {
        return new Cursor() {
            private int state;

            @Override
            public void initialStates(Successors out) {
                initial.forEach(start -> out.add(new long[] {start}, 0));
            }

            @Override
            public void listedStates(Successors out) {
                IntStream.range(0, listed).forEach(each -> out.add(new long[] {each}, 0));
            }

            @Override
            public void load(long[] words, int offset) {
                state = (int) words[offset];
            }

            @Override
            public void successors(Successors out) {
                successors(out, (actor, isPassive, from, to) -> {});
            }

            @Override
            public void successors(Successors out, Credits credits) {
                if (broken.test(state)) {
                    throw new ModelFault("broken", null);
                }
                for (Arc arc : arcs.apply(state)) {
                    int offset = out.add(new long[] {arc.target()}, 0);
                    actors(arc).forEach(actor -> credits.credit(actor.number(), actor.isPassive(), offset, out.end()));
                }
            }

            @Override
            public long evaluate(int atom) {
                return has(state, atoms.get(atom)) ? 1 : 0;
            }

            @Override
            public boolean isValidEnd() {
                return false;
            }

            @Override
            public boolean isCut() {
                return cut.test(state);
            }
        };
    }

    private static List<Actor> actors(Arc arc) {
        return Stream.of(
                        new Actor(arc.actor(), "a" + arc.actor(), false),
                        new Actor(arc.partner(), "a" + arc.partner(), true))
                .filter(actor -> actor.number() != NOBODY)
                .toList();
    }

    private record Plain(Structure model, int state) implements PlainState {
        @Override
        public List<Move> moves() {
            if (model.broken.test(state)) {
                return List.of(new Move(List.of(), null, new Fault(Fault.Kind.MODEL_ERROR, "broken", null)));
            }
            List<Arc> leaving = model.arcs.apply(state);
            return IntStream.range(0, leaving.size())
                    .mapToObj(index -> Move.to(
                                    new Plain(model, leaving.get(index).target()),
                                    new StepLabel("", Integer.toString(index), null))
                            .by(actors(leaving.get(index))))
                    .toList();
        }

        @Override
        public long evaluate(int atom) {
            return model.has(state, model.atoms.get(atom)) ? 1 : 0;
        }

        @Override
        public boolean isValidEnd() {
            return false;
        }

        @Override
        public boolean isCut() {
            return model.cut.test(state);
        }

        @Override
        public Map<String, Value> variables() {
            return Map.of("n", Value.of(state));
        }

        @Override
        public Optional<String> name() {
            return Optional.of("s" + state);
        }
    }
}
