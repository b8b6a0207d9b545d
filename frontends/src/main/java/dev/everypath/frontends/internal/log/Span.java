package dev.everypath.frontends.internal.log;

import java.util.Comparator;

/**
 * An event that happened at some time between two others, in nanoseconds.
 *
 * @param event as a line of a log would have it
 */
record Span(long start, long end, long line, String event) {
    static final Comparator<Span> ORDER = Comparator.comparingLong(Span::start).thenComparingLong(Span::end);
}
