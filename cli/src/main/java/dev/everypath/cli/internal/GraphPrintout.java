package dev.everypath.cli.internal;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.explicit.GraphDot;
import dev.everypath.frontends.internal.small.GraphFile;
import java.io.PrintWriter;
import java.util.List;

/** What {@code --debug} and {@code --dot} print before a check. */
record GraphPrintout(Arguments arguments, Console console) {
    void print(Checkable model, List<Goal> goals) {
        if (!arguments.has(Flag.DEBUG)) {
            if (arguments.has(Flag.DOT)) {
                console.complain("--dot does nothing without --debug");
            }
            return;
        }
        if (!(model instanceof GraphFile graph)) {
            throw Arguments.misuse("--debug is for TS, MINI and .gts files; 'everypath parse' shows any model");
        }
        PrintWriter out = arguments.has(Flag.JSON) ? console.err() : console.out();
        List<String> formulas = goals.stream().map(GraphPrintout::asRead).toList();
        if (arguments.has(Flag.DOT)) {
            GraphDot.write(graph, formulas, out);
        } else {
            graph.write(formulas, out);
        }
        out.flush();
    }

    private static String asRead(Goal goal) {
        return goal.id() + ": "
                + (goal.temporal() instanceof Temporal.Stated stated ? stated.write(stated.formula()) : goal.text());
    }
}
