package dev.everypath.frontends.internal.page;

import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.report.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link StepLabel} as the page shows it. */
public record LabelData(
        String process,
        String command,
        SourceShelf.@Nullable Place place,
        @Nullable LabelData partner,
        List<String> output) {
    public static LabelData of(StepLabel label, SourceShelf shelf) {
        if (label.equals(StepLabel.PAUSE)) {
            return new LabelData("", Wording.PAUSE, null, null, List.of());
        }
        StepLabel partner = label.partner();
        return new LabelData(
                label.process(),
                label.command(),
                shelf.place(label.origin()),
                partner == null ? null : of(partner, shelf),
                label.output().lines().toList());
    }
}
