package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.engine.InputException;
import dev.everypath.frontends.internal.log.Silence;
import dev.everypath.frontends.internal.log.Validation;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Decides whether logs of a real system are runs of its model. It is immutable: each method returns a new one.
 *
 * <pre>{@code
 * Conformance result = LogValidator.of(Everypath.model(PoolModel::new)).unlogged("expire").validate(log);
 * }</pre>
 *
 * <p>A log is JSON Lines with one event on each line, such as
 * {@code {"action": "lend", "args": [2], "state": {"free": 1}}}, or spans in OTLP JSON. It is read as a stream.
 *
 * @since 0.1
 */
@CheckReturnValue
public final class LogValidator {
    private final Check check;
    private final Silence silence;

    private LogValidator(Check check, Silence silence) {
        this.check = check;
        this.silence = silence;
    }

    /**
     * Starts from the model of a check. Its time budget is that for each log, and its state budget that for each event
     * (100,000 otherwise). Its properties play no part.
     */
    public static LogValidator of(Check check) {
        return new LogValidator(Objects.requireNonNull(check, "check"), Silence.NONE);
    }

    /** Lets these actions happen without an event; {@code "*"} is all of them. It does not go with {@link #logged}. */
    public LogValidator unlogged(String... actions) {
        return new LogValidator(check, new Silence(joined(silence.unlogged(), actions), silence.logged()));
    }

    /** Lets every action but these happen without an event. It does not go with {@link #unlogged}. */
    public LogValidator logged(String... actions) {
        return new LogValidator(check, new Silence(silence.unlogged(), joined(silence.logged(), actions)));
    }

    /**
     * Validates a file, which may be compressed with gzip. A log that deviates is a result, not an exception.
     *
     * @throws InputException if the log is unreadable, empty or malformed, or a name is no action of the model
     */
    public Conformance validate(Path log) {
        return new Conformance(validation(log.toString()).run(log));
    }

    /** As {@link #validate(Path)}. It leaves the reader open. */
    public Conformance validate(Reader log) {
        return new Conformance(validation("log").run(log));
    }

    private Validation validation(String name) {
        return new Validation(check.model(), name, silence, check.options().budget());
    }

    private static List<String> joined(List<String> first, String... more) {
        return Stream.concat(first.stream(), List.of(more).stream()).toList();
    }
}
