package dev.everypath.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each Java example in the manual is code that the tests of this package compile and run, and each link leads somewhere. */
class ManualTest {
    /** An example may be laid out in any way, and may be a class of its own where the test nests it. */
    private static final Pattern IGNORED =
            Pattern.compile("(?m)^import .*|//.*|/\\*(?s:.*?)\\*/|\\bstatic(?= class)|\\s");

    private static final Pattern IMPORT = Pattern.compile("(?m)^(import [^*;]*)");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");

    static List<Path> pages() throws IOException {
        return Stream.concat(
                        Stream.of(Manual.ROOT.resolve("README.md")), files(Manual.ROOT.resolve("docs"), ".md").stream())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachExampleIsTestedCode(Path page) throws IOException {
        String sources = Stream.of(
                        files(Path.of("src/test/java/dev/everypath/samples/manual"), ".java"),
                        files(Path.of("src/main/java/dev/everypath/samples/tutorial"), ".java"))
                .flatMap(List::stream)
                .map(Manual::read)
                .collect(Collectors.joining());
        String tested = bare(sources);

        assertThat(Manual.blocks(page, "java").stream()
                        .flatMap(block -> Stream.of(block.split("\\R\\R|\\{ \\.\\.\\. }"))))
                .allMatch(paragraph -> tested.contains(bare(paragraph)), "tested")
                .allMatch(
                        paragraph ->
                                IMPORT.matcher(paragraph).results().allMatch(line -> sources.contains(line.group())),
                        "imported");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachLinkLeadsSomewhere(Path page) {
        String prose = Manual.read(page).replaceAll("(?s)```.*?```|`[^`]*`", "");

        assertThat(LINK.matcher(prose)
                        .results()
                        .filter(link -> !exists(page, link.group(1), link.group(2)))
                        .map(MatchResult::group))
                .isEmpty();
    }

    private static boolean exists(Path page, String file, String anchor) {
        Path target = file.isEmpty() ? page : page.resolveSibling(file);
        return Files.exists(target) && (anchor.isEmpty() || anchors(target).anyMatch(anchor::equals));
    }

    private static Stream<String> anchors(Path page) {
        return Manual.read(page)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\p{L}\\d _-]", "")
                        .replace(' ', '-'));
    }

    private static List<Path> files(Path folder, String extension) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(extension))
                    .sorted()
                    .toList();
        }
    }

    private static String bare(String code) {
        return IGNORED.matcher(code).replaceAll("");
    }
}
