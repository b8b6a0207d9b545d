package dev.everypath.frontends.internal.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers distinct values in the order in which they are met, so that a document holds each once. */
final class Numbering<T> {
    private final Map<T, Integer> numbers = new LinkedHashMap<>();

    int of(T value) {
        return numbers.computeIfAbsent(value, unused -> numbers.size());
    }

    List<T> values() {
        return List.copyOf(numbers.keySet());
    }
}
