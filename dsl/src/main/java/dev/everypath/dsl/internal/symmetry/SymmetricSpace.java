package dev.everypath.dsl.internal.symmetry;

import dev.everypath.dsl.internal.fast.FastModel;
import dev.everypath.dsl.internal.fast.FlatStates;
import dev.everypath.dsl.internal.plain.ModelState;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The classes of a Java model's states, as a state space. It serves the safety search alone. */
final class SymmetricSpace implements StateSpace {
    private final StateSpace whole;
    private final Blueprint blueprint;
    private final IdSets sets;
    private final List<String> properties;
    private final FlatStates flat;
    private final Canonicalizer ofPlainPath;
    private volatile @Nullable Unrenamable unrenamable;

    /** The properties are those of the first atoms, which must not depend on the names of ids. */
    SymmetricSpace(StateSpace whole, Blueprint blueprint, IdSets sets, List<String> properties) {
        this.whole = whole;
        this.blueprint = blueprint;
        this.sets = sets;
        this.properties = properties;
        this.flat = new FlatStates((FastModel) whole.encoding());
        this.ofPlainPath = new Canonicalizer(new Renamer(blueprint, sets, flat), sets, flat.size());
    }

    @Override
    public Iterable<Move> initialMoves() {
        return () -> new Iterator<>() {
            private final Iterator<Move> moves = whole.initialMoves().iterator();

            @Override
            public boolean hasNext() {
                return moves.hasNext();
            }

            @Override
            public Move next() {
                return ClassState.lift(SymmetricSpace.this, moves.next());
            }
        };
    }

    @Override
    public Encoding encoding() {
        return new Classes(this, (FastModel) whole.encoding());
    }

    @Override
    public List<StepLabel> actions() {
        return whole.actions();
    }

    @Override
    public List<String> doubts() {
        return whole.doubts();
    }

    @Override
    public boolean isThreadSafe() {
        return whole.isThreadSafe();
    }

    @Override
    public Optional<Fault> flawOfReduction(@Nullable PlainState last) {
        Unrenamable failure = unrenamable;
        try {
            if (failure == null && last instanceof ClassState state && doubts().isEmpty()) {
                return new Diagnosis(blueprint, sets, flat, properties).of(state.real());
            }
        } catch (Unrenamable metNow) {
            failure = metNow;
        }
        return Optional.ofNullable(failure).map(cause -> Diagnosis.fault(String.valueOf(cause.getMessage()), null));
    }

    IdSets sets() {
        return sets;
    }

    List<String> properties() {
        return properties;
    }

    Renamer newRenamer() {
        return new Renamer(blueprint, sets, flat);
    }

    synchronized long[] canonical(ModelState state) {
        long[] cells = flat.cellsOf(state);
        try {
            return ofPlainPath.canonical(cells).clone();
        } catch (Unrenamable failure) {
            unrenamable = failure;
            return cells;
        }
    }

    /** What the search must be thrown in place of an {@link Outgrown} of the whole space, or an {@link Unrenamable}. */
    RuntimeException translated(RuntimeException failure) {
        if (failure instanceof Outgrown outgrown) {
            return new Outgrown(new Classes(this, (FastModel) outgrown.wider()), outgrown.repacker());
        }
        unrenamable = (Unrenamable) failure;
        return new ModelFault("a value cannot be renamed", null);
    }

    private record Classes(SymmetricSpace space, FastModel fast) implements Encoding {
        @Override
        public int words() {
            return fast.words();
        }

        @Override
        public Cursor newCursor() {
            return new ClassCursor(space, fast);
        }

        @Override
        public PlainState decode(long[] words, int offset) {
            return new ClassState(space, (ModelState) fast.decode(words, offset));
        }
    }
}
