package dev.everypath.dsl.internal.symmetry;

import dev.everypath.dsl.internal.fast.FastModel;
import dev.everypath.dsl.internal.fast.FlatStates;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.Successors;
import java.util.Arrays;

/** The model's own cursor, with each state that it produces replaced by the one that stands for its class. */
final class ClassCursor implements Cursor {
    private final SymmetricSpace space;
    private final Cursor own;
    private final FlatStates flat;
    private final Canonicalizer canonicalizer;
    private final Trial trial;
    private final long[] current;
    private final long[] cells;

    ClassCursor(SymmetricSpace space, FastModel fast) {
        this.space = space;
        this.own = fast.newCursor();
        this.flat = new FlatStates(fast);
        Renamer renamer = space.newRenamer();
        this.canonicalizer = new Canonicalizer(renamer, space.sets(), flat.size());
        this.trial =
                new Trial(fast, flat, renamer, space.sets(), space.properties().size());
        this.current = new long[flat.size()];
        this.cells = new long[flat.size()];
    }

    @Override
    public void initialStates(Successors out) {
        int from = out.end();
        try {
            own.initialStates(out);
            for (int offset = from; offset < out.end(); offset += out.width()) {
                flat.read(out.words(), offset, cells);
                flat.write(canonicalizer.canonical(cells), out.words(), offset);
            }
        } catch (Outgrown | Unrenamable failure) {
            throw space.translated(failure);
        }
    }

    @Override
    public void load(long[] words, int offset) {
        own.load(words, offset);
        flat.read(words, offset, current);
    }

    @Override
    public void successors(Successors out) {
        int from = out.end();
        try {
            own.successors(out);
            int faults = out.takeFaults();
            out.fail(faults);
            if (!trial.passes(current, out, from, faults)) {
                throw toldApart();
            }
            for (int offset = from; offset < out.end(); offset += out.width()) {
                flat.read(out.words(), offset, cells);
                if (!Arrays.equals(cells, current)) {
                    flat.write(canonicalizer.canonical(cells), out.words(), offset);
                }
            }
        } catch (Outgrown | Unrenamable failure) {
            throw space.translated(failure);
        }
    }

    @Override
    public long evaluate(int atom) {
        try {
            return own.evaluate(atom);
        } catch (Outgrown outgrown) {
            throw space.translated(outgrown);
        }
    }

    @Override
    public boolean isValidEnd() {
        return own.isValidEnd();
    }

    @Override
    public boolean isCut() {
        try {
            boolean cut = own.isCut();
            if (cut && !trial.passesAtBound(current)) {
                throw toldApart();
            }
            return cut;
        } catch (Outgrown | Unrenamable failure) {
            throw space.translated(failure);
        }
    }

    private static ModelFault toldApart() {
        return new ModelFault("the model tells symmetric ids apart", null);
    }
}
