package dev.everypath.engine.internal.ir;

import java.util.List;
import java.util.Optional;

/**
 * The channel operation of an edge. It happens before the edge's effects, which can read the message.
 *
 * <p>On a rendezvous channel the sender moves: there is one move for each ready receive of another process, in which
 * the sender's effects come first and the receiver's edge says how the move continues. A receive is never ready alone.
 * A transfer that happens with the wrong number of fields is a model error.
 */
public sealed interface Transfer {
    /** The id of the channel. */
    Expr channel();

    /** Appends a message or, if {@code sorted}, puts it before the first that is greater than its untruncated values. */
    record Send(Expr channel, List<Expr> values, boolean sorted) implements Transfer {}

    /**
     * Takes the oldest message, if it matches.
     *
     * @param pattern for each field, the value that it must have, if any
     * @param anywhere take the oldest message that matches, even from behind others
     * @param keep leave the message in the channel; the pattern may then list fewer fields than there are
     */
    record Receive(Expr channel, List<Optional<Expr>> pattern, boolean anywhere, boolean keep) implements Transfer {}
}
