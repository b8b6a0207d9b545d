package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
    private record Note(int from, int to, int text) implements Addressed {}

    /** The reference is one list of all messages in the order of sending. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void deliversWhatAListOfMessagesWould(boolean ordered) {
        Random random = new Random(5);
        for (int run = 0; run < 100; run++) {
            Network<Note> network = ordered ? Network.ordered() : Network.unordered();
            List<Note> sent = new ArrayList<>();
            for (int step = 0; step < 40; step++) {
                Note note = new Note(random.nextInt(2), random.nextInt(2), random.nextInt(3));
                boolean isNext = next(sent, ordered).contains(note);
                switch (random.nextInt(3)) {
                    case 0 -> {
                        network.send(note);
                        sent.add(note);
                    }
                    case 1 -> assertThat(network.lose(note)).isEqualTo(isNext && sent.remove(note));
                    default -> {
                        assertThat(network.duplicate(note)).isEqualTo(isNext);
                        if (isNext) {
                            sent.add(sent.indexOf(note), note);
                        }
                    }
                }
                assertThat(network).containsExactlyInAnyOrderElementsOf(next(sent, ordered));
                assertThat(network.messages()).containsExactlyInAnyOrderElementsOf(sent);
            }
        }
    }

    @Test
    void aMessageIsReceivedOnceAndInItsTurn() {
        Network<Note> network = Network.ordered();
        Note first = new Note(0, 1, 1);
        Note second = new Note(0, 1, 2);
        network.send(first);
        network.send(second);
        assertThatIllegalArgumentException().isThrownBy(() -> network.receive(second));
        network.receive(first);
        assertThatIllegalArgumentException().isThrownBy(() -> network.receive(first));
        assertThat(network).containsExactly(second);
    }

    @Test
    void aPartitionHoldsWhatIsOnItsWayAndLosesWhatIsSent() {
        Network<Note> network = Network.unordered();
        Note early = new Note(0, 2, 1);
        Note inside = new Note(0, 1, 2);
        Note outside = new Note(2, 3, 3);
        network.send(early);
        assertThat(network.partition(0, 1)).isTrue();
        List.of(inside, outside, new Note(1, 2, 4), new Note(3, 0, 5)).forEach(network::send);

        assertThat(network).containsExactlyInAnyOrder(inside, outside);
        assertThat(network.lose(early) || network.duplicate(early)).isFalse();
        assertThat(network.heal()).isTrue();
        assertThat(network).containsExactlyInAnyOrder(early, inside, outside);
    }

    @Test
    void thereIsOnePartitionAtATime() {
        Network<Note> network = Network.unordered();
        assertThat(network.heal()).isFalse();
        assertThat(network.partition()).isFalse();
        assertThat(network.partition(0)).isTrue();
        assertThat(network.partition(1)).isFalse();
        assertThat(network.connects(1, 2)).isTrue();
        assertThat(network.connects(1, 0)).isFalse();
    }

    private static List<Note> next(List<Note> sent, boolean ordered) {
        List<Note> next = new ArrayList<>();
        for (Note note : sent) {
            if (!ordered || next.stream().noneMatch(older -> older.from() == note.from() && older.to() == note.to())) {
                next.add(note);
            }
        }
        return next;
    }
}
