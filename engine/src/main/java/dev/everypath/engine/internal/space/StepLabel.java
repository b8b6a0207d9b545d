package dev.everypath.engine.internal.space;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Says who did what.
 *
 * @param process who moved, or empty in a model with no processes to tell apart
 * @param command the action with its arguments, the transition or the statement
 * @param partner the receiver, in a rendezvous
 * @param output what the step printed
 * @param leftOut if this stands in for a stretch of steps that is too long to keep, their number; otherwise 0
 * @param call the parts of the command, if it is an action of a Java model
 */
public record StepLabel(
        String process,
        String command,
        @Nullable Origin origin,
        @Nullable StepLabel partner,
        String output,
        int leftOut,
        @Nullable Call call) {
    /** The step of a run in which nothing happens. */
    public static final StepLabel PAUSE = new StepLabel("-", "stutter", null);

    public StepLabel(String process, String command, @Nullable Origin origin) {
        this(process, command, origin, null, "", 0);
    }

    public StepLabel(
            String process,
            String command,
            @Nullable Origin origin,
            @Nullable StepLabel partner,
            String output,
            int leftOut) {
        this(process, command, origin, partner, output, leftOut, null);
    }

    public static StepLabel of(Call call, Origin origin) {
        return new StepLabel("", call.text(), origin, null, "", 0, call);
    }

    public static StepLabel ofStepsLeftOut(String process, int count) {
        return new StepLabel(process, String.format(Locale.ROOT, "(%,d steps left out)", count), null, null, "", count);
    }
}
