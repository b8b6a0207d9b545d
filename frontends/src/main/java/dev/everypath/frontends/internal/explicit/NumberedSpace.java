package dev.everypath.frontends.internal.explicit;

import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Both paths of a {@link NumberedModel}. A packed state is its number. */
final class NumberedSpace implements StateSpace, Encoding {
    private final NumberedModel model;
    private final Quantity[] atoms;

    NumberedSpace(NumberedModel model, Quantity[] atoms) {
        this.model = model;
        this.atoms = atoms;
    }

    @Override
    public Iterable<Move> initialMoves() {
        return () -> model.initialStates()
                .mapToObj(state -> Move.start(new State(this, state)))
                .iterator();
    }

    @Override
    public Encoding encoding() {
        return this;
    }

    @Override
    public List<StepLabel> actions() {
        return model.actions();
    }

    @Override
    public boolean runsUserCode() {
        return false;
    }

    @Override
    public boolean mustFailNowhere() {
        return model.canFail();
    }

    @Override
    public List<String> warnings() {
        return Arrays.stream(atoms)
                .flatMap(atom -> atom.warnings().stream())
                .distinct()
                .toList();
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public boolean hasCommonWords() {
        return true;
    }

    @Override
    public Cursor newCursor() {
        return new NumberCursor();
    }

    @Override
    public PlainState decode(long[] words, int offset) {
        return new State(this, words[offset]);
    }

    private record State(NumberedSpace space, long number) implements PlainState {
        @Override
        public List<Move> moves() {
            return space.model.edges(number).stream().map(this::move).toList();
        }

        private Move move(NumberedModel.Edge edge) {
            return edge.fault() == null
                    ? Move.to(new State(space, edge.target()), edge.label()).by(edge.actors())
                    : new Move(List.of(new Move.Hop(edge.label(), this)), null, edge.fault());
        }

        @Override
        public long evaluate(int atom) {
            return space.atoms[atom].in(number);
        }

        @Override
        public boolean isValidEnd() {
            return true;
        }

        @Override
        public boolean isCut() {
            return false;
        }

        @Override
        public Map<String, Value> variables() {
            return space.model.variables(number);
        }

        @Override
        public Optional<String> name() {
            return Optional.of(space.model.name(number));
        }
    }

    private final class NumberCursor implements Cursor {
        private long state;

        @Override
        public void initialStates(Successors out) {
            model.initialStates().forEach(initial -> NumberedModel.add(initial, out));
        }

        @Override
        public void listedStates(Successors out) {
            model.listedStates().forEach(listed -> NumberedModel.add(listed, out));
        }

        @Override
        public void load(long[] words, int offset) {
            state = words[offset];
        }

        @Override
        public void successors(Successors out) {
            model.addSuccessors(state, out, null);
        }

        @Override
        public void successors(Successors out, Credits credits) {
            model.addSuccessors(state, out, credits);
        }

        @Override
        public long evaluate(int atom) {
            return atoms[atom].in(state);
        }

        @Override
        public boolean isValidEnd() {
            return true;
        }

        @Override
        public boolean isCut() {
            return false;
        }
    }
}
