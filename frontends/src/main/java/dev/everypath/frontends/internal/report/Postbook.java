package dev.everypath.frontends.internal.report;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.Parcel;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Traffic;
import dev.everypath.frontends.internal.report.Conversation.Event;
import dev.everypath.frontends.internal.report.Conversation.Fate;
import dev.everypath.frontends.internal.report.Conversation.Message;
import dev.everypath.frontends.internal.report.Conversation.Turn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows each message of a run through its queue, which pairs every receive with its send. */
final class Postbook {
    private final List<Message> messages = new ArrayList<>();
    private final List<Turn> turns = new ArrayList<>();
    private final Set<String> lanes = new LinkedHashSet<>();

    /** The ids in each queue that is not empty. */
    private final Map<Object, List<Integer>> queues = new HashMap<>();

    private Postbook() {}

    static Conversation read(Trace run) {
        Postbook book = new Postbook();
        PlainState first = run.first();
        if (first != null) {
            book.reconcile(first, Message.AT_START);
        }
        run.steps().forEach(book::enter);
        List<String> lanes = book.lanes.stream()
                .sorted(Comparator.comparingLong(Postbook::numberOf))
                .toList();
        return new Conversation(lanes, List.copyOf(book.turns), List.copyOf(book.messages));
    }

    private void enter(TraceStep step) {
        int number = turns.size() + 1;
        StepLabel label = step.label();
        if (label.equals(StepLabel.PAUSE)) {
            turns.add(new Turn(number, null, List.of()));
            return;
        }
        List<Event> events = new ArrayList<>();
        if (label.leftOut() > 0) {
            List.copyOf(queues.keySet()).forEach(queue -> forget(queue, number));
        } else {
            for (Traffic traffic : step.before().traffic(label, step.after())) {
                events.add(new Event(traffic.kind(), follow(traffic, number), lane(traffic.by())));
            }
        }
        turns.add(new Turn(
                number, label.process().isEmpty() ? onlyLane(events) : lane(label.process()), List.copyOf(events)));
        StepLabel partner = label.partner();
        lane(partner == null ? null : partner.process());
        reconcile(step.after(), number);
    }

    /** Returns the id of the message that the event is about. */
    private int follow(Traffic traffic, int step) {
        Parcel parcel = traffic.parcel();
        List<Integer> queue = queues.computeIfAbsent(parcel.queue(), key -> new ArrayList<>());
        int place = Math.min(traffic.place(), queue.size());
        if (traffic.kind() == Traffic.Kind.SENT) {
            queue.add(place, open(parcel, traffic.by(), step, Message.UNKNOWN));
            return queue.get(place);
        } else if (place == queue.size()) {
            // Only a model that does not do the same twice takes a message that was not there.
            queue.add(open(parcel, parcel.from(), Message.UNKNOWN, Message.UNKNOWN));
        }
        int id = queue.get(place);
        if (traffic.kind() == Traffic.Kind.DUPLICATED) {
            queue.add(place + 1, open(parcel, parcel.from(), step, id));
            return queue.get(place + 1);
        } else if (traffic.kind() != Traffic.Kind.READ) {
            queue.remove(place);
            Fate fate = traffic.kind() == Traffic.Kind.LOST ? Fate.LOST : Fate.RECEIVED;
            messages.set(id, messages.get(id).ended(fate, step, traffic.by()));
        }
        return id;
    }

    /** Where a queue has changed by more than its events explain, nothing is known of its messages any more. */
    private void reconcile(PlainState state, int step) {
        Map<Object, List<Parcel>> actual = new LinkedHashMap<>();
        for (Parcel parcel : state.inFlight()) {
            actual.computeIfAbsent(parcel.queue(), key -> new ArrayList<>()).add(parcel);
        }
        for (Object queue : List.copyOf(queues.keySet())) {
            List<Parcel> parcels = actual.get(queue);
            if (parcels != null
                    && parcels.size()
                            == Objects.requireNonNull(queues.get(queue)).size()) {
                actual.remove(queue);
            } else {
                forget(queue, step);
            }
        }
        int sentAt = step == Message.AT_START ? Message.AT_START : Message.UNKNOWN;
        actual.forEach((queue, parcels) -> {
            List<Integer> ids = new ArrayList<>();
            parcels.forEach(parcel -> ids.add(open(parcel, parcel.from(), sentAt, Message.UNKNOWN)));
            queues.put(queue, ids);
        });
    }

    private void forget(Object queue, int step) {
        for (int id : Objects.requireNonNull(queues.remove(queue))) {
            messages.set(id, messages.get(id).ended(Fate.UNKNOWN, step, null));
        }
    }

    private int open(Parcel parcel, @Nullable String from, int sentAt, int copyOf) {
        int id = messages.size();
        messages.add(new Message(
                id,
                parcel.channel(),
                parcel.text(),
                lane(from),
                lane(parcel.to()),
                sentAt,
                Fate.IN_FLIGHT,
                Message.UNKNOWN,
                copyOf));
        return id;
    }

    private @Nullable String lane(@Nullable String name) {
        if (name != null) {
            lanes.add(name);
        }
        return name;
    }

    private static @Nullable String onlyLane(List<Event> events) {
        List<String> involved = events.stream()
                .map(Event::lane)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return involved.size() == 1 ? involved.get(0) : null;
    }

    /** The pid or the node's number with which a lane's name ends. */
    private static long numberOf(String lane) {
        String last = lane.substring(Math.max(lane.lastIndexOf(':'), lane.lastIndexOf(' ')) + 1);
        return last.matches("-?[0-9]{1,10}") ? Long.parseLong(last) : Long.MAX_VALUE;
    }
}
