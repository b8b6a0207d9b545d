package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.Source;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives our rejections the kinds that mcd gives its own. */
final class Refusals {
    private Refusals() {}

    /** Does the work on a stack that is deep enough for any expression. A rejection gets this kind, and no path. */
    static <T> T as(String kind, Supplier<T> work) {
        try {
            return DeepStack.call(work);
        } catch (Rejection rejection) {
            throw new Rejection(kind, null, String.valueOf(rejection.getMessage()), rejection.detail());
        }
    }

    /** Scripts for mcd find the place at the end of the message. */
    static Rejection ofPromela(Rejection rejection) {
        Matcher place = Pattern.compile("(.*):(\\d+):\\d+").matcher(String.valueOf(rejection.path()));
        String ending =
                place.matches() ? "\n(" + Source.fileName(place.group(1)) + ", line " + place.group(2) + ")" : "";
        return new Rejection(rejection.kind(), rejection.path(), rejection.getMessage() + ending);
    }
}
