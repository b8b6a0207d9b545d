package dev.everypath.frontends.internal.explicit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NamesTest {
    private final Random random = new Random(1);

    @Test
    void aTableNumbersNamesAsAMapWould() {
        NameTable table = new NameTable();
        Map<String, Integer> expected = new LinkedHashMap<>();
        for (int i = 0; i < 5000; i++) {
            String name = word("abé.");
            assertThat(table.find(name)).isEqualTo(expected.getOrDefault(name, NameTable.UNKNOWN));
            expected.putIfAbsent(name, expected.size());
            assertThat(table.intern(name)).isEqualTo(expected.get(name));
        }
        assertThat(table).isEqualTo(List.copyOf(expected.keySet()));
    }

    @Test
    void aPatternMatchesAsItsRegularExpressionDoes() {
        NameTable names = new NameTable();
        IntStream.range(0, 200).forEach(i -> names.intern(word("ab.")));
        for (int i = 0; i < 200; i++) {
            String pattern = word("ab.*#");
            String regex = pattern.replace(".", "\\.").replace("*", ".*").replace("#", "[^.]*");
            assertThat(new NamePattern(pattern)
                            .select(names).stream().mapToObj(names::get).toList())
                    .as(pattern)
                    .isEqualTo(
                            names.stream().filter(name -> name.matches(regex)).toList());
        }
    }

    private String word(String letters) {
        StringBuilder word = new StringBuilder();
        random.ints(random.nextInt(7), 0, letters.length()).forEach(letter -> word.append(letters.charAt(letter)));
        return word.toString();
    }
}
