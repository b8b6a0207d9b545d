package dev.everypath.junit.internal.drive;

import dev.everypath.frontends.internal.report.Printable;

/** A mistake in how a test is set up, which must not pass for one in the real object. */
final class Misuse extends IllegalArgumentException {
    Misuse(String message) {
        super(Printable.lines(message));
    }
}
