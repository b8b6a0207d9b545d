package dev.everypath.engine.internal.translate;

import dev.everypath.engine.InputException;
import java.util.Locale;

/** The making of an automaton has met a limit. The message names the phase and the limit. */
public final class TooLarge extends InputException {
    public TooLarge(String phase, long most, String unit) {
        super(String.format(Locale.ROOT, "%s passed the limit of %,d %s", phase, most, unit));
    }
}
