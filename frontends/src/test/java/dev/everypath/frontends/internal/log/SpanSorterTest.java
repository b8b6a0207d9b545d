package dev.everypath.frontends.internal.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpanSorterTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 1000, 1 << 20})
    void sortsWhateverGoesToDisk(int batchChars) throws IOException {
        List<Span> spans = new ArrayList<>(IntStream.range(0, 300)
                .mapToObj(i -> new Span(i / 2, i, i, "é" + i))
                .toList());
        List<Span> expected = List.copyOf(spans);
        Collections.shuffle(spans, new Random(1));

        List<Span> found = new ArrayList<>();
        try (SpanSorter sorter = new SpanSorter(batchChars)) {
            for (Span span : spans) {
                sorter.add(span);
            }
            SpanSorter.Sorted sorted = sorter.sorted();
            for (Span span = sorted.next(); span != null; span = sorted.next()) {
                found.add(span);
            }
        }

        assertThat(found).isEqualTo(expected);
    }
}
