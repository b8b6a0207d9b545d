package dev.everypath.dsl.internal.check;

/** Hands on what other code has thrown, as if the caller had run that code itself. */
public final class Failures {
    private Failures() {}

    /** The cause of a wrapper, for the caller to throw. An {@link Error} is thrown at once. */
    public static RuntimeException unwrapped(Exception wrapper) {
        if (wrapper.getCause() instanceof Error error) {
            throw error;
        }
        return wrapper.getCause() instanceof RuntimeException unchecked
                ? unchecked
                : new IllegalStateException("the check failed", wrapper.getCause());
    }
}
