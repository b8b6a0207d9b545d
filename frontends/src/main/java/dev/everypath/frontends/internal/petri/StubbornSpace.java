package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.ir.interpret.Expansion;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.interpret.Observer;
import dev.everypath.engine.internal.ir.reduce.DeadVariables;
import dev.everypath.engine.internal.ir.reduce.ReducedState;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.GrowthTest;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Portable;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The markings of a net that are reached by firing only a {@link StubbornSet} from each. */
final class StubbornSpace implements StateSpace, Expansion {
    private final StateSpace whole;
    private final Conflicts conflicts;

    StubbornSpace(StateSpace whole, Conflicts conflicts) {
        this.whole = whole;
        this.conflicts = conflicts;
    }

    @Override
    public List<Move> initialMoves() {
        return List.of(ReducedState.lift(whole.initialMoves().iterator().next(), DeadVariables.NONE, this));
    }

    /** Where some transition overfills a place, the search ends on either path. */
    @Override
    public List<Move> moves(IrState state, Observer observer) {
        List<Move> all = state.moves(observer);
        StubbornSet set = new StubbornSet(conflicts);
        set.clear();
        for (Move move : all) {
            if (move.target() == null) {
                return all;
            }
            set.addEnabled(move.actors().get(0).number());
        }
        int[] tokens = state.frames().get(0).cells();
        if (set.choose(place -> tokens[place]) == all.size()) {
            return all;
        }
        List<Move> kept = new ArrayList<>();
        for (int position = 0; position < all.size(); position++) {
            if (set.keeps(position)) {
                kept.add(all.get(position));
            }
        }
        return kept;
    }

    @Override
    public Encoding encoding() {
        return reduced(whole.encoding());
    }

    @Override
    public boolean runsUserCode() {
        return false;
    }

    @Override
    public boolean keepsEveryOrder() {
        return false;
    }

    @Override
    public boolean firesEveryAction() {
        return conflicts.keepsRuns;
    }

    @Override
    public List<StepLabel> actions() {
        return whole.actions();
    }

    /** Each move is still one firing, so the proof holds as it is. */
    @Override
    public Optional<GrowthTest> growthTest() {
        return whole.growthTest();
    }

    Encoding reduced(Encoding ofWhole) {
        return new Encoding() {
            @Override
            public int words() {
                return ofWhole.words();
            }

            @Override
            public Optional<Portable> portable() {
                return ofWhole.portable().map(PortableMarkings::new);
            }

            @Override
            public Cursor newCursor() {
                return new StubbornCursor(StubbornSpace.this, ofWhole, conflicts);
            }

            @Override
            public PlainState decode(long[] words, int offset) {
                IrState marking = (IrState) ofWhole.decode(words, offset);
                return new ReducedState(marking, DeadVariables.NONE, StubbornSpace.this);
            }
        };
    }

    /** A marking travels as in the whole net, but a wider encoding must be a reduced one again. */
    private final class PortableMarkings implements Portable {
        private final Portable ofWhole;

        PortableMarkings(Portable ofWhole) {
            this.ofWhole = ofWhole;
        }

        @Override
        public void write(long[] words, int offset, Wire out) {
            ofWhole.write(words, offset, out);
        }

        @Override
        public void read(Wire in, Successors out) {
            try {
                ofWhole.read(in, out);
            } catch (Outgrown outgrown) {
                throw new Outgrown(reduced(outgrown.wider()), outgrown.repacker());
            }
        }
    }
}
