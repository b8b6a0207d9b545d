package dev.everypath.dsl.internal.intern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.internal.shape.Freezer;
import dev.everypath.dsl.internal.shape.Place;
import dev.everypath.dsl.internal.shape.Shape;
import dev.everypath.dsl.internal.shape.Shapes;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableTest {
    private static final int THREADS = 4;
    private static final int SETS = 1 << 13;

    record Message(int number) {}

    static class Subject {
        Set<Message> sent;
    }

    @Test
    void workersThatFillOneTableAgreeOnEveryCode() throws Exception {
        Shape shape = new Shapes(Subject.class, field -> null).ofCells(Subject.class.getDeclaredField("sent"));
        Table table = Table.of(shape);
        Callable<List<Integer>> worker = () -> IntStream.range(0, SETS)
                .mapToObj(number -> {
                    Object content = new Freezer(object -> null).freeze(shape, messages(number), Place.of("sent"));
                    int code = table.encode(content);
                    assertThat(table.decode(code)).isEqualTo(content);
                    return code;
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<List<Integer>> codes : threads.invokeAll(Collections.nCopies(THREADS, worker))) {
                assertThat(codes.get())
                        .isEqualTo(IntStream.rangeClosed(1, SETS).boxed().toList());
            }
        } finally {
            threads.shutdown();
        }
        assertThat(table.size()).isEqualTo(SETS);
    }

    private static Set<Message> messages(int number) {
        return new HashSet<>(List.of(new Message(number), new Message(-1 - number % 7)));
    }
}
