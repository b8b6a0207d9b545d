package dev.everypath.cli.internal.svg;

import dev.everypath.frontends.internal.export.Markup;
import java.util.List;

/** The room that text takes. No font is at hand to measure, so pictures ask for a monospaced one. */
final class Lettering {
    static final int SIZE = 12;
    static final int LINE_HEIGHT = 15;

    /** The common monospaced fonts advance by just over 0.6 of their size. */
    private static final double ADVANCE = 7.25;

    /** From here on, scripts and symbols are mostly twice as wide. */
    private static final int FIRST_WIDE = 0x1100;

    private Lettering() {}

    static double width(List<String> lines) {
        return ADVANCE
                * lines.stream()
                        .mapToInt(line -> Markup.line(line)
                                .codePoints()
                                .map(point -> point < FIRST_WIDE ? 1 : 2)
                                .sum())
                        .max()
                        .orElse(0);
    }

    static double height(List<String> lines) {
        return LINE_HEIGHT * lines.size();
    }
}
