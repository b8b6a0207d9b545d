package dev.everypath.dsl.internal.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Constant;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.ModelMethod;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysisTest {
    private static final Written FIRST_ARGUMENT = new Written(true, Written.parameter(0), Written.EVERY);

    enum Phase {
        WORKING,
        PREPARED
    }

    static class Node {
        int term;
        final List<Integer> log = new ArrayList<>();

        void advance() {
            log.add(term++);
        }
    }

    /** Each method is analysed alone. */
    @SuppressWarnings("unused")
    static class Subject {
        static final int[] TABLE = {1, 2};
        static final List<Integer> LIST = List.of(1, 2);
        static final int[] HITS = new int[2];
        static final List<Integer> SEEN = new ArrayList<>();
        static final AtomicInteger IDS = new AtomicInteger();
        static final Random SEEDED = new Random(1);
        static final LongSupplier CLOCK = System::nanoTime;
        static int calls;
        static int[] stash = {};

        final Phase[] rm = new Phase[2];
        final boolean[] sent = new boolean[2];
        final int[][] grid = new int[2][2];
        final Node[] nodes = {new Node(), new Node()};
        final Set<String> messages = new HashSet<>();
        int n;

        @Constant
        final List<Integer> quorum = List.of(0, 1);

        @Constant
        final Supplier<Integer> next = List.of(1).iterator()::next;

        boolean vote(int r) {
            if (nodes[1 - r].term > 0 || messages.stream().anyMatch(String::isEmpty)) {
                return false;
            }
            nodes[r].advance();
            return true;
        }

        void send(int r) {
            messages.add("from " + nodes[r].term);
            nodes[r].log.add(r);
        }

        void supplied() {
            n = next.get();
        }

        boolean prepare(int r) {
            if (rm[r] != Phase.WORKING || !quorum.contains(r)) {
                return false;
            }
            rm[r] = Phase.PREPARED;
            sent[r] = true;
            return true;
        }

        boolean delegate(int r) {
            return prepare(r);
        }

        void link(Phase ignored, int from, int to) {
            grid[to][from] = 1;
        }

        boolean careless(int r) {
            sent[r] = true;
            return n > 0;
        }

        boolean streams() {
            return Arrays.stream(rm).allMatch(phase -> phase == rm[0])
                    && IntStream.range(0, 2).anyMatch(i -> sent[i]);
        }

        void escapes() {
            n = List.of(this).size();
        }

        void prints() {
            calls++;
            HITS[n]++;
            IDS.incrementAndGet();
            SEEN.add(n);
            System.out.println("call " + calls + " of " + Arrays.toString(HITS));
        }

        void readsTables() {
            int[] copy = TABLE.clone();
            copy[0] = LIST.get(n);
            n = copy[1] + new Random(7).nextInt(2) + Phase.values().length;
            switch (rm[0]) {
                case WORKING -> n++;
                case PREPARED -> n--;
            }
        }

        void clock() {
            n = (int) Instant.now().toEpochMilli();
        }

        void clockInAField() {
            n = (int) CLOCK.getAsLong();
        }

        void random() {
            IntStream.range(0, 2).forEach(i -> sent[i] = Math.random() < 0.5);
        }

        void identity() {
            n = new Object().hashCode();
        }

        void counter() {
            n = calls++;
        }

        void array() {
            sent[0] = HITS[0]++ > 5;
        }

        void collection() {
            if (!SEEN.contains(n)) {
                SEEN.add(n);
            }
        }

        void atomic() {
            n = IDS.incrementAndGet();
        }

        void generator() {
            n = SEEDED.nextInt(2);
        }

        void leak() {
            stash = grid[0];
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"prepare", "delegate"})
    void aGuardedStepWritesOneCellOfEachArrayAndNothingWhenDisabled(String method) {
        Analysis analysis = analyse(method);

        assertThat(analysis.effects(method)).isEqualTo(new Effects(true, false, false, false));
        assertThat(Stream.of("rm", "sent", "grid", "n").map(field -> analysis.written(method, field)))
                .containsExactly(FIRST_ARGUMENT, FIRST_ARGUMENT, Written.NOTHING, Written.NOTHING);
    }

    @Test
    void knowsBothIndicesOfAGrid() {
        assertThat(analyse("link").written("link", "grid"))
                .isEqualTo(new Written(true, Written.parameter(1), Written.parameter(0)));
    }

    @Test
    void noticesAWriteBeforeFalse() {
        assertThat(analyse("careless").effects("careless").writesWhenDisabled()).isTrue();
    }

    @Test
    void callingAConstantFunctionMayChangeIt() {
        assertThat(analyse("supplied").effects("supplied").writesConstants()).isTrue();
    }

    @Test
    void streamsThatOnlyReadWriteNothing() {
        assertThat(analyse("streams").effects("streams").writes()).isFalse();
    }

    @Test
    void aStepOnOneComponentWritesOnlyThatOne() {
        Analysis analysis = analyse("vote");
        assertThat(analysis.effects("vote")).isEqualTo(new Effects(true, false, false, false));
        assertThat(Stream.of("nodes", "messages", "n").map(field -> analysis.written("vote", field)))
                .containsExactly(FIRST_ARGUMENT, Written.NOTHING, Written.NOTHING);
    }

    @Test
    void aCollectionOfValuesReportsItsOwnWrites() {
        assertThat(analyse("send").effects("send").writes()).isFalse();
    }

    @Test
    void anEscapingModelMeansAnything() {
        assertThat(analyse("escapes").written("escapes", "grid")).isEqualTo(Written.EVERYTHING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"prepare", "streams", "prints", "readsTables"})
    void harmlessCodeCausesNoDoubt(String method) {
        assertThat(analyse(method).doubts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "clock, reads the clock",
        "clockInAField, reads the clock",
        "random, uses a random source",
        "identity, uses an identity hash code",
        "counter, changes AnalysisTest.Subject.calls",
        "array, changes AnalysisTest.Subject.HITS",
        "collection, changes AnalysisTest.Subject.SEEN",
        "atomic, changes AnalysisTest.Subject.IDS",
        "generator, changes AnalysisTest.Subject.SEEDED",
        "leak, may keep a reference to its state in a static field"
    })
    void doubtsWhatMayDifferNextTime(String method, String doubt) {
        assertThat(analyse(method).doubts())
                .singleElement()
                .asString()
                .matches("the model " + doubt + " \\(AnalysisTest.java:\\d+\\).*");
    }

    private static Analysis analyse(String name) {
        Method method = Arrays.stream(Subject.class.getDeclaredMethods())
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow();
        List<Field> state = Arrays.stream(Subject.class.getDeclaredFields())
                .filter(field ->
                        List.of("rm", "sent", "grid", "n", "nodes", "messages").contains(field.getName()))
                .toList();
        List<ModelMethod> actions = List.of(new ModelMethod(method, List.of()));
        return new Analysis(new ModelClass(Subject.class, state, List.of(), actions, List.of(), List.of(), List.of()));
    }
}
