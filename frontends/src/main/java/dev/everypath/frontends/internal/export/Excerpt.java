package dev.everypath.frontends.internal.export;

import dev.everypath.engine.internal.result.Trace;
import java.util.ArrayList;
import java.util.List;

/**
 * The steps of a run that a format has room for: of the stem and of the loop, the first few and the last many.
 *
 * @param most how many steps each of the two may keep
 */
record Excerpt(Trace run, int most) {
    /** A step by its index; or, if {@code leftOut} is positive, so many steps from that index on. */
    record Item(int index, int leftOut) {}

    List<Item> stem() {
        return stretch(0, loopStart());
    }

    /** Empty if the run ends. */
    List<Item> loop() {
        return stretch(loopStart(), run.steps().size());
    }

    private int loopStart() {
        return run.loopStart().orElse(run.steps().size());
    }

    private List<Item> stretch(int from, int to) {
        int leftOut = to - from - most;
        int gap = leftOut > 1 ? from + Math.max(1, most / 5) : -1;
        List<Item> items = new ArrayList<>();
        for (int index = from; index < to; index += index == gap ? leftOut : 1) {
            items.add(new Item(index, index == gap ? leftOut : 0));
        }
        return items;
    }
}
