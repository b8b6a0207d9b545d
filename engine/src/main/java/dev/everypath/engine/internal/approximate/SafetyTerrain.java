package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.search.Lookout;
import dev.everypath.engine.internal.search.Setting;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Successors;

/** The model's own graph, with a {@link Lookout} for the safety goals. */
final class SafetyTerrain implements Terrain {
    private final Lookout lookout;
    private final int width;

    SafetyTerrain(Setting setting, Encoding encoding, DiveStack stack) {
        this.lookout = new Lookout(setting, encoding, stack::copyTo);
        this.width = encoding.words();
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public void roots(Successors out) {
        lookout.initialStates(out);
    }

    @Override
    public boolean examine(long[] words, int offset) {
        return lookout.examine(words, offset);
    }

    @Override
    public void expand(Successors out) {
        lookout.expand(out);
    }

    @Override
    public void expandAgain(long[] words, int offset, Successors out) {
        lookout.load(words, offset);
        lookout.expand(out);
    }
}
