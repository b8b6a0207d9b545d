package dev.everypath.engine;

/** A model, a formula or an option was refused before any search. The message says where and why. */
public class InputException extends RuntimeException {
    protected InputException(String message) {
        super(message);
    }
}
