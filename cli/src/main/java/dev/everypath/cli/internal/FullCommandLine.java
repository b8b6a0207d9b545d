package dev.everypath.cli.internal;

import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Reads any command line, with picocli. Commands are described in code and not by annotations, because reflection is
 * slow to start.
 */
record FullCommandLine(Console console) {
    /** Prints the help or the version, or else hands the arguments to their command. */
    ExitCode run(String[] words, Function<Arguments, ExitCode> dispatch) {
        ParseResult parsed = parse(words);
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
        return dispatch.apply(arguments(command));
    }

    private static ParseResult parse(String... words) {
        try {
            return parser(words).parseArgs(words);
        } catch (ParameterException e) {
            throw Arguments.misuse(explain(e));
        }
    }

    private static Arguments arguments(ParseResult parsed) {
        Command command = Command.valueOf(parsed.commandSpec().name().toUpperCase(Locale.ROOT));
        List<String> operands = new ArrayList<>();
        parsed.matchedPositionalsSet().forEach(operand -> operands.addAll(operand.stringValues()));
        Map<Flag, List<String>> options = new HashMap<>();
        for (Flag flag : command.usage().flags()) {
            OptionSpec option = parsed.matchedOption(flag.spelling());
            if (option != null) {
                options.put(flag, flag.isSwitch() ? List.of() : option.stringValues());
            }
        }
        return new Arguments(command, operands, options);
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

    static CommandLine parser(String... arguments) {
        CommandSpec root = CommandSpec.create().name("everypath").addOption(help());
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Prints the version.")
                .build());
        root.usageMessage().description("Checks every state that a model can reach.");
        for (Command command : Command.candidates(arguments)) {
            root.addSubcommand(
                    command.spelling(), command.usage().spec(command.spelling()).addOption(help()));
        }
        return new CommandLine(root).setExpandAtFiles(false);
    }

    private static OptionSpec help() {
        return OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Prints this help.")
                .build();
    }
}
