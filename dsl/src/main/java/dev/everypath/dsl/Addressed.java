package dev.everypath.dsl;

/**
 * What a {@link Network} must know of a message. A record with the components {@code from} and {@code to} has both
 * methods already.
 *
 * @since 0.1
 */
public interface Addressed {
    /** The number of the node that sends it. */
    int from();

    /** The number of the node that it is meant for. */
    int to();
}
