package dev.everypath.engine.internal.translate;

/** A formula has met a limit of the translation. The message names the phase and the limit. */
public final class TooLarge extends RuntimeException {
    TooLarge(String message) {
        super(message);
    }
}
