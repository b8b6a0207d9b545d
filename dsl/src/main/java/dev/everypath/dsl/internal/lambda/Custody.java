package dev.everypath.dsl.internal.lambda;

import dev.everypath.dsl.internal.typed.Home;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Rejection;
import java.util.function.Supplier;

/** Takes in the states that the user's code makes, and ends the check if one is no value or does not stay as it was. */
record Custody(Home home) {
    private static final String ADVICE =
            "A state must never change: copy what differs, and return a new state that holds the copy.";

    /** The supplier names the state for a message. */
    Held admit(Object state, Supplier<String> what) {
        try {
            return Fingerprint.take(state);
        } catch (Fingerprint.NoValue unfit) {
            throw home.refusal(unfit.describe(what.get()));
        }
    }

    /** The refusal of code that has changed the state it was given. */
    Rejection changedBy(String code, Origin origin, Held state) {
        return home.refusal(code + " (" + origin.fileAndLine() + ") changed the state that it was given, into "
                + StateText.argument(state.value()) + "\n" + ADVICE);
    }

    /** For a state that has lain in store. */
    void requireUnchanged(Held state) {
        if (state.hasChanged()) {
            throw home.refusal("a state changed after it was made, into " + StateText.argument(state.value())
                    + "\nIt shares a collection or an object with code that has written to it since. " + ADVICE);
        }
    }

    /** For two states that have one fingerprint and are not equal, which is all but never chance. */
    void requireDifferent(Held stored, Held arrived) {
        requireUnchanged(stored);
        String text = StateText.text(arrived.value());
        if (text.equals(StateText.text(stored.value()))) {
            throw home.refusal(
                    "two states hold the same, but equals tells them apart: " + text
                            + "\nLook for an equals that compares an array or another object with ==, or that lacks a hashCode.");
        }
    }
}
