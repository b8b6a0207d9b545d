package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.explicit.Graph;
import dev.everypath.frontends.internal.explicit.GraphModel;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.source.Source;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A graph from a file. The file's format has a dialect of CTL, and a way to write the graph down again. */
public final class GraphFile extends GraphModel {
    private static final Conventions OF_GTS =
            new Conventions(Conventions.DeadEnds.REACHABLE_ONLY, Conventions.Start.SOME, false, List.of());

    private final Syntax syntax;

    enum Syntax {
        TS,
        MINI,
        GTS
    }

    GraphFile(Graph graph, Source source, Syntax syntax) {
        super(
                graph,
                source.baseName(),
                List.of(new ModelInfo.Input(syntax.name().toLowerCase(Locale.ROOT), source.path(), source.sha256())),
                syntax == Syntax.GTS ? OF_GTS : Conventions.USUAL,
                switch (syntax) {
                    case TS -> Set.of(Trait.STATES_ARE_PROPOSITIONS, Trait.ACTIONS_ARE_ACTORS);
                    case MINI -> Set.of(Trait.STATES_ARE_PROPOSITIONS);
                    case GTS -> Set.of(Trait.UNKNOWN_IS_FALSE);
                });
        this.syntax = syntax;
    }

    /** Reads a formula in the format's own dialect. */
    public Temporal.Stated formula(Source text) {
        return syntax == Syntax.GTS ? GtsFormula.read(text, this) : TsFormula.read(text, this);
    }

    /** Writes the graph as a file that means the same, and whose comments are these remarks. */
    public void write(List<String> remarks, PrintWriter out) {
        if (syntax == Syntax.GTS) {
            GraphText.writeGts(graph(), out);
        } else {
            GraphText.writeTs(graph(), syntax == Syntax.TS, out);
        }
        remarks.forEach(remark -> out.print((syntax == Syntax.GTS ? "// " : "-- ") + Printable.line(remark) + "\n"));
    }
}
