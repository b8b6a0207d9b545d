package dev.everypath.frontends.internal.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Puts spans in the order of their starts, which exporters do not keep. What does not fit in a batch goes to disk. */
final class SpanSorter implements Closeable {
    private static final int BATCH_CHARS = 2 << 20;
    private static final int CHARS_BESIDE_TEXT = 80;
    private static final int MOST_MERGED = 64;

    private final int batchChars;
    private final List<Span> batch = new ArrayList<>();
    private final List<Pile> piles = new ArrayList<>();
    private long chars;

    /** Spans in order, one at a time. */
    interface Sorted {
        @Nullable
        Span next() throws IOException;
    }

    /** A sorted file, which vanishes when it is closed. Its rank is how often its spans have been merged. */
    private record Pile(SeekableByteChannel file, int rank) {}

    private record Head(Span span, Sorted rest) {}

    SpanSorter() {
        this(BATCH_CHARS);
    }

    SpanSorter(int batchChars) {
        this.batchChars = batchChars;
    }

    void add(Span span) throws IOException {
        batch.add(span);
        chars += span.event().length() + CHARS_BESIDE_TEXT;
        if (chars >= batchChars) {
            spill(sortedBatch(), 0);
            batch.clear();
            chars = 0;
            mergeEqualRanks();
        }
    }

    /** Call it once, after the last span. */
    Sorted sorted() throws IOException {
        return merge(piles, sortedBatch());
    }

    @Override
    public void close() throws IOException {
        for (Pile pile : piles) {
            pile.file().close();
        }
    }

    private Sorted sortedBatch() {
        batch.sort(Span.ORDER);
        Iterator<Span> spans = batch.iterator();
        return () -> spans.hasNext() ? spans.next() : null;
    }

    private void mergeEqualRanks() throws IOException {
        while (piles.size() >= MOST_MERGED
                && piles.get(piles.size() - MOST_MERGED).rank()
                        == piles.get(piles.size() - 1).rank()) {
            List<Pile> last = List.copyOf(piles.subList(piles.size() - MOST_MERGED, piles.size()));
            spill(merge(last, () -> null), last.get(0).rank() + 1);
            for (Pile pile : last) {
                pile.file().close();
            }
            piles.removeAll(last);
        }
    }

    private void spill(Sorted spans, int rank) throws IOException {
        SeekableByteChannel file = Files.newByteChannel(
                Files.createTempFile("everypath-spans", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        piles.add(new Pile(file, rank));
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file)));
        for (Span span = spans.next(); span != null; span = spans.next()) {
            byte[] event = span.event().getBytes(UTF_8);
            out.writeInt(event.length);
            out.writeLong(span.start());
            out.writeLong(span.end());
            out.writeLong(span.line());
            out.write(event);
        }
        out.writeInt(-1);
        out.flush();
    }

    private static Sorted read(Pile pile) throws IOException {
        DataInputStream in = new DataInputStream(
                new BufferedInputStream(Channels.newInputStream(pile.file().position(0))));
        return () -> {
            int length = in.readInt();
            return length < 0
                    ? null
                    : new Span(in.readLong(), in.readLong(), in.readLong(), new String(in.readNBytes(length), UTF_8));
        };
    }

    private static Sorted merge(List<Pile> piles, Sorted more) throws IOException {
        PriorityQueue<Head> heads = new PriorityQueue<>(Comparator.comparing(Head::span, Span.ORDER));
        for (Pile pile : piles) {
            advance(read(pile), heads);
        }
        advance(more, heads);
        return () -> {
            Head first = heads.poll();
            if (first == null) {
                return null;
            }
            advance(first.rest(), heads);
            return first.span();
        };
    }

    private static void advance(Sorted spans, PriorityQueue<Head> heads) throws IOException {
        Span span = spans.next();
        if (span != null) {
            heads.add(new Head(span, spans));
        }
    }
}
