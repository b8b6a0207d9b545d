package dev.everypath.frontends.internal.page;

import dev.everypath.engine.Status;

/** How a finding is coloured. Only what has been shown to hold is good. */
public enum Tone {
    GOOD,
    BAD,
    UNSURE,
    PLAIN;

    static Tone of(Status status) {
        return switch (status) {
            case VERIFIED -> GOOD;
            case VIOLATED, INVALID_MODEL -> BAD;
            case INCONCLUSIVE, NOT_EXECUTED -> UNSURE;
        };
    }
}
