package dev.everypath.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.page.HtmlPage;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.saved.RunWriter;
import dev.everypath.frontends.internal.saved.StoredRun;
import dev.everypath.frontends.internal.source.OutputFile;
import dev.everypath.frontends.internal.source.Source;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The page that the failed test of one property links to, and its saved run beside it. */
record FailurePage(ExtensionContext test, String property) {
    private static final String FOLDER_PARAMETER = "everypath.pageFolder";
    private static final int LONGEST_PART = 60;
    private static final int HASH_DIGITS = 8;

    /** Gradle's classes lie deepest, in {@code build/classes/java/test}. */
    private static final int DEEPEST_CLASSES = 4;

    /** Carries the link beside a failure whose message is not ours to change. */
    static final class Link extends RuntimeException {
        Link(String line) {
            super(line, null, false, false);
        }
    }

    /** Writes the page, and returns the line that ends the failure's message. It never throws, as that would hide the failure. */
    String write(Checkable model, Report report) {
        try {
            List<Exhibit.Shown> runs = Exhibit.of(model, report).runs().stream()
                    .filter(shown -> shown.goal() == null || shown.goal().id().equals(property))
                    .toList();
            Path file = file();
            Exhibit exhibit = new Exhibit(model, report, runs);
            new OutputFile(file).write(out -> HtmlPage.write(exhibit, Audience.MODEL_CHECK, out));
            if (runs.isEmpty()) {
                return "The report: " + file.toUri();
            }
            Path saved = Path.of(file.toString().replaceFirst("html$", "run.json"));
            new OutputFile(saved).write(out -> RunWriter.write(StoredRun.of(exhibit), out));
            return "Step through it: " + file.toUri();
        } catch (RuntimeException | Error failure) {
            return Printable.line(
                    "No page was written: " + (failure instanceof Rejection ? failure.getMessage() : failure));
        }
    }

    /** The test's unique id tells apart what the readable parts do not: packages, overloads and repeated annotations. */
    private Path file() {
        String className = test.getRequiredTestClass().getName();
        String name = Stream.of(
                        className.substring(className.lastIndexOf('.') + 1),
                        test.getRequiredTestMethod().getName(),
                        property)
                .map(part -> part.replaceAll("[^A-Za-z0-9_]+", "_"))
                .map(part -> part.substring(0, Math.min(part.length(), LONGEST_PART)))
                .collect(Collectors.joining("."));
        String hash = UUID.nameUUIDFromBytes(test.getUniqueId().getBytes(UTF_8)).toString();
        return test.getConfigurationParameter(FOLDER_PARAMETER)
                .map(Source::pathOf)
                .orElseGet(() -> buildFolder(classFolder(), Path.of("")).resolve("everypath"))
                .resolve(name + "-" + hash.substring(0, HASH_DIGITS) + ".html")
                .toAbsolutePath()
                .normalize();
    }

    /** The one that holds the test's classes; if an IDE has put those elsewhere, the one that the project would have. */
    static Path buildFolder(Optional<Path> classes, Path project) {
        return Stream.iterate(classes.orElse(null), Objects::nonNull, Path::getParent)
                .limit(DEEPEST_CLASSES)
                .filter(folder -> folder.endsWith("target") || folder.endsWith("build"))
                .findFirst()
                .orElseGet(() -> project.resolve(isGradle(project) ? "build" : "target"));
    }

    private static boolean isGradle(Path project) {
        return Files.exists(project.resolve("build.gradle")) || Files.exists(project.resolve("build.gradle.kts"));
    }

    private Optional<Path> classFolder() {
        CodeSource code = test.getRequiredTestClass().getProtectionDomain().getCodeSource();
        try {
            return code == null
                            || code.getLocation() == null
                            || !code.getLocation().getProtocol().equals("file")
                    ? Optional.empty()
                    : Optional.of(Path.of(code.getLocation().toURI()));
        } catch (URISyntaxException | IllegalArgumentException noPath) {
            return Optional.empty();
        }
    }
}
