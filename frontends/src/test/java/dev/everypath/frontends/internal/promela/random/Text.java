package dev.everypath.frontends.internal.promela.random;

import java.util.List;
import java.util.stream.Collectors;

/** Lays out a model with one statement to a line. */
final class Text {
    private Text() {}

    static String braced(String head, String body) {
        return (head + " {\n").stripLeading() + body.indent(2) + "}";
    }

    static String choice(String opener, List<String> options, String closer) {
        return options.stream()
                .map(option -> "::\n" + option.indent(2))
                .collect(Collectors.joining("", opener + "\n", closer));
    }
}
