package dev.everypath.frontends.internal.page;

import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Captions;
import dev.everypath.frontends.internal.report.Exhibit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An {@link Exhibit} as the page shows it. */
public record ExhibitData(
        @Nullable CheckData check, List<String> warnings, List<RunData> runs, List<List<SourceShelf.Excerpt>> sources) {
    public static ExhibitData of(Exhibit exhibit, Audience audience, SourceFinder finder) {
        Report report = exhibit.report();
        SourceShelf shelf = new SourceShelf(finder);
        List<RunData> runs = exhibit.runs().stream()
                .map(shown -> RunData.of(shown, tone(shown, report), new Captions(audience), shelf))
                .toList();
        return new ExhibitData(
                report == null ? null : CheckData.of(report, exhibit.runs(), audience),
                report == null ? exhibit.model().warnings() : report.warnings(),
                runs,
                shelf.sources());
    }

    private static Tone tone(Exhibit.Shown shown, @Nullable Report report) {
        Goal goal = shown.goal();
        if (goal == null) {
            return report == null && shown.run().fault() == null ? Tone.PLAIN : Tone.BAD;
        } else if (report != null) {
            return Tone.of(report.property(goal.id()).status());
        }
        boolean mayBeWitness = goal.kind() == Goal.Kind.REACH || goal.kind() == Goal.Kind.CTL;
        return mayBeWitness ? Tone.PLAIN : Tone.BAD;
    }
}
