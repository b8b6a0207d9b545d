package dev.everypath.cli.internal;

import org.jspecify.annotations.Nullable;

/** Carries the user's wish to stop to a command's work, which may not have started yet. */
final class Interruption {
    private boolean raised;
    private @Nullable Runnable cancel;

    synchronized void raise() {
        raised = true;
        if (cancel != null) {
            cancel.run();
        }
    }

    synchronized void deliverTo(Runnable cancelWork) {
        cancel = cancelWork;
        if (raised) {
            cancelWork.run();
        }
    }
}
