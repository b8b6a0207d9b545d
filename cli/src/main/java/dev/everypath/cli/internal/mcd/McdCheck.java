package dev.everypath.cli.internal.mcd;

import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.estimate.Estimator;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.mcd.McdEstimate;
import dev.everypath.frontends.internal.mcd.McdGoals;
import dev.everypath.frontends.internal.mcd.McdReport;
import dev.everypath.frontends.internal.mcd.McdSearch;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs {@code mcd check}. Making one refuses flags that make no sense, before any model is read. */
final class McdCheck {
    private static final long ESTIMATE_MILLIS = 1000;
    private static final long MEGABYTE = 1 << 20;

    private final Options options;
    private final Consumer<Runnable> onInterrupt;
    private final McdReport.Asked asked;
    private final SearchOptions search;

    McdCheck(Options options, Consumer<Runnable> onInterrupt) {
        this.options = options;
        this.onInterrupt = onInterrupt;
        this.asked = new McdReport.Asked(
                options.isOn(Option.POR),
                (int) options.number(Option.WORKERS, 0, McdSearch.MOST_WORKERS),
                options.isOn(Option.NO_TIMING));
        this.search = McdSearch.options(
                options.isOn(Option.BFS),
                asked.por(),
                asked.workers(),
                options.isOn(Option.SWEEP),
                fairness(),
                budget());
        if (asked.workers() > 0 && options.isOn(Option.ESTIMATE)) {
            throw Options.misuse("an estimate runs on one thread, so leave out either --workers or --estimate");
        }
    }

    void run(Checkable model, Writer out) {
        List<Goal> goals = goals(model);
        if (options.isOn(Option.ESTIMATE)) {
            long millis = options.number(Option.ESTIMATE_MS, 0, Long.MAX_VALUE);
            long depth = options.number(Option.TARGET_DEPTH, 0, Long.MAX_VALUE);
            Estimator estimator = new Estimator(
                    model,
                    millis == 0 ? ESTIMATE_MILLIS : millis,
                    depth == 0 ? OptionalLong.empty() : OptionalLong.of(depth));
            onInterrupt.accept(estimator::cancel);
            McdEstimate.write(estimator.run(), out);
        } else {
            Verification check = new Verification(model, goals, search, SearchListener.SILENT);
            onInterrupt.accept(check::cancel);
            McdReport.write(model, check.run(), asked, out);
        }
    }

    private List<Goal> goals(Checkable model) {
        List<Goal> goals = new ArrayList<>(model.goals());
        for (Logic logic : Logic.values()) {
            Option option = logic == Logic.LTL ? Option.LTL : Option.CTL;
            for (String formula : options.values(option)) {
                goals.add(McdGoals.formula(freeId(option.word(), goals), logic, formula, model));
            }
        }
        if (options.isOn(Option.PROGRESS) && goals.stream().noneMatch(McdGoals::isProgress)) {
            goals.add(McdGoals.progress(isFree("progress", goals) ? "progress" : freeId("progress", goals), model));
        }
        return goals;
    }

    private static String freeId(String stem, List<Goal> goals) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> stem + number)
                .filter(id -> isFree(id, goals))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isFree(String id, List<Goal> goals) {
        return goals.stream().noneMatch(goal -> goal.id().equals(id));
    }

    private Strength fairness() {
        String word = options.value(Option.FAIRNESS).orElse("none");
        return Fields.spelt(word, Strength.values())
                .orElseThrow(() -> Options.misuse("--fairness is none, weak or strong, not '" + word + "'"));
    }

    private Budget budget() {
        Budget usual = McdSearch.DEFAULT_BUDGET;
        Budget budget = new Budget(
                limit(Option.BUDGET_STATES, 1, usual.states()),
                limit(Option.BUDGET_DEPTH, 1, usual.depth()),
                limit(Option.BUDGET_MS, 1, usual.millis()),
                limit(Option.BUDGET_MEM_MB, MEGABYTE, usual.memoryBytes()));
        return options.isOn(Option.UNLIMITED) ? Budget.NONE : budget;
    }

    /** 0 is the default, and a negative number is no limit. */
    private long limit(Option option, long unit, long usual) {
        long number = options.number(option, Long.MIN_VALUE, Long.MAX_VALUE);
        return number == 0 ? usual : number < 0 || number > Budget.UNLIMITED / unit ? Budget.UNLIMITED : number * unit;
    }
}
