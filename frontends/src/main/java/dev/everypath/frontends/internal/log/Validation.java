package dev.everypath.frontends.internal.log;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.frontends.internal.datum.JsonData;
import dev.everypath.frontends.internal.log.Validated.Outcome;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.frontends.internal.source.TextStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Decides whether one log is a run of a model, in memory that does not grow with the log. Use an instance once. */
public final class Validation {
    public static final long DEFAULT_STATES = 100_000;
    private static final int EVENTS_SHOWN = 3;

    private static final int CHARS_TO_RECOGNISE = 200;

    private final Checkable model;
    private final String path;
    private final Silence silence;
    private final Budget budget;
    private final StateSpace space;
    private final Vocabulary vocabulary;
    private final Deque<Event> recent = new ArrayDeque<>();
    private final IgnoredKeys ignored;

    private final long began = System.nanoTime();
    private volatile boolean cancelled;
    private long events;
    private long skippedSpans;

    /** An open span. */
    private record Running(long end, Event event, int slot) {}

    /**
     * Prepares it.
     *
     * @param path what messages call the log
     * @param budget the states for each event, and the time for all
     */
    public Validation(Checkable model, String path, Silence silence, Budget budget) {
        this.model = model;
        this.path = path;
        this.silence = silence;
        this.budget = budget;
        space = model.stateSpace(List.of());
        vocabulary = new Vocabulary(space.actions(), silence);
        ignored = new IgnoredKeys(path, vocabulary.hasProcesses());
    }

    public Validated run(Path log) {
        try (InputStream bytes = Source.open(log, path)) {
            return run(bytes);
        } catch (IOException e) {
            throw Source.unreadable(path, e);
        }
    }

    /** Reads the bytes of a log, which may be compressed, and leaves the stream open. */
    public Validated run(InputStream log) {
        try {
            return run(TextStream.of(log));
        } catch (IOException e) {
            throw Source.unreadable(path, e);
        }
    }

    /** Reads up to the first event that nothing explains, and leaves the reader open. */
    public Validated run(Reader log) {
        try {
            Follower follower = new Follower(space, silence, vocabulary, states(), this::stopIfDue);
            if (!follower.hasState()) {
                Fault failure = follower.modelError();
                return ending(
                        Outcome.INVALID_MODEL,
                        null,
                        failure == null ? "the model has no initial state" : failure.describe());
            }
            BufferedReader text = TextStream.afterByteOrderMark(log);
            Event unexplained = holdsSpans(text) ? followSpans(text, follower) : followLines(text, follower);
            if (unexplained != null) {
                return failure(unexplained, follower);
            } else if (events == 0) {
                throw JsonData.refusal(
                        path,
                        skippedSpans == 0
                                ? "the log has no events"
                                : "no span is named as an action is, or has the attribute 'everypath.action'");
            }
            return ending(Outcome.CONFORMS, null, "");
        } catch (CancellationException stopped) {
            return ending(Outcome.INCONCLUSIVE, null, String.valueOf(stopped.getMessage()));
        } catch (IOException e) {
            throw Source.unreadable(path, e);
        }
    }

    /** Makes {@link #run} return soon. Any thread may call it. */
    public void cancel() {
        cancelled = true;
    }

    private static boolean holdsSpans(BufferedReader text) throws IOException {
        CharBuffer start = CharBuffer.allocate(CHARS_TO_RECOGNISE);
        text.mark(CHARS_TO_RECOGNISE + 1);
        // It waits for no more than the first key, as the log may still be being written.
        for (int c = 0; start.hasRemaining() && c != ':' && (c = text.read()) >= 0; ) {
            start.put((char) c);
        }
        text.reset();
        return OtlpReader.recognises(start.flip());
    }

    private @Nullable Event followLines(Reader text, Follower follower) throws IOException {
        JsonLines lines = new JsonLines(path, text);
        for (Event event = lines.next(); event != null; event = lines.next()) {
            if (!explains(follower, event, open(follower, event, 0))) {
                return event;
            }
        }
        return null;
    }

    private @Nullable Event followSpans(Reader text, Follower follower) throws IOException {
        try (SpanSorter sorter = new SpanSorter()) {
            skippedSpans = new OtlpReader(path, vocabulary::isAction, sorter, this::stopIfDue).read(text);
            SpanSorter.Sorted spans = sorter.sorted();
            PriorityQueue<Running> running = new PriorityQueue<>(Comparator.comparingLong(Running::end)
                    .thenComparingLong(span -> span.event().line()));
            Span next = spans.next();
            while (next != null || !running.isEmpty()) {
                if (next != null && (running.isEmpty() || running.element().end() >= next.start())) {
                    Event event = Event.parse(path, next.line(), next.event());
                    running.add(new Running(next.end(), event, open(follower, event, next.end())));
                    next = spans.next();
                } else {
                    Running over = running.remove();
                    if (!explains(follower, over.event(), over.slot())) {
                        return over.event();
                    }
                }
            }
            return null;
        }
    }

    private int open(Follower follower, Event event, long end) {
        ignored.note(event);
        return follower.open(event, end);
    }

    private boolean explains(Follower follower, Event event, int slot) {
        if (!follower.close(slot)) {
            return false;
        }
        events++;
        recent.add(event);
        if (recent.size() > EVENTS_SHOWN) {
            recent.remove();
        }
        return true;
    }

    private Validated failure(Event event, Follower follower) {
        Impasse impasse = Impasse.at(event, List.copyOf(recent), follower.statesTried(), vocabulary);
        Fault modelError = follower.modelError();
        if (modelError != null) {
            return ending(Outcome.INVALID_MODEL, impasse, modelError.describe());
        } else if (follower.hasDroppedAny()) {
            return ending(
                    Outcome.INCONCLUSIVE,
                    impasse,
                    "the model could be in more than " + Wording.count(states(), "state")
                            + ", and the others were not tried");
        }
        return ending(Outcome.DEVIATES, impasse, "");
    }

    private long states() {
        return budget.states() == Budget.UNLIMITED ? DEFAULT_STATES : budget.states();
    }

    private void stopIfDue() {
        if (cancelled || Thread.currentThread().isInterrupted()) {
            throw new CancellationException("it was cancelled");
        } else if (budget.millis() != Budget.UNLIMITED
                && TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began) > budget.millis()) {
            throw new CancellationException("the time budget ran out");
        }
    }

    private Validated ending(Outcome outcome, @Nullable Impasse impasse, String reason) {
        List<String> warnings = new ArrayList<>(ignored.warnings());
        warnings.addAll(model.warnings());
        warnings.addAll(vocabulary.warnings());
        space.doubts().forEach(doubt -> warnings.add("the model may not do the same twice: " + doubt));
        return new Validated(
                model.info().name(),
                path,
                silence,
                outcome,
                events,
                skippedSpans,
                vocabulary.counts(),
                vocabulary.noun(),
                impasse,
                reason,
                warnings);
    }
}
