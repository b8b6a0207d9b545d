package dev.everypath.engine.internal.space;

/**
 * A place in the user's source.
 *
 * @param line from 1; 0 if unknown
 * @param name the user's name for what is there, or empty; for Java, the qualified method, as in a stack trace
 */
public record Origin(String file, int line, String name) {
    /** The form {@code file:line}, which terminals and IDEs turn into a link. */
    public String fileAndLine() {
        return line > 0 ? file + ":" + line : file;
    }
}
