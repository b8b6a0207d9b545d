package dev.everypath.frontends.internal.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers distinct values in the order in which they are met, so that a document holds each once. */
public final class Numbering<T> {
    private final Map<T, Integer> numbers = new LinkedHashMap<>();

    public int of(T value) {
        return numbers.computeIfAbsent(value, unused -> numbers.size());
    }

    public List<Integer> ofEach(List<T> values) {
        return values.stream().map(this::of).toList();
    }

    public List<T> values() {
        return List.copyOf(numbers.keySet());
    }
}
