package dev.everypath.cli.internal;

import java.util.List;
import java.util.Locale;

/** The commands, in the order of the help. */
enum Command {
    CHECK,
    SIMULATE,
    REPLAY,
    EXPLORE,
    GRAPH,
    VALIDATE,
    PROVE,
    COVERAGE,
    SERVE,
    ESTIMATE,
    LINT,
    PARSE,
    LTL,
    FORMATS,
    MCD;

    /** The command that the arguments start with, or else all. Describing the others would only delay its start. */
    static List<Command> candidates(String... arguments) {
        for (Command command : values()) {
            if (arguments.length > 0 && arguments[0].equals(command.spelling())) {
                return List.of(command);
            }
        }
        return List.of(values());
    }

    String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }

    Usage usage() {
        return switch (this) {
            case CHECK -> CheckCommand.usage();
            case SIMULATE -> SimulateCommand.usage();
            case REPLAY -> ReplayCommand.usage();
            case EXPLORE -> ExploreCommand.usage();
            case GRAPH -> GraphCommand.usage();
            case VALIDATE -> ValidateCommand.usage();
            case PROVE -> ProveCommand.usage();
            case COVERAGE -> CoverageCommand.usage();
            case SERVE -> ServeCommand.usage();
            case ESTIMATE -> EstimateCommand.usage();
            case LINT -> LintCommand.usage();
            case PARSE -> ParseCommand.usage();
            case LTL -> LtlCommand.usage();
            case MCD -> new Usage("Stands in for mcd, with its commands, flags and exit codes.");
            case FORMATS -> FormatsCommand.usage();
        };
    }
}
