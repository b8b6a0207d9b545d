package dev.everypath.dsl.internal.network;

import dev.everypath.dsl.Addressed;

/** The order in which a network keeps the queues of its links. */
public final class Links {
    private Links() {}

    public static int compare(Addressed one, Addressed other) {
        int bySender = Integer.compare(one.from(), other.from());
        return bySender != 0 ? bySender : Integer.compare(one.to(), other.to());
    }
}
