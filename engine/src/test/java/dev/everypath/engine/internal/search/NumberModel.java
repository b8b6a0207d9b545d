package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.GrowthTest;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/** A model for tests, whose states are numbers and whose rules are lambdas. */
final class NumberModel implements Checkable, StateSpace, Encoding {
    /** A successor that stands for a failed assertion. */
    static final long FAILS = -1;

    /** A successor that stands for a model error. */
    static final long BREAKS = -2;

    private record Quantity(LongUnaryOperator value) implements Atom {}

    private final LongFunction<long[]> successors;
    private List<Atom> atoms = List.of();
    long[] initial = {0};

    /** A larger state does not fit the first encoding. In the second, every bit is flipped. */
    long largestAtFirst = Long.MAX_VALUE;

    LongPredicate cut = state -> false;
    List<String> doubts = List.of();
    Optional<GrowthTest> growth = Optional.empty();

    NumberModel(LongFunction<long[]> successors) {
        this.successors = successors;
    }

    static Goal never(String id, LongPredicate bad) {
        return Goal.invariant(id, "", new Quantity(state -> bad.test(state) ? 0 : 1));
    }

    static Goal reach(String id, LongPredicate wanted) {
        return Goal.reach(id, "", new Quantity(state -> wanted.test(state) ? 1 : 0));
    }

    static Goal largest(String id) {
        return largest(id, state -> state);
    }

    static Goal largest(String id, LongUnaryOperator quantity) {
        return Goal.maximum(id, "", new Quantity(quantity));
    }

    Report check(SearchOptions options, Goal... goals) {
        return new Verification(this, List.of(goals), options, SearchListener.SILENT).run();
    }

    @Override
    public ModelInfo info() {
        return new ModelInfo("numbers", List.of(), 1, 1);
    }

    @Override
    public List<Goal> goals() {
        return List.of();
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
        return Arrays.stream(initial)
                .mapToObj(state -> state == FAILS
                        ? new Move(List.of(), null, new Fault(Fault.Kind.ASSERTION, "failed at the start", null))
                        : Move.start(new Plain(this, state)))
                .toList();
    }

    @Override
    public Encoding encoding() {
        return this;
    }

    @Override
    public List<String> doubts() {
        return doubts;
    }

    @Override
    public Optional<GrowthTest> growthTest() {
        return growth;
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public PlainState decode(long[] words, int offset) {
        return new Plain(this, words[offset]);
    }

    @Override
    public Cursor newCursor() {
        return newCursor(0);
    }

    private Cursor newCursor(long flips) {
        return new Cursor() {
            private long state;

            @Override
            public void initialStates(Successors out) {
                addAll(initial, flips, out);
            }

            @Override
            public void load(long[] words, int offset) {
                state = words[offset] ^ flips;
            }

            @Override
            public void successors(Successors out) {
                addAll(successors.apply(state), flips, out);
            }

            @Override
            public long evaluate(int atom) {
                return new Plain(NumberModel.this, state).evaluate(atom);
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

    private void addAll(long[] states, long flips, Successors out) {
        for (int i = 0; i < states.length; i++) {
            if (states[i] == BREAKS) {
                throw new ModelFault("somewhere", null);
            } else if (states[i] == FAILS) {
                out.failAssertion();
            } else if (flips == 0 && states[i] > largestAtFirst) {
                throw new Outgrown(
                        new Flipped(this), (from, fromOffset, to, toOffset) -> to[toOffset] = ~from[fromOffset]);
            } else {
                int offset = out.reserve();
                out.words()[offset] = states[i] ^ flips;
            }
        }
    }

    private record Flipped(NumberModel model) implements Encoding {
        @Override
        public int words() {
            return 1;
        }

        @Override
        public Cursor newCursor() {
            return model.newCursor(-1);
        }

        @Override
        public PlainState decode(long[] words, int offset) {
            return new Plain(model, ~words[offset]);
        }
    }

    private record Plain(NumberModel model, long state) implements PlainState {
        @Override
        public List<Move> moves() {
            return Arrays.stream(model.successors.apply(state))
                    .mapToObj(this::moveTo)
                    .toList();
        }

        private Move moveTo(long next) {
            StepLabel label = new StepLabel("", "to " + next, null);
            if (next >= 0) {
                return Move.to(new Plain(model, next), label);
            }
            Fault.Kind kind = next == FAILS ? Fault.Kind.ASSERTION : Fault.Kind.MODEL_ERROR;
            return new Move(List.of(new Move.Hop(label, this)), null, new Fault(kind, "failed in " + state, null));
        }

        @Override
        public long evaluate(int atom) {
            return ((Quantity) model.atoms.get(atom)).value().applyAsLong(state);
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
    }
}
