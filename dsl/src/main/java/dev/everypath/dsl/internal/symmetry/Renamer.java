package dev.everypath.dsl.internal.symmetry;

import dev.everypath.dsl.internal.fast.FlatStates;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.structure.Variable;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Renames the ids in {@linkplain FlatStates flat states}, for one thread. */
final class Renamer {
    private static final int[] NO_IDS = {};

    /**
     * A cell that a renaming can move or change.
     *
     * @param indices the ids among its indices, each with the distance between neighbouring cells in {@code strides}
     * @param role the same for all the cells to which it can move
     * @param held the ids that its number can be
     * @param contents what its code can stand for
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared or hashed
    private record Cell(
            int at,
            int[] indices,
            int[] strides,
            int role,
            @Nullable IdSet held,
            @Nullable Contents contents) {
        int placeAfter(int[] renaming) {
            int place = at;
            for (int i = 0; i < indices.length; i++) {
                place += (renaming[indices[i]] - indices[i]) * strides[i];
            }
            return place;
        }

        long renamed(long number, int[] renaming) {
            if (contents != null) {
                return contents.renamed((int) number, renaming);
            }
            int id = held == null ? -1 : held.idOf(number);
            return id < 0 ? number : number + renaming[id] - id;
        }
    }

    private final Cell[] cells;
    private final int[] oneId = new int[1];

    /** Throws {@link Rejection} if a variable cannot hold its own renamed values. */
    Renamer(Blueprint blueprint, IdSets sets, FlatStates flat) {
        List<Cell> affected = new ArrayList<>();
        for (int i = 0; i < blueprint.variables().size(); i++) {
            if (sets.affect(blueprint.variables().get(i).name())) {
                addCells(blueprint.variables().get(i), i, sets, flat, affected);
            }
        }
        cells = affected.toArray(new Cell[0]);
    }

    void rename(long[] state, int[] renaming, long[] renamed) {
        System.arraycopy(state, 0, renamed, 0, state.length);
        for (Cell cell : cells) {
            renamed[cell.placeAfter(renaming)] = cell.renamed(state[cell.at], renaming);
        }
    }

    boolean leavesUnchanged(long[] state, int[] renaming) {
        for (Cell cell : cells) {
            if (state[cell.placeAfter(renaming)] != cell.renamed(state[cell.at], renaming)) {
                return false;
            }
        }
        return true;
    }

    /** Tells of every occurrence of an id in the state. */
    void describe(long[] state, Signatures signatures) {
        for (Cell cell : cells) {
            long number = state[cell.at];
            if (cell.contents != null) {
                Contents.Known content = cell.contents.get((int) number);
                signatures.note(Hashes.mix(cell.role, content.pattern().outline()), cell.indices, NO_IDS);
                for (Pattern.Mention mention : content.mentions()) {
                    signatures.note(Hashes.mix(cell.role, mention.role()), cell.indices, mention.ids());
                }
            } else if (cell.held != null && cell.held.idOf(number) >= 0) {
                oneId[0] = cell.held.idOf(number);
                signatures.note(cell.role, cell.indices, oneId);
            } else {
                signatures.note(Hashes.mix(cell.role, number), cell.indices, NO_IDS);
            }
        }
    }

    private static void addCells(Variable variable, int number, IdSets sets, FlatStates flat, List<Cell> cells) {
        Marks marks = sets.marksOf(variable.field());
        List<IdSet> indexing = new ArrayList<>();
        List<Integer> strides = new ArrayList<>();
        int dimensions = Scalars.dimensions(variable.field().getType());
        int count = flat.start(number + 1) - flat.start(number);
        for (int dimension = 0; dimension < dimensions; dimension++) {
            IdSet indices = marks.set();
            if (indices != null) {
                indexing.add(indices);
                strides.add(stride(variable, dimension, indices, sets));
            }
            marks = marks.part(0);
        }
        Contents contents = variable.shape() == null ? null : new Contents(flat.table(number), marks, sets);
        IdSet held =
                contents != null ? null : variable.cellType().isEnum() ? sets.ofEnum(variable.cellType()) : marks.set();
        if (held != null
                && !held.isEnum()
                && (variable.range().min() > 0 || variable.range().max() < held.size() - 1)) {
            throw sets.reject(variable.field(), "has the range " + variable.range() + ", which lacks some of " + held);
        }
        int[] distances = strides.stream().mapToInt(Integer::intValue).toArray();
        for (int offset = 0; offset < count; offset++) {
            int[] indices = new int[distances.length];
            int role = flat.start(number) + offset;
            for (int i = 0; i < indices.length; i++) {
                int index = offset / distances[i] % indexing.get(i).size();
                indices[i] = indexing.get(i).first() + index;
                role -= index * distances[i];
            }
            cells.add(new Cell(flat.start(number) + offset, indices, distances, role, held, contents));
        }
    }

    /** The number of cells under one index of this dimension. */
    private static int stride(Variable variable, int dimension, IdSet indices, IdSets sets) {
        List<Object> rows = List.of(Objects.requireNonNull(variable.constructed()));
        int stride = 1;
        for (int depth = 0; !rows.isEmpty(); depth++) {
            int length = Array.getLength(rows.get(0));
            if (rows.stream().anyMatch(row -> Array.getLength(row) != length)) {
                throw sets.reject(variable.field(), "has rows of different lengths, so it cannot be @Symmetric");
            } else if (depth == dimension && length != indices.size()) {
                throw sets.reject(variable.field(), "has length " + length + ", but is indexed by " + indices);
            }
            stride *= depth > dimension ? length : 1;
            rows = rows.stream()
                    .filter(row -> row.getClass().getComponentType().isArray())
                    .flatMap(row -> Arrays.stream((Object[]) row))
                    .toList();
        }
        return stride;
    }
}
