package dev.everypath.frontends.internal.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.everypath.engine.internal.simulate.Simulation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The steps that a model could take, where something else was expected of it. */
final class EnabledText {
    private static final int MOST_STEPS = 20;

    private EnabledText() {}

    static List<String> lines(String heading, List<Simulation.Enabled> steps, Audience audience) {
        if (steps.isEmpty()) {
            return List.of("The model can take no step there.");
        }
        StepTable table = new StepTable(audience);
        steps.stream().limit(MOST_STEPS).forEach(step -> table.add("", step.label(), step.changes()));
        if (steps.size() > MOST_STEPS) {
            table.addLine("and " + Wording.number(steps.size() - MOST_STEPS) + " more");
        }
        List<String> lines = new ArrayList<>(List.of(heading));
        lines.addAll(table.lines());
        return lines;
    }

    static void write(String field, List<Simulation.Enabled> steps, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(field);
        int position = 0;
        for (Simulation.Enabled step : steps) {
            new JsonRun(json).step(++position, step.label(), step.changes());
        }
        json.writeEndArray();
    }
}
