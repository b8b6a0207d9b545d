package dev.everypath.dsl.internal.plain;

import dev.everypath.engine.internal.space.Origin;
import java.util.Optional;
import java.util.stream.Stream;

/** Describes an exception from the user's code. */
public final class Thrown {
    private Thrown() {}

    /** The exception's class and message, or the message alone for an {@code assert}. */
    public static String describe(Throwable thrown) {
        String message = thrown.getMessage();
        String what = thrown.getClass() == AssertionError.class
                ? "assertion failed"
                : thrown.getClass().getSimpleName();
        return message == null ? what : what + ": " + message;
    }

    /** The innermost line outside the JDK and assertion libraries. The JVM drops the trace of a hot exception. */
    public static Optional<Origin> origin(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String type = frame.getClassName();
            boolean library = Stream.of("java.", "jdk.", "sun.", "org.junit.", "org.assertj.")
                    .anyMatch(type::startsWith);
            if (!library && frame.getFileName() != null) {
                return Optional.of(new Origin(
                        frame.getFileName(), Math.max(0, frame.getLineNumber()), type + "." + frame.getMethodName()));
            }
        }
        return Optional.empty();
    }
}
