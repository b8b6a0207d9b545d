package dev.everypath.cli.internal;

import dev.everypath.engine.internal.search.SafetyCheck;
import org.jspecify.annotations.Nullable;

/** Carries the user's wish to stop to a check, which may not have started yet. */
final class Interruption {
    private boolean raised;
    private @Nullable SafetyCheck check;

    synchronized void raise() {
        raised = true;
        if (check != null) {
            check.cancel();
        }
    }

    synchronized void deliverTo(SafetyCheck running) {
        check = running;
        if (raised) {
            running.cancel();
        }
    }
}
