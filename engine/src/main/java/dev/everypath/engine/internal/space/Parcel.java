package dev.everypath.engine.internal.space;

import org.jspecify.annotations.Nullable;

/**
 * A message on its way.
 *
 * @param queue equal for all messages that wait in one line, within which {@link Traffic} counts places
 * @param channel the model's name for the channel or the network
 * @param from the sender, if the message itself names one
 * @param to the receiver, if the message itself names one
 */
public record Parcel(
        Object queue,
        String channel,
        String text,
        @Nullable String from,
        @Nullable String to) {}
