package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final int READ = -1;
    private static final int NEVER = Integer.MAX_VALUE;

    /** Any operation but a read writes its number, and each returns the value that it found. */
    private static final SequentialSpec<Integer, Integer, Integer> SWAP = new SequentialSpec<>() {
        @Override
        public Integer initial() {
            return 0;
        }

        @Override
        public Integer result(Integer value, Integer operation) {
            return value;
        }

        @Override
        public Integer next(Integer value, Integer operation) {
            return operation == READ ? value : operation;
        }
    };

    /** An operation with the real times of its two events. */
    private record Call(int invoked, int responded, int operation, int result) {}

    private final History<Integer, Integer> history = new History<>();

    @Test
    void agreesWithTryingEveryOrder() {
        Random random = new Random(11);
        int linearizable = 0;
        for (int run = 0; run < 3_000; run++) {
            History<Integer, Integer> recorded = new History<>();
            List<Call> calls = record(recorded, random);
            boolean expected = someOrderWorks(List.of(), calls);
            assertThat(recorded.isLinearizable(SWAP)).as("%s", calls).isEqualTo(expected);
            assertThat(recorded.size()).isEqualTo(calls.size());
            linearizable += expected ? 1 : 0;
        }
        assertThat(linearizable).as("both answers are common").isBetween(600, 2_400);
    }

    @Test
    void aWriteWithoutResponseTakesEffectOnceOrNever() {
        history.invoke(0, 7);
        read(0);
        assertThat(history.isLinearizable(SWAP)).isTrue();
        read(7);
        assertThat(history.isLinearizable(SWAP)).isTrue();
        read(0);
        assertThat(history.isLinearizable(SWAP)).isFalse();
    }

    @Test
    void aSpecificationWhoseStateCanChangeIsRefused() {
        SequentialSpec<List<Integer>, Integer, Integer> log = new SequentialSpec<>() {
            @Override
            public List<Integer> initial() {
                return List.of();
            }

            @Override
            public Integer result(List<Integer> entries, Integer operation) {
                return entries.size();
            }

            @Override
            public List<Integer> next(List<Integer> entries, Integer operation) {
                return new ArrayList<>(List.of(operation));
            }
        };
        read(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> history.isLinearizable(log))
                .withMessage("the state of a SequentialSpec holds a List that can change where a value is needed;"
                        + " pass a copy made with List.copyOf");
    }

    @Test
    void aLongHistoryIsCheckedToItsEnd() {
        for (int i = 0; i < 500; i++) {
            history.invoke(0, i + 1);
            read(i);
            history.respond(0, i);
        }
        assertThat(history.isLinearizable(SWAP)).isTrue();
        read(499);
        assertThat(history.isLinearizable(SWAP)).isFalse();
    }

    @Test
    void aClientHasOneOperationAtATime() {
        assertThatIllegalStateException().isThrownBy(() -> history.respond(0, 0));
        history.invoke(0, READ);
        assertThatIllegalStateException().isThrownBy(() -> history.invoke(0, READ));
    }

    private void read(int result) {
        history.invoke(1, READ);
        history.respond(1, result);
    }

    private static List<Call> record(History<Integer, Integer> history, Random random) {
        List<Call> calls = new ArrayList<>();
        Map<Integer, Call> open = new HashMap<>();
        for (int time = 0, events = 4 + random.nextInt(7); time < events; time++) {
            int client = random.nextInt(3);
            assertThat(history.isWaiting(client)).isEqualTo(open.containsKey(client));
            Call call = open.remove(client);
            if (call == null) {
                int operation = random.nextInt(3) - 1;
                history.invoke(client, operation);
                open.put(client, new Call(time, NEVER, operation, 0));
            } else {
                int result = random.nextInt(2);
                history.respond(client, result);
                calls.add(new Call(call.invoked(), time, call.operation(), result));
            }
        }
        calls.addAll(open.values());
        return calls;
    }

    /** Tries every arrangement of all the completed calls with any of the others, and prunes nothing. */
    private static boolean someOrderWorks(List<Call> order, List<Call> rest) {
        if (rest.stream().allMatch(call -> call.responded() == NEVER) && isLegal(order)) {
            return true;
        }
        for (Call call : rest) {
            List<Call> longer = new ArrayList<>(order);
            longer.add(call);
            List<Call> fewer = new ArrayList<>(rest);
            fewer.remove(call);
            if (someOrderWorks(longer, fewer)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLegal(List<Call> order) {
        int value = SWAP.initial();
        int lastInvoked = 0;
        for (Call call : order) {
            if (call.responded() < lastInvoked || (call.responded() != NEVER && call.result() != value)) {
                return false;
            }
            lastInvoked = Math.max(lastInvoked, call.invoked());
            value = SWAP.next(value, call.operation());
        }
        return true;
    }
}
