package dev.everypath.engine;

/**
 * A model, a formula, a file or an option was refused. The message says where and why. Not for extending.
 *
 * @since 0.1
 */
public abstract class InputException extends RuntimeException {
    /** For Everypath's own subclasses, which lie in other packages. */
    protected InputException(String message) {
        super(message);
    }
}
