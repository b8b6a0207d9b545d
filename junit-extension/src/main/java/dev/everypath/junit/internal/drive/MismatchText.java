package dev.everypath.junit.internal.drive;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Explanation;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.saved.Spot;
import java.util.ArrayList;
import java.util.List;

/** Tells the calls after which a real object differs from its model. */
record MismatchText(String model, Mapping<?> mapping) {
    AssertionError failure(Mismatch mismatch, String remark) {
        int steps = mismatch.legs().size();
        String when = steps == 0 ? "at the start" : "after " + Wording.count(steps, "step");
        String text = "The real object differs from " + model + " " + when
                + (steps == 0 && remark.startsWith("a short") ? "" : " (" + remark + ")") + ":\n"
                + run(mismatch.start(), mismatch.legs()) + "\n  cause: "
                + Printable.lines(mismatch.cause()).replace("\n", "\n         ");
        return new AssertionError(text, mismatch.thrown());
    }

    /** The values are the model's. */
    String run(Leg start, List<Leg> legs) {
        List<TraceStep> steps = new ArrayList<>();
        for (Leg leg : legs) {
            StepLabel label = leg.label();
            String note = leg.kind() == Leg.Kind.REFUSED
                    ? "not allowed by the model"
                    : mapping.callFor(leg) == null && !label.equals(StepLabel.PAUSE) ? "in the model alone" : "";
            steps.add(new TraceStep(
                    note.isEmpty()
                            ? label
                            : new StepLabel(label.process(), label.command() + " (" + note + ")", label.origin()),
                    leg.before(),
                    leg.after()));
        }
        Trace run = new Trace(
                start.label().equals(Spot.NO_CHOICE) ? null : start.label(), start.after(), steps, null, false);
        return new Explanation(Audience.TEST).steps(run);
    }
}
