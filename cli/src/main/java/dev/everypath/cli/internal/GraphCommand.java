package dev.everypath.cli.internal;

import dev.everypath.cli.internal.svg.Svg;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.diagram.Diagram;
import dev.everypath.frontends.internal.diagram.Dot;
import dev.everypath.frontends.internal.diagram.NearestStates;
import dev.everypath.frontends.internal.diagram.ProcessDiagram;
import dev.everypath.frontends.internal.diagram.StateDiagram;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.petri.NetDiagram;
import dev.everypath.frontends.internal.source.OutputFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Runs {@code everypath graph}. */
record GraphCommand(Arguments arguments, Console console, Interruption interruption) {
    private static final String STATES = "states";
    private static final String PROCESSES = "processes";
    private static final String NET = "net";
    private static final String DOT = "dot";
    private static final String SVG = "svg";
    private static final int DEFAULT_STATES = 100;

    static Usage usage() {
        return Usage.onModel("Draws a model's states, its processes or its net.")
                .flag(Flag.SHOW, Flag.PROCESS)
                .flag(Flag.INVARIANT, "Also marks the states in which this is false; repeat it for more.")
                .flag(
                        Flag.BUDGET_STATES,
                        "Draws at most the N states nearest to the start; the default is " + DEFAULT_STATES + ".")
                .flag(Flag.TO, "dot for Graphviz (the default), or svg.")
                .flag(Flag.OUTPUT, "Writes to this file, and not to standard output. Its extension picks the form.")
                .exit(ExitCode.INVALID_MODEL, Usage.MODEL_FAILED)
                .exit(ExitCode.SUCCESS, Usage.NOTHING_PROVED);
    }

    ExitCode run() {
        String show = show();
        requireShown(PROCESSES, show, Flag.PROCESS);
        requireShown(STATES, show, Flag.BUDGET_STATES);
        requireShown(STATES, show, Flag.INVARIANT);
        long budget = arguments.number(Flag.BUDGET_STATES, 1).orElse(DEFAULT_STATES);
        boolean isSvg = form().equals(SVG);
        Optional<OutputFile> file = arguments.outputFile(Flag.OUTPUT);
        Checkable model = new ModelLoader(arguments).load();
        model.warnings().forEach(warning -> console.complain("warning: " + warning));
        if (!show.equals(STATES)) {
            write(show.equals(NET) ? net(model) : processes(model), isSvg, file);
            return ExitCode.SUCCESS;
        }
        // To be refused, a picture needs no more states than this.
        NearestStates graph = new NearestStates(
                model,
                new PropertyFlags(arguments).selection().goalsIfAny(model),
                isSvg ? Math.min(budget, Svg.MOST_NODES) : budget);
        interruption.deliverTo(graph::cancel);
        write(DeepStack.call(() -> StateDiagram.of(model.info().name(), graph.explore())), isSvg, file);
        graph.warnings().forEach(warning -> console.complain("warning: " + warning));
        graph.modelError().ifPresent(fault -> console.complain("the model is invalid: " + fault.describe()));
        return graph.modelError().isPresent() ? ExitCode.INVALID_MODEL : ExitCode.SUCCESS;
    }

    private String show() {
        return arguments
                .choice(Flag.SHOW, List.of(STATES, PROCESSES, NET))
                .orElse(arguments.has(Flag.PROCESS) ? PROCESSES : STATES);
    }

    private Rejection tooLarge() {
        String less = switch (show()) {
            case STATES -> "Lower --budget-states, or write";
            case PROCESSES -> "Pick a process with --process, or write";
            default -> "Write";
        };
        return new Rejection(
                "input-too-large",
                null,
                "this graph is too large to lay out as SVG. " + less
                        + " it as DOT with --to dot, for Graphviz's sfdp or a graph viewer");
    }

    private void requireShown(String needed, String show, Flag flag) {
        if (arguments.has(flag) && !show.equals(needed)) {
            throw Arguments.misuse(flag.spelling() + " is for --show " + needed + ", not for --show " + show);
        }
    }

    private String form() {
        Optional<String> chosen = arguments.choice(Flag.TO, List.of(DOT, SVG));
        String file = arguments.value(Flag.OUTPUT).orElse("");
        String name = file.toLowerCase(Locale.ROOT);
        Optional<String> implied = name.endsWith(".svg")
                ? Optional.of(SVG)
                : name.endsWith(".dot") || name.endsWith(".gv") ? Optional.of(DOT) : Optional.empty();
        if (chosen.isPresent() && implied.isPresent() && !chosen.equals(implied)) {
            throw Arguments.misuse("--to " + chosen.get() + " does not fit the extension of " + file);
        } else if (arguments.has(Flag.OUTPUT) && chosen.isEmpty() && implied.isEmpty()) {
            throw Arguments.misuse(
                    "the name " + file + " does not say which form to write; end it in .svg or .dot, or add --to");
        }
        return chosen.or(() -> implied).orElse(DOT);
    }

    private static Diagram net(Checkable model) {
        return NetDiagram.of(model)
                .orElseThrow(() -> Arguments.misuse(
                        "--show net is for Petri nets, and " + model.info().name() + " is none"));
    }

    private Diagram processes(Checkable model) {
        List<ProcessType> types = ProcessDiagram.typesOf(model);
        if (types.isEmpty()) {
            throw Arguments.misuse(model.info().name() + " has no processes to draw; try --show "
                    + (NetDiagram.of(model).isPresent() ? NET : STATES));
        }
        List<String> names = types.stream().map(ProcessType::name).toList();
        // Runs print a process with its pid, and all of one type have the same code.
        List<String> wanted = arguments.values(Flag.PROCESS).stream()
                .map(name -> name.replaceFirst(":[0-9]+$", ""))
                .toList();
        for (String name : wanted) {
            if (!names.contains(name)) {
                throw Arguments.misuse("there is no process '" + name + "'" + Spelling.didYouMean(name, names)
                        + "\nThe processes are: " + Spelling.list(names));
            }
        }
        return ProcessDiagram.of(
                model.info().name(),
                types.stream()
                        .filter(type -> wanted.isEmpty() || wanted.contains(type.name()))
                        .toList());
    }

    private void write(Diagram diagram, boolean isSvg, Optional<OutputFile> file) {
        OutputFile.Content content = out -> Dot.write(diagram, out);
        if (isSvg) {
            if (!DeepStack.call(() -> Svg.fits(diagram))) {
                throw tooLarge();
            }
            String svg = DeepStack.call(() -> Svg.of(diagram));
            content = out -> out.write(svg);
        }
        if (file.isPresent()) {
            file.get().write(content);
        } else {
            try {
                content.writeTo(console.out());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        if (!diagram.caveat().isEmpty()) {
            console.out().flush();
            console.complain(diagram.caveat());
        }
    }
}
