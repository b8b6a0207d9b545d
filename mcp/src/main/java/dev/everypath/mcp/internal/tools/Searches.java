package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.dsl.internal.check.SearchSettings;
import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Store;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.mcd.McdSearch;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.mcp.internal.evidence.Profile;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Allowance;
import dev.everypath.mcp.internal.session.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a call wants a model searched, within the server's ceilings.
 *
 * @param notes what was lowered
 * @param workers as asked for, and lowered; 0 if it was not
 */
record Searches(SearchOptions options, Allowance asked, Allowance applied, List<String> notes, int workers) {
    static Searches of(ToolCall call, Settings settings, Profile.@Nullable Target target) {
        List<String> notes = new ArrayList<>();
        Allowance asked = Allowance.of(call.get("budget"));
        Allowance applied = asked.under(settings.ceiling(), notes);
        long askedWorkers = Allowance.count(call.arguments(), "workers");
        int workers = (int) Math.min(askedWorkers, settings.maxWorkers());
        if (workers < askedWorkers) {
            notes.add("workers was lowered to the server's ceiling of " + workers);
        }
        Strength fairness = target != null
                ? target.fairness()
                : call.text("fairness").isEmpty()
                        ? Strength.NONE
                        : Strength.valueOf(call.text("fairness").toUpperCase(Locale.ROOT));
        boolean por = call.get("por").asBoolean();
        SearchSettings search = new SearchSettings(McdSearch.options(
                call.text("search").equals("bfs"),
                por,
                workers,
                target != null && target.minStates() > 0,
                fairness,
                applied.budget()));
        if (!settings.isMcd()) {
            search.order(SearchOrder.valueOf(call.get("search").asText("auto").toUpperCase(Locale.ROOT)));
            search.reduce(por);
            search.workers(workers == 0 ? settings.maxWorkers() : workers);
        }
        if (call.has("store")) {
            search.store(Store.valueOf(call.text("store").toUpperCase(Locale.ROOT)));
        }
        SearchOptions options = search.options();
        call.parameters()
                .put("search", JsonOutput.spelling(options.order()))
                .put("fairness", fairness.toString())
                .put("por", por)
                .put("workers", workers)
                .set("budget_applied", applied.json());
        return new Searches(options, asked, applied, notes, workers);
    }

    /** Puts the budgets into the {@code search} of a report, in the place of its own. */
    ObjectNode describe(ObjectNode ofReport) {
        ObjectNode search = Json.object().set("mode", ofReport.path("mode"));
        search.set("budget_requested", asked.json());
        search.set("budget_applied", applied.json());
        search.set("budget_notes", Json.tree(notes));
        return search.setAll(ofReport.<ObjectNode>without("budget"));
    }
}
