package dev.everypath.dsl.internal.symmetry;

import dev.everypath.dsl.internal.intern.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Renames the codes of one variable, for one thread. It remembers a bounded number of contents and of answers. */
final class Contents {
    private static final int KEPT_CONTENTS = 1 << 12;
    private static final int KEPT_ANSWERS = 1 << 16;

    /** A content with its mentions, and the distinct ids in those. */
    @SuppressWarnings("ArrayRecordComponent") // never compared or hashed
    record Known(int code, Pattern pattern, Pattern.Mention[] mentions, int[] ids) {}

    private final Table table;
    private final Marks marks;
    private final Patterns patterns;
    private final int bitsOfId;
    private final @Nullable Known[] known = new Known[KEPT_CONTENTS];

    /** Pairs: the new names of a content's ids, and then its code above the code that it has with those names. */
    private final long[] answers = new long[2 * KEPT_ANSWERS];

    Contents(Table table, Marks marks, IdSets sets) {
        this.table = table;
        this.marks = marks;
        this.patterns = new Patterns(sets);
        this.bitsOfId = Integer.SIZE - Integer.numberOfLeadingZeros(sets.size());
    }

    Known get(int code) {
        Known content = known[code % KEPT_CONTENTS];
        if (content == null || content.code() != code) {
            Pattern pattern = patterns.of(table.decode(code), marks);
            List<Pattern.Mention> mentions = new ArrayList<>();
            pattern.addMentions(0, new int[0], mentions);
            BitSet ids = new BitSet();
            for (Pattern.Mention mention : mentions) {
                for (int id : mention.ids()) {
                    ids.set(id);
                }
            }
            content = new Known(
                    code,
                    pattern,
                    mentions.toArray(new Pattern.Mention[0]),
                    ids.stream().toArray());
            known[code % KEPT_CONTENTS] = content;
        }
        return content;
    }

    int renamed(int code, int[] renaming) {
        Known content = get(code);
        long names = 0;
        boolean changes = false;
        for (int id : content.ids()) {
            names = names << bitsOfId | renaming[id];
            changes |= renaming[id] != id;
        }
        if (!changes) {
            return code;
        } else if (content.ids().length * bitsOfId > Long.SIZE) {
            return table.encode(content.pattern().renamed(renaming));
        }
        int slot = 2 * ((int) Hashes.mix(code, names) & (KEPT_ANSWERS - 1));
        if (answers[slot] != names || answers[slot + 1] >>> Integer.SIZE != code) {
            answers[slot + 1] =
                    (long) code << Integer.SIZE | table.encode(content.pattern().renamed(renaming));
            answers[slot] = names;
        }
        return (int) answers[slot + 1];
    }
}
