package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The variables that can be seen at one point of a model. Declaring one makes a new view, and changes none. */
final class Names {
    private record Entry(Member member, Lexeme place, int order) {}

    /** The text between two braces, or the whole model. */
    static final class Block {
        private final @Nullable Block outer;
        private final int depth;
        private final Map<String, Entry> entries = new LinkedHashMap<>();

        private Block(@Nullable Block outer) {
            this.outer = outer;
            this.depth = outer == null ? 0 : outer.depth + 1;
        }

        /** How deep the innermost block is that holds both. */
        int sharedDepth(Block other) {
            Block mine = this;
            Block theirs = other;
            while (!mine.equals(theirs)) {
                if (mine.depth >= theirs.depth) {
                    mine = Objects.requireNonNull(mine.outer);
                } else {
                    theirs = Objects.requireNonNull(theirs.outer);
                }
            }
            return mine.depth;
        }

        int depth() {
            return depth;
        }
    }

    private final Block block;

    /** A block goes on filling, so a view must know how far it had come. */
    private final int declared;

    Names() {
        this(new Block(null), 0);
    }

    private Names(Block block, int declared) {
        this.block = block;
        this.declared = declared;
    }

    Block block() {
        return block;
    }

    Names inner() {
        return new Names(new Block(block), declared);
    }

    /** As in SPIN, no variable may hide another. */
    Names declare(Lexeme name, Member member) {
        Entry earlier = entry(name.text());
        if (earlier != null) {
            throw name.problem(
                    Problem.SEMANTIC,
                    "'" + name.text() + "' is already declared, at "
                            + earlier.place().origin().fileAndLine());
        }
        block.entries.put(name.text(), new Entry(member, name, declared));
        return new Names(block, declared + 1);
    }

    @Nullable
    Member find(String name) {
        Entry entry = entry(name);
        return entry == null ? null : entry.member();
    }

    /** Every name in sight, to suggest one. */
    List<String> all() {
        List<String> names = new ArrayList<>();
        for (Block around = block; around != null; around = around.outer) {
            around.entries.keySet().stream().filter(name -> entry(name) != null).forEach(names::add);
        }
        return names;
    }

    private @Nullable Entry entry(String name) {
        for (Block around = block; around != null; around = around.outer) {
            Entry entry = around.entries.get(name);
            if (entry != null && entry.order() < declared) {
                return entry;
            }
        }
        return null;
    }
}
