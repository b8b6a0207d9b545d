package dev.everypath.frontends.internal.page;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.Traffic;
import dev.everypath.frontends.internal.report.Conversation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Conversation} as the page draws it. A lane is its position among {@code lanes}, or -1 if it is unknown. */
record ConversationData(List<String> lanes, List<Message> messages, List<Event> events) {
    private static final int NONE = -1;

    record Message(String text, int from, int to, boolean isInFlight) {}

    /**
     * A message that is on its way at the start counts as sent at position 0.
     *
     * @param kind null for a step that touches no message
     */
    record Event(int position, Traffic.@Nullable Kind kind, int message, int lane) {}

    /** Null if no message is exchanged. */
    static @Nullable ConversationData of(Trace run) {
        Conversation talk = Conversation.of(run);
        if (talk.messages().isEmpty() || talk.lanes().isEmpty()) {
            return null;
        }
        List<Message> messages = new ArrayList<>();
        List<Event> events = new ArrayList<>();
        boolean hasOneChannel = talk.messages().stream()
                        .map(Conversation.Message::channel)
                        .distinct()
                        .count()
                == 1;
        for (Conversation.Message message : talk.messages()) {
            int from = lane(talk, message.from());
            messages.add(new Message(
                    hasOneChannel ? message.text() : message.channel() + "!" + message.text(),
                    from,
                    lane(talk, message.to()),
                    message.fate() == Conversation.Fate.IN_FLIGHT));
            if (message.sentAt() == Conversation.Message.AT_START) {
                events.add(new Event(0, Traffic.Kind.SENT, message.id(), from));
            }
        }
        for (Conversation.Turn turn : talk.turns()) {
            if (turn.events().isEmpty()) {
                events.add(new Event(turn.step(), null, NONE, lane(talk, turn.lane())));
            }
            for (Conversation.Event event : turn.events()) {
                events.add(new Event(turn.step(), event.kind(), event.message(), lane(talk, event.lane())));
            }
        }
        return new ConversationData(talk.lanes(), messages, events);
    }

    private static int lane(Conversation talk, @Nullable String name) {
        return name == null ? NONE : talk.lanes().indexOf(name);
    }
}
