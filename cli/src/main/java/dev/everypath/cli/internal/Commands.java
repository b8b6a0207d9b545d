package dev.everypath.cli.internal;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.report.JsonReport;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Parses a command line, runs its command, and turns every failure into a message and an exit code. */
record Commands(Console console, Interruption interruption, Checker checker) {
    ExitCode run(String... arguments) {
        boolean json = Arrays.asList(arguments).contains("--json");
        try {
            if (arguments.length > 0 && arguments[0].equals(Command.MCD.spelling())) {
                List<String> words = List.of(arguments).subList(1, arguments.length);
                return words.indexOf(Command.SERVE.spelling()) == 0
                        ? ServeCommand.asMcd(words.subList(1, words.size()), console, interruption)
                        : new McdCommand(console, interruption).run(words);
            }
            Optional<Arguments> plain = PlainCommandLine.parse(arguments);
            return plain.isPresent()
                    ? dispatch(plain.get())
                    : new FullCommandLine(console).run(arguments, this::dispatch);
        } catch (Rejection e) {
            return refuse(e, json);
        } catch (OutOfMemoryError e) {
            String advice = "the Java heap is too small for this; raise it, as in EVERYPATH_JAVA_OPTS=-Xmx16g";
            refuse(new Rejection("input-too-large", null, advice), json);
            return ExitCode.INCONCLUSIVE;
        } catch (RuntimeException | Error defect) {
            console.complain("this is a defect in Everypath, and there is no verdict. Please report it with:");
            defect.printStackTrace(console.err());
            return ExitCode.DEFECT;
        } finally {
            console.out().flush();
            console.err().flush();
        }
    }

    private ExitCode dispatch(Arguments arguments) {
        return switch (arguments.command()) {
            case CHECK -> new CheckCommand(arguments, console, interruption, checker).run();
            case SIMULATE -> new SimulateCommand(arguments, console, interruption).run();
            case REPLAY -> new ReplayCommand(arguments, console, interruption).run();
            case VALIDATE -> new ValidateCommand(arguments, console, interruption).run();
            case EXPLORE -> new ExploreCommand(arguments, console, interruption).run();
            case GRAPH -> new GraphCommand(arguments, console, interruption).run();
            case MCD -> throw new IllegalStateException("mcd has a command line of its own");
            case PROVE -> new ProveCommand(arguments, console, interruption).run();
            case COVERAGE -> new CoverageCommand(arguments, console).run();
            case SERVE -> new ServeCommand(arguments, console, interruption, false).run();
            case ESTIMATE -> new EstimateCommand(arguments, console, interruption).run();
            case FORMATS -> new FormatsCommand(console).run();
            case LINT -> new LintCommand(arguments, console).run();
            case LTL -> new LtlCommand(arguments, console, interruption).run();
            case PARSE -> new ParseCommand(arguments, console).run();
        };
    }

    private ExitCode refuse(Rejection rejection, boolean json) {
        if (json) {
            JsonReport.write(rejection, console.out());
        } else {
            console.complain(String.valueOf(rejection.getMessage()));
        }
        return ExitCode.REJECTED;
    }
}
