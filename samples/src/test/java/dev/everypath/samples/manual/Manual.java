package dev.everypath.samples.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** The README and the pages under docs. */
final class Manual {
    static final Path ROOT = Path.of("..");

    /** Where a step is in the source depends on where the example was typed. */
    private static final Pattern PLACE_OR_BLANK = Pattern.compile("at \\S+\\(\\w+\\.java:\\d+\\)|\\w+\\.java:\\d+|\\s");

    private Manual() {}

    static List<String> blocks(Path page, String language) {
        return Pattern.compile("(?ms)^```" + language + "\\R(.*?)^```")
                .matcher(read(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fails unless one of the page's blocks of text is part of this output. */
    static void assertShows(String page, String output) {
        assertThat(blocks(ROOT.resolve(page), "text"))
                .withFailMessage("%s does not show any part of:%n%s", page, output)
                .anyMatch(block -> bare(output).contains(bare(block)));
    }

    /** The message of the one test in this class that fails. */
    static String failureOf(Class<?> tests) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(tests))
                                .build(),
                        listener);
        assertThat(listener.getSummary().getFailures()).hasSize(1);
        return listener.getSummary().getFailures().get(0).getException().getMessage();
    }

    static String printedBy(Runnable example) {
        PrintStream usual = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            example.run();
        } finally {
            System.setOut(usual);
        }
        return printed.toString(UTF_8);
    }

    private static String bare(String text) {
        return PLACE_OR_BLANK.matcher(text).replaceAll("");
    }
}
