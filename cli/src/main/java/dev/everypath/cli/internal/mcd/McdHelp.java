package dev.everypath.cli.internal.mcd;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** The help text of {@code mcd}. */
final class McdHelp {
    private McdHelp() {}

    static boolean isAskedBy(String word) {
        return word.matches("--?h(elp)?");
    }

    static String text() {
        return """
                Usage: mcd COMMAND [FLAG...]
                Everypath, with the commands, flags, documents and exit codes of mcd.

                Commands:
                  check INPUT             decides the model's properties, and prints a report
                  parse INPUT             prints the model's IR
                  catalog INPUT           prints the IR under its digest
                  validate-catalog INPUT  tests that a catalog is of this very model
                  serve                   runs the MCP server; see 'mcd serve --help'
                  version                 prints the version of mcd that this stands in for
                """
                + section("INPUT is one of the first three", Option.Group.INPUT)
                + section("Flags of check", Option.Group.CHECK)
                + section("Flags of validate-catalog", Option.Group.VALIDATE_CATALOG)
                + """

                Exit codes:
                  0  a document was printed, whatever its verdicts
                  1  bad usage, an unreadable file or a defect; nothing was printed
                  2  the input was rejected, and the document says why
                """;
    }

    private static String section(String heading, Option.Group group) {
        return Arrays.stream(Option.values())
                .filter(option -> option.group == group)
                .map(option -> String.format(Locale.ROOT, "  %-22s  %s\n", option + " " + option.value, option.help))
                .collect(Collectors.joining("", "\n" + heading + ":\n", ""));
    }
}
