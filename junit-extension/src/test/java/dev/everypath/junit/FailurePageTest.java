package dev.everypath.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.SavedRun;
import dev.everypath.engine.PropertyResult;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.testkit.engine.EngineTestKit;

class FailurePageTest {
    private static final String FOLDER = "everypath.pageFolder";

    @TempDir
    Path folder;

    static class Cases {
        @ModelCheck(
                value = Counter.class,
                args = {"4", "99"})
        void fails() {}

        @ModelCheck(
                value = Counter.class,
                args = {"2", "99"})
        void passes() {}

        @ModelCheck(
                value = Counter.class,
                args = {"4", "99"},
                violates = "small")
        void failsInItsBody(PropertyResult result) {
            assertThat(result.id()).isNotEqualTo("small");
        }

        @ModelCheck(file = "once.json")
        void ofAResource() {}
    }

    static class Repeated {
        @ModelCheck(
                value = Counter.class,
                args = {"5", "99"})
        @ModelCheck(
                value = Counter.class,
                args = {"4", "99"})
        void fails() {}

        @Nested
        class Inner {
            @ModelCheck(
                    value = Counter.class,
                    args = {"4", "99"})
            void fails() {}
        }
    }

    @Test
    void theMessageEndsWithAPageThatHoldsTheRunAndItsSource() throws IOException {
        Path page = pageOf(firstMessage(Outcomes.select(Cases.class, "fails")));
        assertThat(page.getParent()).endsWith(Path.of("target", "everypath"));
        assertThat(page.getFileName().toString()).matches("FailurePageTest_Cases\\.fails\\.small-[0-9a-f]{8}\\.html");
        assertThat(Files.readString(page)).contains("Invariant 'small' fails after 3 steps", "class Counter {");
    }

    @Test
    void theRunIsSavedBesideThePage() {
        Path page = pageOf(firstMessage(select("fails", folder)));

        SavedRun run = SavedRun.read(Path.of(page.toString().replace(".html", ".run.json")));

        assertThat(Everypath.model(() -> new Counter(4, 99)).replay(run).toString())
                .endsWith("Invariant 'small' fails after 3 steps.");
    }

    @Test
    void aModelFromAResourceHasItsSourceToo() throws IOException {
        assertThat(Files.readString(pageOf(firstMessage(select("ofAResource", folder)))))
                .contains("\\\"transitions\\\"");
    }

    @Test
    void aTestThatPassesWritesNothing() {
        assertThat(Outcomes.of(select("passes", folder)).values()).containsOnly(Outcomes.PASSED);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void eachFailureHasAPageOfItsOwn() {
        Path awkward = folder.resolve("with space");
        List<Path> pages = failures(EngineTestKit.engine("junit-jupiter")
                        .selectors(DiscoverySelectors.selectClass(Repeated.class))
                        .configurationParameter(FOLDER, awkward.toString())
                        .configurationParameter("junit.jupiter.execution.parallel.enabled", "true")
                        .configurationParameter("junit.jupiter.execution.parallel.mode.default", "concurrent"))
                .map(failure -> pageOf(failure.getMessage()))
                .toList();
        assertThat(pages)
                .hasSize(3)
                .doesNotHaveDuplicates()
                .allSatisfy(page -> assertThat(page).hasParent(awkward));
    }

    @Test
    void aFailureOfTheBodyKeepsItsMessage() {
        assertThat(failures(Outcomes.select(Cases.class, "failsInItsBody")))
                .singleElement()
                .satisfies(failure -> {
                    assertThat(failure).hasMessageContaining("not to be equal").hasMessageNotContaining("file:");
                    assertThat(pageOf(failure.getSuppressed()[0].getMessage())).isNotEmptyFile();
                });
    }

    @Test
    void aPageThatCannotBeWrittenHidesNoFailure() throws IOException {
        assertThat(firstMessage(select("fails", Files.createFile(folder.resolve("taken")))))
                .startsWith("Invariant 'small' fails after 3 steps")
                .contains("\nNo page was written: ", "is a file, not a folder");
    }

    @Test
    void theFolderIsThatOfTheBuildTool() throws IOException {
        assertThat(FailurePage.buildFolder(Optional.of(folder.resolve("app/build/classes/java/test")), folder))
                .isEqualTo(folder.resolve("app/build"));
        Optional<Path> ofAnIde = Optional.of(folder.resolve("out/test/classes"));
        assertThat(FailurePage.buildFolder(ofAnIde, folder)).isEqualTo(folder.resolve("target"));
        Files.createFile(folder.resolve("build.gradle.kts"));
        assertThat(FailurePage.buildFolder(ofAnIde, folder)).isEqualTo(folder.resolve("build"));
    }

    private static EngineTestKit.Builder select(String method, Path pages) {
        return Outcomes.select(Cases.class, method).configurationParameter(FOLDER, pages.toString());
    }

    private static String firstMessage(EngineTestKit.Builder run) {
        return failures(run).findFirst().orElseThrow().getMessage();
    }

    private static Stream<Throwable> failures(EngineTestKit.Builder run) {
        return run.execute().testEvents().failed().stream()
                .flatMap(event -> event.getRequiredPayload(TestExecutionResult.class).getThrowable().stream());
    }

    private static Path pageOf(String message) {
        return Path.of(URI.create(message.substring(message.lastIndexOf(" file:") + 1)));
    }
}
