package dev.everypath.cli.internal.mcd;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.mcd.Catalog;
import dev.everypath.frontends.internal.mcd.IrText;
import dev.everypath.frontends.internal.mcd.McdInput;
import dev.everypath.frontends.internal.mcd.McdReport;
import dev.everypath.frontends.internal.promela.PromelaOptions;
import dev.everypath.frontends.internal.report.JsonReport;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.source.Source;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Runs one of mcd's commands.
 *
 * @param onInterrupt is given what to call if the user wants the work to stop
 */
public record Mcd(PrintWriter out, PrintWriter err, Consumer<Runnable> onInterrupt) {
    private static final List<String> COMMANDS =
            List.of("check", "parse", "catalog", "validate-catalog", "serve", "version");

    /** How a command ended. */
    public enum Outcome {
        PRINTED,
        FAILED,
        REJECTED
    }

    public Outcome run(List<String> words) {
        if (words.isEmpty()) {
            err.print(McdHelp.text());
            return Outcome.FAILED;
        }
        try {
            dispatch(words.get(0), words.subList(1, words.size()));
            return Outcome.PRINTED;
        } catch (Rejection rejection) {
            if (rejection.kind().equals("usage") || rejection.kind().equals("unreadable")) {
                return fail(rejection.getMessage() + (rejection.kind().equals("usage") ? "\nSee 'mcd --help'." : ""));
            }
            JsonReport.write(rejection, out);
            return Outcome.REJECTED;
        } catch (OutOfMemoryError full) {
            return fail("the Java heap is too small for this; raise it, as in EVERYPATH_JAVA_OPTS=-Xmx16g");
        } catch (RuntimeException | Error defect) {
            fail("internal error: this is a defect in Everypath, and there is no verdict. Please report it with:");
            defect.printStackTrace(err);
            return Outcome.FAILED;
        }
    }

    private void dispatch(String command, List<String> rest) {
        if (command.equals("help") || McdHelp.isAskedBy(command)) {
            out.print(McdHelp.text());
        } else if (command.matches("(--?)?version")) {
            out.print("mcd " + McdReport.VERSION + " (ir " + McdReport.IR_SCHEMA + ", report " + McdReport.SCHEMA
                    + ")\n");
        } else {
            Options options = new Options(
                    rest,
                    switch (command) {
                        case "check" -> Option.Group.CHECK;
                        case "validate-catalog" -> Option.Group.VALIDATE_CATALOG;
                        case "parse", "catalog" -> Option.Group.INPUT;
                        default ->
                            throw Options.misuse(
                                    "there is no command '" + command + "'" + Spelling.didYouMean(command, COMMANDS));
                    });
            onModel(options.wantsHelp() ? "help" : command, options);
        }
    }

    private void onModel(String command, Options options) {
        switch (command) {
            case "check" -> new McdCheck(options, onInterrupt).run(load(options), out);
            case "parse" -> out.print(IrText.of(load(options)).orElseThrow());
            case "catalog" -> Catalog.write(load(options), out);
            case "validate-catalog" -> {
                String file = options.value(Option.CATALOG)
                        .orElseThrow(() -> Options.misuse("name the catalog with --catalog FILE"));
                Catalog.validate(Source.read(file), load(options), out);
            }
            default -> out.print(McdHelp.text());
        }
    }

    private Checkable load(Options options) {
        List<Option> inputs = Stream.of(Option.PROMELA, Option.PETRI, Option.IR)
                .filter(option -> options.value(option).isPresent())
                .toList();
        if (inputs.size() != 1) {
            throw Options.misuse("name one model, with --promela, --petri or --ir");
        }
        int maxProcs = (int) options.number(Option.MAX_PROCS, 0, McdInput.MOST_PROCS);
        Checkable model = McdInput.read(
                inputs.get(0).word(),
                Source.read(options.value(inputs.get(0)).orElseThrow()),
                new PromelaOptions(options.values(Option.D), List.of(), false),
                maxProcs);
        model.warnings().forEach(warning -> err.print("warning: " + Printable.line(warning) + "\n"));
        err.flush();
        return model;
    }

    private Outcome fail(String message) {
        err.print("mcd: " + Printable.lines(message) + "\n");
        return Outcome.FAILED;
    }
}
