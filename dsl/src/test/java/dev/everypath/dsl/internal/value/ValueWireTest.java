package dev.everypath.dsl.internal.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.space.Wire;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ValueWireTest {
    private enum Colour {
        RED,
        GREEN {}
    }

    private record Pair(Object first, Object second) {}

    private record Unlisted(Object content) {}

    private static final List<Object> SIMPLE = Arrays.asList(
            null,
            0,
            0L,
            (short) 0,
            (byte) -1,
            Integer.MIN_VALUE,
            Long.MIN_VALUE,
            Long.MAX_VALUE,
            true,
            false,
            '\0',
            '\ud800',
            "",
            "\0",
            "0",
            0.0,
            -0.0,
            Double.NaN,
            Double.longBitsToDouble(-1),
            Double.MIN_VALUE,
            0.002,
            0f,
            -0f,
            Float.NaN,
            0.1f,
            BigInteger.TEN.pow(30),
            new BigDecimal("1.0"),
            new BigDecimal("1.00"),
            new BigDecimal("1E+3"),
            Duration.ofNanos(-1),
            Instant.MIN,
            new UUID(1, -1),
            Colour.RED,
            Colour.GREEN);

    @Test
    void valuesComeBackAndHaveEqualWordsExactlyIfTheyAreEqual() {
        ValueWire sender = new ValueWire(new LinkedHashSet<>(List.of(Pair.class, Colour.class)), getClass());
        ValueWire receiver = new ValueWire(new LinkedHashSet<>(List.of(Colour.class, Pair.class)), getClass());
        Wire reused = new Wire();
        Map<Object, List<Long>> known = new HashMap<>();
        for (int seed = 0; seed < 3000; seed++) {
            Object value = value(new Random(seed), new Random(1), 3);
            Object reordered = value(new Random(seed), new Random(2), 3);
            List<Long> words = words(sender, value, reused);
            Wire in = new Wire();
            in.open(words.stream().mapToLong(Long::longValue).toArray(), 0);

            Object back = receiver.read(in);

            assertThat(back).as("seed %d", seed).isEqualTo(value);
            assertThat(words(receiver, back, new Wire())).isEqualTo(words);
            assertThat(words(receiver, reordered, new Wire())).isEqualTo(words);
            assertThat(known.computeIfAbsent(value, first -> words)).isEqualTo(words);
        }
        assertThat(Set.copyOf(known.values())).hasSameSizeAs(known.keySet()).hasSizeGreaterThan(500);
    }

    private static List<Long> words(ValueWire values, Object value, Wire out) {
        out.begin();
        values.write(value, out);
        long[] words = out.end();
        return Arrays.stream(words, 0, Wire.length(words[0])).boxed().toList();
    }

    /** {@code order} decides only how sets and maps are iterated. */
    private static Object value(Random random, Random order, int depth) {
        int kind = depth == 0 ? 0 : random.nextInt(7);
        if (kind == 0) {
            return SIMPLE.get(random.nextInt(SIMPLE.size()));
        }
        Object first = value(random, order, depth - 1);
        List<Object> parts = new ArrayList<>();
        for (int left = random.nextInt(4); left > 0; left--) {
            parts.add(value(random, order, depth - 1));
        }
        List<Object> shuffled = new ArrayList<>(parts);
        Collections.shuffle(shuffled, order);
        Map<Object, Object> map = new LinkedHashMap<>();
        shuffled.forEach(key -> map.put(key, first));
        return switch (kind) {
            case 1 -> Optional.ofNullable(first);
            case 2 -> new Pair(first, parts);
            case 3 -> new Unlisted(first);
            case 4 -> parts;
            case 5 -> new LinkedHashSet<>(shuffled);
            default -> map;
        };
    }
}
