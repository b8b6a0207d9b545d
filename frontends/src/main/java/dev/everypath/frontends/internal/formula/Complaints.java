package dev.everypath.frontends.internal.formula;

/** Places what the parser has to say. A word is known by its index; the number of words stands for the end. */
public interface Complaints {
    /** The exception to throw. */
    RuntimeException error(int word, String cause);

    void warning(int word, String text);
}
