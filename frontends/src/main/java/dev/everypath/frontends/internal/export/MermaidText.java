package dev.everypath.frontends.internal.export;

import dev.everypath.frontends.internal.report.Wording;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns a model's text into text that Mermaid only shows. */
final class MermaidText {
    private static final int LINE_WIDTH = 44;

    /**
     * What ends a statement, or starts a comment, an entity, a tag, a formula or a setting; the characters with which Mermaid
     * marks entities for itself; and words that it looks for anywhere in a line, or at the start of a text.
     */
    private static final Pattern MEANINGFUL =
            Pattern.compile("[;#%&<$@`\"\\\\\u00b0\u00b6]|s(?=tyle)|c(?=lassDef)|(?<=wrap):", Pattern.CASE_INSENSITIVE);

    private MermaidText() {}

    /** Mermaid does not break long lines by itself. */
    static String of(List<String> lines) {
        return lines.stream()
                .flatMap(line -> Wording.fill(List.of(Markup.line(line).split(" ", -1)), "", LINE_WIDTH).stream())
                .map(MermaidText::of)
                .collect(Collectors.joining("<br/>"));
    }

    static String of(String line) {
        return MEANINGFUL
                .matcher(Markup.line(line))
                .replaceAll(found -> "#" + (int) found.group().charAt(0) + ";");
    }
}
