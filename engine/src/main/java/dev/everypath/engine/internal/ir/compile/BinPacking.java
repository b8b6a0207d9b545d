package dev.everypath.engine.internal.ir.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Gives fields their places, in few words: the largest first, each where it leaves the least room. */
final class BinPacking {
    private final List<Deque<Integer>> wordsByFreeBits = new ArrayList<>();
    private int words;

    private BinPacking() {
        for (int free = 0; free <= Long.SIZE; free++) {
            wordsByFreeBits.add(new ArrayDeque<>());
        }
    }

    /** Returns the number of words used, which is at least 1. */
    static int place(List<Field> fields) {
        List<Field> bySize = new ArrayList<>(fields);
        bySize.sort((a, b) -> Long.compare(size(b), size(a)));
        BinPacking packing = new BinPacking();
        for (Field field : bySize) {
            if (size(field) > Long.SIZE) {
                packing.placeAcrossWords(field);
            } else if (size(field) > 0) {
                packing.placeInOneWord(field);
            }
        }
        return Math.max(1, packing.words);
    }

    private static long size(Field field) {
        return (long) field.bits * field.variable.cells();
    }

    private void placeAcrossWords(Field field) {
        field.word = words;
        for (int left = field.variable.cells(); left > 0; left -= field.cellsPerWord) {
            wordsByFreeBits
                    .get(Long.SIZE - Math.min(left, field.cellsPerWord) * field.bits)
                    .add(words++);
        }
    }

    private void placeInOneWord(Field field) {
        int size = (int) size(field);
        int free = size;
        while (free < Long.SIZE && wordsByFreeBits.get(free).isEmpty()) {
            free++;
        }
        field.word = free == Long.SIZE ? words++ : wordsByFreeBits.get(free).pop();
        field.shift = Long.SIZE - free;
        wordsByFreeBits.get(free - size).add(field.word);
    }
}
