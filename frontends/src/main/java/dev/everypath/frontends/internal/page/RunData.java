package dev.everypath.frontends.internal.page;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.frontends.internal.report.Captions;
import dev.everypath.frontends.internal.report.Exhibit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run as the page shows it. Position 0 is its start, and each step leads to the next position.
 *
 * @param property the id of what it violates or is a witness of
 * @param loopStart the position to which the last step leads back
 * @param fault where the run fails
 */
public record RunData(
        String title,
        Tone tone,
        @Nullable String property,
        StepsData steps,
        @Nullable Gap gap,
        @Nullable Integer loopStart,
        List<Remark> remarks,
        List<String> ending,
        SourceShelf.@Nullable Place fault,
        @Nullable ConversationData conversation) {
    /** The step that leads to this position stands for so many. */
    record Gap(int position, int steps) {}

    record Remark(int position, String text) {}

    public static RunData of(Exhibit.Shown shown, Tone tone, Captions captions, SourceShelf shelf) {
        Trace run = shown.run();
        Abridgement kept = Abridgement.of(run.steps());
        return new RunData(
                shown.title(),
                tone,
                shown.goal() == null ? null : shown.goal().id(),
                StepsData.of(run, kept.steps(), shelf),
                kept.leftOut() == 0 ? null : new Gap(Abridgement.AT_EACH_END + 1, kept.leftOut()),
                run.loop() == null ? null : kept.position(run.loop().start()),
                run.remarks().stream()
                        .map(remark -> new Remark(kept.position(remark.steps()), remark.text()))
                        .toList(),
                captions.ending(shown),
                run.fault() == null ? null : shelf.place(run.fault().origin()),
                kept.leftOut() == 0 ? ConversationData.of(run) : null);
    }
}
