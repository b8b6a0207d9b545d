package dev.everypath.dsl.internal.plain;

import dev.everypath.dsl.Crashes;
import dev.everypath.dsl.FaultBudget;
import dev.everypath.dsl.History;
import dev.everypath.dsl.Multiset;
import dev.everypath.dsl.Network;
import dev.everypath.dsl.Timers;
import dev.everypath.engine.internal.space.Origin;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Describes an exception from the user's code. */
public final class Thrown {
    private static final List<String> PACKAGES =
            List.of("java.", "jdk.", "sun.", "org.junit.", "org.assertj.", "dev.everypath.dsl.internal.");
    private static final List<String> COMPONENTS = Stream.of(
                    Crashes.class, FaultBudget.class, History.class, Multiset.class, Network.class, Timers.class)
            .map(Class::getName)
            .toList();

    private Thrown() {}

    /** The exception's class and message, or the message alone for an {@code assert}. */
    public static String describe(Throwable thrown) {
        String message = thrown.getMessage();
        String what = thrown.getClass() == AssertionError.class
                ? "assertion failed"
                : thrown.getClass().getSimpleName();
        return message == null ? what : what + ": " + message;
    }

    /** The innermost line outside the JDK, Everypath and assertion libraries. The JVM drops the trace of a hot exception. */
    public static Optional<Origin> origin(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String type = frame.getClassName();
            boolean library = PACKAGES.stream().anyMatch(type::startsWith) || COMPONENTS.contains(type);
            if (!library && frame.getFileName() != null) {
                return Optional.of(new Origin(
                        frame.getFileName(), Math.max(0, frame.getLineNumber()), type + "." + frame.getMethodName()));
            }
        }
        return Optional.empty();
    }
}
