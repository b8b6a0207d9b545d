package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.process.Link;
import dev.everypath.dsl.internal.process.Reception;

/**
 * A queue of messages between the processes of a {@link ProcessSystem}; with capacity 0, a rendezvous.
 *
 * @since 0.1
 */
@CheckReturnValue
public final class Channel {
    /** In a {@link ProcessDefinition.Transition#receive receive}, matches any value of a field and stores it nowhere. */
    public static final Object ANY = Reception.Ignored.ANY;

    private final Link link;

    Channel(Link link) {
        this.link = link;
    }

    /** The number of messages in it, which in a rendezvous is always 0. */
    public Expression<Integer> size() {
        return new Expression<>(link.size());
    }

    @Override
    public String toString() {
        return link.channel().name();
    }

    Link link() {
        return link;
    }
}
