package dev.everypath.dsl.internal.check;

import dev.everypath.engine.internal.space.Origin;
import java.util.Objects;

/** Finds the line of the user's code that is calling a builder. */
public final class Caller {
    private Caller() {}

    /** Where the innermost running method of this class, or of one nested in it, was called from outside. */
    public static Origin of(Class<?> api) {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.dropWhile(frame -> !isIn(frame, api))
                        .dropWhile(frame -> isIn(frame, api))
                        .findFirst())
                .map(Caller::origin)
                .orElseGet(() -> new Origin("unknown source", 0, ""));
    }

    private static boolean isIn(StackWalker.StackFrame frame, Class<?> api) {
        return frame.getDeclaringClass().getNestHost() == api;
    }

    private static Origin origin(StackWalker.StackFrame frame) {
        return new Origin(
                Objects.requireNonNullElse(frame.getFileName(), frame.getClassName()),
                Math.max(0, frame.getLineNumber()),
                frame.getClassName() + "." + frame.getMethodName());
    }
}
