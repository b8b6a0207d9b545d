package dev.everypath.dsl.internal.symmetry;

import dev.everypath.dsl.internal.structure.Scalars;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The content of a cell, taken apart as far as it holds ids. */
sealed interface Pattern {
    /** Some ids that occur together, and a hash of how they do which no renaming changes. */
    @SuppressWarnings("ArrayRecordComponent") // never compared or hashed
    record Mention(long role, int[] ids) {}

    /** A hash that no renaming changes. */
    long outline();

    @Nullable
    Object renamed(int[] renaming);

    /** Adds each occurrence of an id, tied to the nearest ids around it. */
    void addMentions(long role, int[] around, List<Mention> mentions);

    /** Content with no id in it. */
    record Inert(@Nullable Object value, long outline) implements Pattern {
        @Override
        public @Nullable Object renamed(int[] renaming) {
            return value;
        }

        @Override
        public void addMentions(long role, int[] around, List<Mention> mentions) {}
    }

    /** An id, in an enum or an integer of this type. */
    record Id(IdSet set, int id, Class<?> type) implements Pattern {
        @Override
        public long outline() {
            return Hashes.mix(-1, set.first());
        }

        @Override
        public @Nullable Object renamed(int[] renaming) {
            int index = renaming[id] - set.first();
            return set.isEnum() ? set.constants().get(index) : Scalars.value(type, index);
        }

        @Override
        public void addMentions(long role, int[] around, List<Mention> mentions) {
            mentions.add(new Mention(role, with(around, id)));
        }
    }

    /**
     * Parts that make a whole.
     *
     * @param ordered whether the position of a part means something
     * @param indices the ids that the positions are, in an array that they index
     */
    record Whole(
            List<Pattern> parts,
            boolean ordered,
            @Nullable IdSet indices,
            long outline,
            Function<@Nullable Object[], Object> assembly)
            implements Pattern {
        @Override
        public Object renamed(int[] renaming) {
            @Nullable Object[] renamed = new Object[parts.size()];
            for (int i = 0; i < renamed.length; i++) {
                int position = indices == null ? i : renaming[indices.first() + i] - indices.first();
                renamed[position] = parts.get(i).renamed(renaming);
            }
            return assembly.apply(renamed);
        }

        @Override
        public void addMentions(long role, int[] around, List<Mention> mentions) {
            long inside = Hashes.mix(role, outline);
            int[] near = around;
            for (int i = 0; i < parts.size(); i++) {
                Pattern part = parts.get(i);
                if (indices != null) {
                    near = with(around, indices.first() + i);
                    mentions.add(new Mention(Hashes.mix(inside, part.outline()), near));
                }
                part.addMentions(ordered ? Hashes.mix(inside, i) : inside, near, mentions);
                if (ordered && part instanceof Id sibling) {
                    near = with(near, sibling.id());
                }
            }
        }
    }

    /** Keeps to three ids, so that the mentions of a long list stay short. */
    private static int[] with(int[] around, int id) {
        int[] ids = Arrays.copyOfRange(around, Math.max(0, around.length - 2), around.length + 1);
        ids[ids.length - 1] = id;
        return ids;
    }
}
