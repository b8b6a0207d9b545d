package dev.everypath.cluster.internal;

import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.search.Audit;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.Graph;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Portable;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Wire;
import dev.everypath.engine.internal.space.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thread's model. It takes and gives states in the form that all processes share, and widens its own as it must. */
final class Expander {
    final StateSpace space;
    final List<Goal> goals;
    final List<Goal> measures;
    private final Wire reader = new Wire();
    private final Wire writer = new Wire();
    private final Audit audit;
    private final Form form;
    private Encoding encoding;
    private @Nullable Portable portable;
    private Cursor cursor;
    private Successors current;
    private Successors next;
    private long expansions;

    Expander(Plan plan) {
        this(Verification.spaceForSafety(plan.model(), plan.goals(), plan.options()), plan);
    }

    /** Throws {@link BrokenModel} if the model fails before it has a state. */
    Expander(StateSpace space, Plan plan) {
        this.space = space;
        goals = plan.goals();
        measures = plan.options().sweep() ? plan.model().measures() : List.of();
        audit = new Audit(space);
        use(Graph.firstEncoding(space, new Brake()));
        form = new Form(encoding.hasCommonWords() ? encoding.words() : 0);
    }

    Form form() {
        return form;
    }

    /** It is another after each widening. */
    Encoding encoding() {
        return encoding;
    }

    /** Returns the faults of the steps into them, as bits. */
    int initialStates(StateSink out) {
        while (true) {
            next.truncate(0);
            try {
                cursor.initialStates(next);
                break;
            } catch (Outgrown outgrown) {
                use(outgrown.wider());
            }
        }
        export(null, out);
        return next.takeFaults();
    }

    PlainState decode(long[] state) {
        load(state, 0);
        return encoding.decode(current.words(), 0);
    }

    /** Puts the cursor at a state. */
    Cursor load(long[] words, int at) {
        while (true) {
            current.truncate(0);
            try {
                if (portable == null) {
                    current.add(words, at);
                } else {
                    reader.open(words, at);
                    portable.read(reader, current);
                }
                cursor.load(current.words(), 0);
                return cursor;
            } catch (Outgrown outgrown) {
                use(outgrown.wider());
            }
        }
    }

    /** The cursor at the state that was loaded last. */
    Cursor cursor() {
        return cursor;
    }

    /** Works out the successors of the state that was loaded last, which is the one given. Throws {@link ModelFault}. */
    Successors expand(long[] words, int at, long[] firings) {
        while (true) {
            next.truncate(0);
            next.takeFaults();
            next.countInto(firings);
            try {
                cursor.successors(next);
                return next;
            } catch (Outgrown outgrown) {
                uncount(firings);
                use(outgrown.wider());
                load(words, at);
            }
        }
    }

    /** Gives the successors that were worked out last; with {@code sent}, only those that are new to it. */
    void export(@Nullable StateSet sent, StateSink out) {
        int width = next.width();
        long[] words = next.words();
        if (sent != null) {
            sent.warm(words, 0, next.end());
        }
        for (int at = 0; at < next.end(); at += width) {
            if (sent != null && (Words.equal(words, at, current.words(), 0, width) || !sent.add(words, at, width))) {
                continue;
            }
            if (portable == null) {
                out.accept(words, at, width);
            } else {
                writer.begin();
                portable.write(words, at, writer);
                long[] written = writer.end();
                out.accept(written, 0, Wire.length(written[0]));
            }
        }
    }

    /** Gives the successors of a state, and none if it fails or is beyond the model's bounds. */
    void successors(long[] words, int at, StateSink out) {
        try {
            if (!load(words, at).isCut()) {
                expand(words, at, new long[0]);
                export(null, out);
            }
        } catch (ModelFault toldWhenItIsVisited) {
            return;
        }
    }

    /** Now and then, holds the last expansion against the plain path, and says how they differ. */
    Optional<String> audit(int faults) {
        if (!audit.isDue(expansions++)) {
            return Optional.empty();
        }
        List<PlainState> successors = new ArrayList<>();
        for (int at = 0; at < next.end(); at += next.width()) {
            successors.add(encoding.decode(next.words(), at));
        }
        return audit.compare(expansions, encoding.decode(current.words(), 0), successors, faults)
                .map(Audit.Difference::text);
    }

    /** Whether the first states that were audited do the same now, when any hidden counter has moved. */
    boolean isSteady() {
        return audit.revisit().isEmpty();
    }

    /** The same steps fire again before the same one outgrows the encoding. */
    private void uncount(long[] firings) {
        long[] again = new long[firings.length];
        next.truncate(0);
        next.countInto(again);
        try {
            cursor.load(current.words(), 0);
            cursor.successors(next);
        } catch (Outgrown asBefore) {
            next.truncate(0);
        }
        Arrays.setAll(firings, action -> firings[action] - again[action]);
    }

    private void use(Encoding chosen) {
        encoding = chosen;
        portable = chosen.hasCommonWords()
                ? null
                : chosen.portable()
                        .orElseThrow(
                                () -> new IllegalStateException("the states of this model cannot leave their process"));
        cursor = chosen.newCursor();
        current = new Successors(chosen.words());
        next = new Successors(chosen.words());
    }
}
