package dev.everypath.engine.internal.store;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.parallel.Pace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A list of longs, to which all workers add while they go through a range of positions in it or in another. */
public final class Worklist {
    /** The work for some positions. */
    @FunctionalInterface
    public interface Step {
        void take(int worker, long first, long end, Outbox out);
    }

    /** What one step adds. */
    public static final class Outbox {
        private long[] items;
        private int count;
        private long place;

        private Outbox(long[] items) {
            this.items = items;
        }

        public void add(long item) {
            if (count == items.length) {
                items = Arrays.copyOf(items, 2 * count);
            }
            items[count++] = item;
        }
    }

    private final Rows items;
    private final Pace pace;
    private final List<Outbox> outboxes = new ArrayList<>();

    public Worklist(MemoryLedger ledger, Pace pace) {
        this.items = new Rows(1, ledger);
        this.pace = pace;
    }

    public long size() {
        return items.size();
    }

    public long get(long position) {
        return items.get(position, 0);
    }

    public void add(long item) {
        items.set(items.append(), 0, item);
    }

    /** Appends what the step yields for a range, in the order of its pieces. */
    public void collect(long first, long end, Step step) {
        int size = pace.lightPieceSize(end - first);
        long wave = (long) size * pace.mostPieces();
        for (long from = first; from < end; from += wave) {
            collectWave(from, Math.min(end, from + wave), size, step);
        }
    }

    public void clear() {
        items.clear();
    }

    public void release() {
        items.release();
    }

    private void collectWave(long first, long end, int size, Step step) {
        Crew crew = pace.crew();
        int pieces = (int) ((end - first + size - 1) / size);
        while (outboxes.size() < pieces) {
            outboxes.add(new Outbox(new long[64]));
        }
        crew.split(first, end, size, (worker, from, to) -> {
            Outbox kept = outboxes.get((int) ((from - first) / size));
            // Outboxes may lie side by side in memory, so the one that is written to again and again is the worker's.
            Outbox own = new Outbox(kept.items);
            step.take(worker, from, to, own);
            kept.items = own.items;
            kept.count = own.count;
        });
        long before = items.size();
        long total = before;
        for (int piece = 0; piece < pieces; piece++) {
            outboxes.get(piece).place = total;
            total += outboxes.get(piece).count;
        }
        if (total > before) {
            items.extendTo(total, crew);
            crew.run(pieces, (worker, piece) -> empty(outboxes.get(piece)));
        }
    }

    private void empty(Outbox outbox) {
        for (int i = 0; i < outbox.count; i++) {
            items.set(outbox.place + i, 0, outbox.items[i]);
        }
    }
}
