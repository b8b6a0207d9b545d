package dev.everypath.engine.internal.ir;

import java.util.List;

/** How a value is shown to people. */
public sealed interface Notation {
    Notation NUMBER = new Named(0, List.of());
    Notation CHANNEL = new ChannelName();

    /** Values from {@code first} on have these names, and all others are shown as numbers. */
    record Named(int first, List<String> names) implements Notation {
        public String show(long value) {
            long position = value - first;
            return position >= 0 && position < names.size() ? names.get((int) position) : Long.toString(value);
        }
    }

    /** The value is a channel's id. */
    record ChannelName() implements Notation {}
}
