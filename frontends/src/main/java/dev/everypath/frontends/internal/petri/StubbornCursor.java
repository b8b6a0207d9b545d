package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.ir.compile.PackedGlobals;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Words;

/** The fast path of a {@link StubbornSpace}: lets the net's own cursor fire all, and keeps a stubborn set of the results. */
final class StubbornCursor implements Cursor, Credits, StubbornSet.Marking {
    private final StubbornSpace space;
    private final Cursor whole;
    private final PackedGlobals places;
    private final StubbornSet set;
    private long[] words = {};
    private int offset;

    StubbornCursor(StubbornSpace space, Encoding whole, Conflicts conflicts) {
        this.space = space;
        this.whole = whole.newCursor();
        this.places = new PackedGlobals(whole);
        this.set = new StubbornSet(conflicts);
    }

    @Override
    public void initialStates(Successors out) {
        whole.initialStates(out);
    }

    @Override
    public void load(long[] state, int at) {
        // Storing a reference costs a card mark.
        if (words != state) {
            words = state;
        }
        offset = at;
        whole.load(state, at);
    }

    @Override
    public void successors(Successors out) {
        int from = out.end();
        set.clear();
        try {
            whole.successors(out, this);
        } catch (Outgrown outgrown) {
            throw new Outgrown(space.reduced(outgrown.wider()), outgrown.repacker());
        }
        if (set.choose(this) < set.enabledCount()) {
            int end = from;
            for (int position = 0; position < set.enabledCount(); position++) {
                if (set.keeps(position)) {
                    Words.copy(out.words(), from + position * out.width(), out.words(), end, out.width());
                    end += out.width();
                }
            }
            out.truncate(end);
        }
    }

    /** A net's actors are its transitions, and each that is enabled has one successor. */
    @Override
    public void credit(int actor, boolean isPassive, int fromOffset, int toOffset) {
        set.addEnabled(actor);
    }

    @Override
    public long tokens(int place) {
        return places.get(place, words, offset);
    }

    @Override
    public long evaluate(int atom) {
        return whole.evaluate(atom);
    }

    @Override
    public boolean isValidEnd() {
        return whole.isValidEnd();
    }

    @Override
    public boolean isCut() {
        return false;
    }
}
