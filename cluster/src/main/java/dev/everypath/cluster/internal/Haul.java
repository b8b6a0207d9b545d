package dev.everypath.cluster.internal;

import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.dsl.internal.check.SearchSettings;
import dev.everypath.engine.internal.result.Coverage;
import dev.everypath.engine.internal.result.ReductionSummary;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.saved.RunWriter;
import dev.everypath.frontends.internal.saved.StoredRun;
import java.io.Serializable;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What some members of a swarm have found, in a form that can go back to the driver.
 *
 * @param runs saved runs, by the ids of their properties; that into a model's failure has the empty id
 */
record Haul(
        Stop stop,
        String stopText,
        long states,
        long transitions,
        long depth,
        int stateBytes,
        ReductionSummary.Outcome reduced,
        String reductionNote,
        Map<String, String> runs,
        Map<String, Double> missChances,
        List<Long> firings,
        List<String> warnings)
        implements Serializable {

    /** Runs these members, in a task. */
    static Haul hunt(Workshop workshop, long firstSeed, long members) {
        Plan own = workshop.plan();
        SearchSettings settings = new SearchSettings(own.options());
        settings.swarm(members);
        settings.seed(firstSeed);
        settings.workers(1);
        // Spark interrupts a task whose job is cancelled, which cancels the check.
        Report report = own.with(settings.options()).verification().run();
        Map<String, String> runs = new HashMap<>();
        Map<String, Double> chances = new HashMap<>();
        for (Exhibit.Shown shown : Exhibit.of(own.model(), report).runs()) {
            StringWriter text = new StringWriter();
            RunWriter.write(
                    StoredRun.of(report.modelName(), shown.goal(), own.options().fairness(), shown.run()), text);
            runs.put(shown.goal() == null ? "" : shown.goal().id(), text.toString());
        }
        report.properties()
                .forEach(verdict ->
                        verdict.approximation().ifPresent(missed -> chances.put(verdict.id(), missed.missChance())));
        SearchSummary search = report.search();
        return new Haul(
                search.stop(),
                workshop.atHome(search.stopText()),
                report.states(),
                report.transitions(),
                search.counters().depth(),
                search.stateBytes(),
                search.reduction().outcome(),
                search.reductionNote(),
                runs,
                chances,
                report.firings().counts().stream().map(Coverage.Count::firings).toList(),
                report.warnings().stream()
                        .map(workshop::atHome)
                        .filter(warning -> !own.model().warnings().contains(warning))
                        .toList());
    }
}
