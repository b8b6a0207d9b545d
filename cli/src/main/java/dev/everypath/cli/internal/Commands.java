package dev.everypath.cli.internal;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.JsonReport;
import dev.everypath.frontends.internal.report.Version;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Parses a command line, runs its command, and turns every failure into a message and an exit code.
 *
 * <p>Commands are described in code and not by annotations, because reflection is slow to start.
 */
record Commands(Console console, Interruption interruption) {
    ExitCode run(String... arguments) {
        boolean json = Arrays.asList(arguments).contains("--json");
        try {
            return dispatch(parser(arguments).parseArgs(arguments));
        } catch (ParameterException e) {
            return refuse(new Rejection("usage", null, explain(e)), json);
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

    private ExitCode dispatch(ParseResult parsed) {
        ParseResult command = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (parsed.isVersionHelpRequested()) {
            console.out().print("everypath " + Version.current() + "\n");
            return ExitCode.SUCCESS;
        }
        if (parsed.isUsageHelpRequested() || command.isUsageHelpRequested()) {
            command.commandSpec().commandLine().usage(console.out());
            return ExitCode.SUCCESS;
        }
        if (!parsed.hasSubcommand()) {
            parsed.commandSpec().commandLine().usage(console.err());
            return ExitCode.REJECTED;
        }
        Arguments arguments = new Arguments(command);
        return switch (Command.valueOf(command.commandSpec().name().toUpperCase(Locale.ROOT))) {
            case CHECK -> new CheckCommand(arguments, console, interruption).run();
            case SIMULATE -> new SimulateCommand(arguments, console, interruption).run();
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

    private static String explain(ParameterException e) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        String hint = "";
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            List<String> known = new ArrayList<>(command.optionsMap().keySet());
            known.addAll(command.subcommands().keySet());
            hint = Spelling.didYouMean(unmatched.getUnmatched().get(0), known);
        }
        return e.getMessage() + hint + "\nSee '" + command.qualifiedName() + " --help'.";
    }

    private static CommandLine parser(String... arguments) {
        CommandSpec root = CommandSpec.create().name("everypath").addOption(help());
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Prints the version.")
                .build());
        root.usageMessage().description("Checks every state that a model can reach.");
        for (Command command : Command.candidates(arguments)) {
            root.addSubcommand(command.spelling(), command.spec().addOption(help()));
        }
        return new CommandLine(root).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    private static OptionSpec help() {
        return OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Prints this help.")
                .build();
    }
}
