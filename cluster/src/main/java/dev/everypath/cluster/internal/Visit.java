package dev.everypath.cluster.internal;

import dev.everypath.engine.internal.search.Sentry;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Successors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Checks and expands states of one depth, and keeps the tally. */
final class Visit implements StateSink {
    private final Expander expander;
    private final long depth;
    private final boolean expands;
    private final long sentBytes;
    private final StateSink out;
    private final Sentry sentry;
    private final long[] firings;
    private final List<Integer> seen = new ArrayList<>();
    private final Map<Integer, Sighting> sightings = new LinkedHashMap<>();
    private @Nullable StateSet sent;
    private @Nullable Encoding ofSent;
    private long transitions;
    private int faults;
    private boolean hasExpanded;
    private boolean isCut;

    /**
     * Prepares it.
     *
     * @param expands false beyond the depth budget, where states are only checked
     * @param sentBytes the room for remembering successors, so as to give each only once; may be 0
     */
    Visit(Expander expander, Set<Integer> decided, long depth, boolean expands, long sentBytes, StateSink out) {
        this.expander = expander;
        this.depth = depth;
        this.expands = expands;
        this.sentBytes = sentBytes;
        this.out = out;
        sentry = new Sentry(expander.goals, expander.measures, decided, seen::add);
        firings = new long[expander.space.actions().size()];
    }

    @Override
    public void accept(long[] words, int at, int length) {
        String remark = "";
        try {
            Cursor cursor = expander.load(words, at);
            sentry.examine(cursor);
            if (cursor.isCut()) {
                isCut = true;
            } else if (expands) {
                remark = expand(words, at);
            }
        } catch (ModelFault toldByTheReplay) {
            seen.add(Sighting.MODEL_ERROR);
        }
        if (!seen.isEmpty()) {
            List<Long> state = Arrays.stream(words, at, at + length).boxed().toList();
            for (int goal : seen) {
                sightings.putIfAbsent(goal, new Sighting(goal, depth, state, remark));
            }
            seen.clear();
        }
    }

    /** What the model says of itself passes through {@code wording}. */
    Tally tally(UnaryOperator<String> wording) {
        return new Tally(
                transitions,
                hasExpanded ? depth : 0,
                Arrays.stream(firings).boxed().toList(),
                sentry.maxima(),
                faults,
                isCut,
                List.copyOf(sightings.values()),
                expander.space.doubts().stream().map(wording).toList(),
                expander.space.warnings().stream().map(wording).toList());
    }

    private String expand(long[] words, int at) {
        hasExpanded = true;
        Successors next = expander.expand(words, at, firings);
        int ofTheseSteps = next.takeFaults();
        faults |= ofTheseSteps;
        transitions += next.count();
        sentry.expanded(expander.cursor(), ofTheseSteps, next.end() > 0);
        Optional<String> difference = expander.audit(ofTheseSteps);
        if (difference.isPresent()) {
            seen.add(Sighting.DIVERGENCE);
        }
        expander.export(sent(), out);
        return difference.orElse("");
    }

    /** It holds packed words, which mean something else once the encoding has widened. */
    private @Nullable StateSet sent() {
        if (sentBytes > 0 && !expander.encoding().equals(ofSent)) {
            ofSent = expander.encoding();
            sent = new StateSet(new Form(ofSent.words()));
        } else if (sent != null && sent.bytes() > sentBytes) {
            sent.clear();
        }
        return sent;
    }
}
