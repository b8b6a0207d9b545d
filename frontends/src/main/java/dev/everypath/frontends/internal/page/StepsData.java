package dev.everypath.frontends.internal.page;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.report.Captions;
import dev.everypath.frontends.internal.report.Numbering;
import dev.everypath.frontends.internal.report.Wording;
import java.util.ArrayList;
import java.util.List;

/**
 * The states of a run as differences. Each of the lists but the first two has an entry for each position: the start,
 * and then each step.
 *
 * @param labelOf a position among {@code labels}, or -1 for a start that has none
 * @param changesOf what the step changed, in words, as positions among {@code texts}
 * @param writesOf as {@link StateWrites} gives them
 */
record StepsData(
        List<String> texts,
        List<LabelData> labels,
        List<Integer> labelOf,
        List<int[]> changesOf,
        List<int[]> writesOf) {
    private static final int NO_LABEL = -1;
    private static final int LONGEST_CHANGE = 500;

    static StepsData of(Trace run, List<TraceStep> steps, SourceShelf shelf) {
        Numbering<String> texts = new Numbering<>();
        Numbering<StepLabel> labels = new Numbering<>();
        List<Integer> labelOf = new ArrayList<>(List.of(run.start() == null ? NO_LABEL : labels.of(run.start())));
        List<int[]> changesOf = new ArrayList<>(List.of(new int[0]));
        StateWrites writes = new StateWrites(texts);
        List<int[]> writesOf = new ArrayList<>(List.of(writes.next(run.first())));
        for (TraceStep step : steps) {
            labelOf.add(labels.of(step.label()));
            changesOf.add(Captions.changes(step).stream()
                    .mapToInt(change -> texts.of(Wording.shorten(change, LONGEST_CHANGE)))
                    .toArray());
            writesOf.add(writes.next(step.after()));
        }
        List<LabelData> labelData = labels.values().stream()
                .map(label -> LabelData.of(label, shelf))
                .toList();
        return new StepsData(texts.values(), labelData, labelOf, changesOf, writesOf);
    }
}
