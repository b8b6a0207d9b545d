package dev.everypath.frontends.internal.report;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.Traffic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run as lanes and messages, for a sequence diagram. Steps are numbered from 1, as reports print them.
 *
 * <p>A lane is a process, or a node of a Java model's network. Copies of one message in a network cannot be told apart,
 * so the oldest counts as the one that is taken.
 *
 * @param lanes the processes in the order of their pids, and the nodes in that of their numbers
 * @param turns one for each step of the run; that of step {@code n} is at index {@code n - 1}
 * @param messages in the order in which they appeared; a message's id is its index
 */
public record Conversation(List<String> lanes, List<Turn> turns, List<Message> messages) {
    /**
     * One step.
     *
     * @param lane who took it. Null if the model does not say: for a fault of a network, a Java action that neither sends nor
     *     receives or does so for several nodes, a transition of a net, or a pause.
     * @param events in order. A rendezvous is a send, and then a receive in the partner's lane.
     */
    public record Turn(int step, @Nullable String lane, List<Event> events) {}

    /**
     * One thing that a step did with a message.
     *
     * @param message its id; for {@code DUPLICATED}, that of the new copy
     * @param lane who did it; null for a loss or a duplication
     */
    public record Event(
            Traffic.Kind kind, int message, @Nullable String lane) {}

    /**
     * A message, from its send to its end.
     *
     * @param from null if that is not known
     * @param to who received it, or else to whom it is addressed; null if it has no address and nobody took it
     * @param sentAt the step that sent it or made this copy; {@link #AT_START} or {@link #UNKNOWN} if no step did so in plain view
     * @param endedAt the step in which it met its fate; {@link #UNKNOWN} while it is in flight
     * @param copyOf the id of the message that it is a duplicate of, or {@link #UNKNOWN}
     */
    public record Message(
            int id,
            String channel,
            String text,
            @Nullable String from,
            @Nullable String to,
            int sentAt,
            Fate fate,
            int endedAt,
            int copyOf) {
        public static final int AT_START = 0;
        public static final int UNKNOWN = -1;

        Message ended(Fate how, int step, @Nullable String receiver) {
            return new Message(id, channel, text, from, receiver == null ? to : receiver, sentAt, how, step, copyOf);
        }
    }

    /** What became of a message. */
    public enum Fate {
        IN_FLIGHT,
        RECEIVED,
        LOST,
        /** No event says: its channel ended with its process, its network was replaced, or steps were left out. */
        UNKNOWN
    }

    /** Takes each step again, so that a search need note nothing. The time is linear in the length of the run. */
    public static Conversation of(Trace run) {
        return Postbook.read(run);
    }

    /** The messages that are still on their way at the end of the run. */
    public List<Message> inFlight() {
        return messages.stream()
                .filter(message -> message.fate() == Fate.IN_FLIGHT)
                .toList();
    }
}
