package dev.everypath.frontends.internal.promela;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.promela.random.RandomModel;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Reads and checks models for tests. */
final class Promela {
    private Promela() {}

    /** In the text, {@code P{..}} is short for {@code active proctype P() {..}}, for the names P, Q and R. */
    static PromelaModel read(String text) {
        return read(text, PromelaOptions.DEFAULT);
    }

    static PromelaModel read(String text, PromelaOptions options) {
        String spelledOut = text.replaceAll("\\b([PQR])\\{", "active proctype $1() {");
        return PromelaModel.read(new Source("m.pml", spelledOut, ""), options);
    }

    /** Reads a random model, and puts its header into the folder. */
    static PromelaModel read(RandomModel model, Path includes) throws IOException {
        Files.writeString(includes.resolve(RandomModel.HEADER), model.header());
        return read(model.text(), new PromelaOptions(model.definitions(), List.of(includes), true));
    }

    /** Visits every state, breadth first, for the model's safety properties and these. */
    static Report sweep(Checkable model, Goal... more) {
        return sweep(model, Budget.NONE, more);
    }

    static Report sweep(Checkable model, Budget budget, Goal... more) {
        List<Goal> goals = new ArrayList<>(model.goals());
        goals.removeIf(goal -> goal.kind() == Goal.Kind.LTL);
        goals.addAll(List.of(more));
        SearchOptions options = new SearchOptions(SearchOrder.BFS, budget, true, false, 1, false);
        return new Verification(model, goals, options, SearchListener.SILENT).run();
    }

    /** The ids of the violated properties, or {@code -}. */
    static String violated(Report report) {
        String ids = report.properties().stream()
                .filter(verdict -> verdict.status() == Status.VIOLATED)
                .map(Verdict::id)
                .collect(Collectors.joining(" "));
        return ids.isEmpty() ? "-" : ids;
    }
}
