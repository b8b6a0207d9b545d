package dev.everypath.dsl.internal.symmetry;

/** A value has no renamed counterpart, as its record's constructor tells ids apart. */
final class Unrenamable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unrenamable(String message) {
        super(message, null, false, false);
    }
}
