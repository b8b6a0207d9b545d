package dev.everypath.frontends.internal.export;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Traffic;
import dev.everypath.frontends.internal.report.Conversation;
import dev.everypath.frontends.internal.report.Conversation.Event;
import dev.everypath.frontends.internal.report.Conversation.Message;
import dev.everypath.frontends.internal.report.Conversation.Turn;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.report.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at a run in Mermaid's language. Each step is a note. Mermaid's arrows are level, so a message is drawn where it
 * arrives, and names the step that sent it.
 */
final class SequenceDiagram {
    private static final int MOST_EVENTS = 8;
    private static final int MOST_AT_THE_END = 12;
    private static final int MESSAGE_WIDTH = 100;
    private static final int NAME_WIDTH = 60;
    private static final int SENTENCE_WIDTH = 300;

    private final String modelName;
    private final Exhibit.Shown shown;
    private final Conversation conversation;
    /** Whether the messages name their receivers, as those of a Java model do. */
    private final boolean isNetwork;

    private final Set<String> channels = new HashSet<>();
    private final Map<String, Integer> lanes = new HashMap<>();
    private final SortedSet<Integer> lanesInUse = new TreeSet<>();
    private final List<Statement> statements = new ArrayList<>();

    /** A note across all lanes is completed last, when it is known which of them are in use. */
    private record Statement(String text, boolean isAcross) {}

    SequenceDiagram(String modelName, Exhibit.Shown shown, Conversation conversation) {
        this.modelName = modelName;
        this.shown = shown;
        this.conversation = conversation;
        this.isNetwork = shown.run().steps().stream()
                .allMatch(
                        step -> step.label().process().isEmpty() || step.label().equals(StepLabel.PAUSE));
        conversation.lanes().forEach(lane -> lanes.put(lane, lanes.size()));
        conversation.messages().forEach(message -> channels.add(message.channel()));
    }

    String text(Excerpt excerpt) {
        note(null, List.of(Wording.shorten(shown.title(), SENTENCE_WIDTH)));
        StepLabel start = shown.run().start();
        if (start != null) {
            note(null, List.of("from " + StepWords.command(start)));
        }
        excerpt.stem().forEach(this::item);
        if (!excerpt.loop().isEmpty()) {
            statements.add(new Statement("loop for ever", false));
            excerpt.loop().forEach(this::item);
            statements.add(new Statement("end", false));
        }
        ending();
        return document();
    }

    private String document() {
        StringBuilder text = new StringBuilder("sequenceDiagram\n");
        for (int lane : lanesInUse) {
            text.append(participant(lane, conversation.lanes().get(lane)));
        }
        String across = "p0";
        if (lanesInUse.isEmpty()) {
            text.append(participant(0, modelName.isBlank() ? "model" : modelName));
        } else {
            across = "p" + lanesInUse.first() + (lanesInUse.size() > 1 ? ",p" + lanesInUse.last() : "");
        }
        for (Statement statement : statements) {
            text.append("    " + (statement.isAcross() ? "Note over " + across + ": " : "") + statement.text() + "\n");
        }
        return text.toString();
    }

    private static String participant(int lane, String name) {
        return "    participant p" + lane + " as " + MermaidText.of(Wording.shorten(name, NAME_WIDTH)) + "\n";
    }

    private void item(Excerpt.Item item) {
        if (item.leftOut() > 0) {
            note(null, List.of(Wording.stepsLeftOut(item.leftOut())));
            return;
        }
        TraceStep step = shown.run().steps().get(item.index());
        Turn turn = conversation.turns().get(item.index());
        StepLabel partner = step.label().partner();
        if (partner == null) {
            step(step, step.label(), turn.step(), turn.lane(), turn.events());
            return;
        }
        note(turn.lane(), List.of(turn.step() + ". " + StepWords.command(step.label())));
        // The first two events are the hand-over, unless the step failed before it.
        List<Event> events = turn.events();
        if (!events.isEmpty()) {
            arrow(events.get(1), true);
        }
        step(
                step,
                partner,
                turn.step(),
                partner.process(),
                events.stream().skip(2).toList());
    }

    /** What the step takes in comes before its note, and what it makes or loses comes after. */
    private void step(TraceStep step, StepLabel label, int number, @Nullable String lane, List<Event> events) {
        List<String> lines = new ArrayList<>(List.of(number + ". " + StepWords.command(label)));
        List<Event> afterwards = new ArrayList<>();
        for (Event event : events.subList(0, Math.min(events.size(), MOST_EVENTS))) {
            Message message = conversation.messages().get(event.message());
            if (event.kind() == Traffic.Kind.SENT) {
                lines.add("sends " + addressed(message));
            } else if (event.kind() == Traffic.Kind.DUPLICATED) {
                lines.add("duplicates " + addressed(message));
            } else if (event.kind() == Traffic.Kind.LOST || message.sentAt() == number) {
                afterwards.add(event);
            } else {
                arrow(event, false);
            }
        }
        if (events.size() > MOST_EVENTS) {
            lines.add("and " + Wording.count(events.size() - MOST_EVENTS, "more operation") + " on messages");
        }
        for (String change : StepWords.changes(step, change -> !isOfChannel(change))) {
            lines.add(lane != null && change.startsWith(lane + ".") ? change.substring(lane.length() + 1) : change);
        }
        note(lane, lines);
        afterwards.forEach(event -> arrow(event, false));
    }

    private void arrow(Event event, boolean isRendezvous) {
        Message message = conversation.messages().get(event.message());
        String to = event.lane() == null ? message.to() : event.lane();
        String from = message.from();
        List<String> lines = new ArrayList<>(List.of(contents(message)));
        if (!isRendezvous) {
            String fate = event.kind() == Traffic.Kind.LOST
                    ? "lost, "
                    : event.kind() == Traffic.Kind.READ ? "read and left, " : "";
            lines.add("(" + fate + provenance(message) + ")");
        }
        if (from == null || to == null) {
            lines.set(0, "gets " + lines.get(0));
            note(to, lines);
            return;
        }
        String arrow = isRendezvous
                ? "->>"
                : event.kind() == Traffic.Kind.LOST ? "--x" : event.kind() == Traffic.Kind.READ ? "--)" : "-)";
        statements.add(new Statement(id(from) + arrow + id(to) + ": " + MermaidText.of(lines), false));
    }

    private void ending() {
        Trace run = shown.run();
        Fault fault = run.fault();
        if (fault != null) {
            note(null, List.of("cause: " + Wording.shorten(fault.message(), SENTENCE_WIDTH)));
        }
        Trace.Loop loop = run.loop();
        list(
                "stuck:",
                StepWords.stuck(run, shown.goal()).stream()
                        .map(StepWords::whoAndWhat)
                        .toList());
        list(
                "still in flight:",
                conversation.inFlight().stream()
                        .map(message -> addressed(message) + " (" + provenance(message) + ")")
                        .toList());
        if (loop != null) {
            list(
                    "starved:",
                    loop.starved().stream()
                            .map(starved -> Wording.shorten(starved.name(), MESSAGE_WIDTH))
                            .toList());
        }
    }

    private void list(String heading, List<String> items) {
        if (!items.isEmpty()) {
            note(
                    null,
                    Stream.concat(Stream.of(heading), Wording.atMost(MOST_AT_THE_END, items).stream())
                            .toList());
        }
    }

    private void note(@Nullable String lane, List<String> lines) {
        String text = MermaidText.of(lines);
        statements.add(
                lane == null ? new Statement(text, true) : new Statement("Note over " + id(lane) + ": " + text, false));
    }

    /** A name could be a word of Mermaid's, so it is only ever an alias. */
    private String id(String lane) {
        int number = Objects.requireNonNull(lanes.get(lane));
        lanesInUse.add(number);
        return "p" + number;
    }

    /** Arrows and sends say what happens to a channel, and to the messages of a network. */
    private boolean isOfChannel(String change) {
        return channels.contains(change.replaceFirst("(?s)(: |\\.(inFlight|queued)[: ]).*", ""));
    }

    private String contents(Message message) {
        boolean isOnlyNetwork = isNetwork && channels.size() == 1;
        return Wording.shorten((isOnlyNetwork ? "" : message.channel() + ": ") + message.text(), MESSAGE_WIDTH);
    }

    private String addressed(Message message) {
        return contents(message) + (isNetwork && message.to() != null ? " to " + message.to() : "");
    }

    private static String provenance(Message message) {
        return switch (message.sentAt()) {
            case Message.AT_START -> "there from the start";
            case Message.UNKNOWN -> "its send is not shown";
            default -> (message.copyOf() == Message.UNKNOWN ? "sent" : "copied") + " in step " + message.sentAt();
        };
    }
}
