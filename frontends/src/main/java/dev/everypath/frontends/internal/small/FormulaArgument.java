package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.source.Source;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * A formula in the dialect of the model's format, or the name of a file that holds one.
 *
 * @param id the id of its goal, which is also what an error calls inline text
 */
public record FormulaArgument(String id, String argument) {
    public Goal goal(Checkable model) {
        if (!(model instanceof GraphFile graph)) {
            throw new Rejection(
                    "usage",
                    null,
                    Scanner.quote(argument)
                            + " stands after the model, where only TS, MINI and .gts files take a formula;"
                            + " for this model, use --ctl or --ltl");
        } else if (namesFile()) {
            return goal(graph, Source.read(argument));
        }
        try {
            return goal(graph, Source.of(id, argument));
        } catch (Rejection noFormula) {
            if (Source.extension(argument).equals(".ctl")) {
                throw new Rejection("unreadable", argument, argument + ": there is no such file");
            }
            throw noFormula;
        }
    }

    private Goal goal(GraphFile graph, Source text) {
        Temporal formula = graph.formula(text);
        return Goal.temporal(id, Goal.Kind.CTL, text.text().strip().replaceAll("\\s+", " "), formula);
    }

    private boolean namesFile() {
        try {
            Path file = Path.of(argument);
            return Files.exists(file) && !Files.isDirectory(file);
        } catch (InvalidPathException noFileName) {
            return false;
        }
    }
}
