package dev.everypath.frontends.internal.report;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Strength;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The words for a run that never ends: how it goes on, and whom it starves. */
final class LoopText {
    private static final int MOST_NAMES = 5;

    private LoopText() {}

    /** Whether the whole loop is that nothing happens. */
    static boolean isStandstill(Trace run) {
        return run.loopStart().equals(OptionalInt.of(run.steps().size() - 1))
                && run.steps().get(run.steps().size() - 1).label().equals(StepLabel.PAUSE);
    }

    /** The end of a sentence such as "Property 'p' fails ...". */
    static String when(Trace run, Trace.Loop loop) {
        String stem = loop.start() == 0 ? "at the start" : "after " + Wording.count(loop.start(), "step");
        if (isStandstill(run)) {
            return "on a run that " + (loop.isDeadEnd() ? "stops " : "pauses for ever ") + stem;
        }
        return "on a run that enters a loop of " + Wording.count(run.steps().size() - loop.start(), "step") + " "
                + stem;
    }

    static String heading(int first, int last) {
        return first == last
                ? "step " + first + " repeats for ever"
                : "steps " + first + " to " + last + " repeat for ever";
    }

    static List<String> ending(Trace run, Audience audience) {
        Trace.Loop loop = run.loop();
        if (loop == null) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        if (loop.isDeadEnd()) {
            lines.add("  then:  no step is possible, so this state lasts for ever");
            lines.addAll(RunText.stuck(run, audience));
        } else if (isStandstill(run)) {
            lines.add("  then:  nothing happens any more, as a stuttering model allows");
        }
        List<String> alwaysEnabled = names(loop, Strength.WEAK);
        List<String> oftenEnabled = names(loop, Strength.STRONG);
        if (!alwaysEnabled.isEmpty()) {
            lines.add(starved(alwaysEnabled, "all the time"));
        }
        if (!oftenEnabled.isEmpty()) {
            lines.add(starved(oftenEnabled, "again and again, though not all the time"));
        }
        if (!loop.starved().isEmpty()) {
            lines.add("  " + audience.fairnessAdvice(alwaysEnabled.isEmpty() ? Strength.STRONG : Strength.WEAK));
        } else if (loop.hasActors()) {
            lines.add("  Nobody is starved in the loop, so no fairness would rule this run out.");
        }
        return lines;
    }

    private static List<String> names(Trace.Loop loop, Strength remedy) {
        return loop.starved().stream()
                .filter(starved -> starved.remedy() == remedy)
                .map(Trace.Starved::name)
                .toList();
    }

    private static String starved(List<String> names, String howOften) {
        int others = names.size() - MOST_NAMES;
        String who = String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMES)))
                + (others > 0 ? " and " + Wording.number(others) + " more" : "");
        return Printable.line(
                "  starved: " + who + " could move " + howOften + ", and never " + (names.size() == 1 ? "does" : "do"));
    }
}
