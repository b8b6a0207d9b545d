package dev.everypath.engine.internal.space;

import org.jspecify.annotations.Nullable;

/**
 * One thing that a step did with a message.
 *
 * @param place in the parcel's queue, from 0; for a send, a place beyond the last means the end
 * @param by who did it; null for a fault of the network
 */
public record Traffic(
        Kind kind, Parcel parcel, int place, @Nullable String by) {
    /** What was done. */
    public enum Kind {
        SENT,
        RECEIVED,
        /** It was copied into variables, and stays in its queue. */
        READ,
        LOST,
        /** It got a copy, which is right behind it. */
        DUPLICATED
    }
}
