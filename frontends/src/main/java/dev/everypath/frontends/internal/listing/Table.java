package dev.everypath.frontends.internal.listing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers things from 0, in the order in which they are first met. Equal things share a number. */
final class Table<T> {
    private final Map<T, Integer> numbers = new LinkedHashMap<>();

    int number(T thing) {
        return numbers.computeIfAbsent(thing, unused -> numbers.size());
    }

    List<Integer> numbers(List<T> things) {
        return things.stream().map(this::number).toList();
    }

    List<T> all() {
        return List.copyOf(numbers.keySet());
    }
}
