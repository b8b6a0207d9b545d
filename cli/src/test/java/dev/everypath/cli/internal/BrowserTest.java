package dev.everypath.cli.internal;

import static dev.everypath.cli.internal.Chromium.END;
import static dev.everypath.cli.internal.Chromium.HOME;
import static dev.everypath.cli.internal.Chromium.LEFT;
import static dev.everypath.cli.internal.Chromium.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.TransitionSystem;
import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.frontends.internal.page.HtmlPage;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.source.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The page and the explorer as a person uses them. Each test is skipped where Chromium is absent. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BrowserTest {
    private static final String CURRENT_LINE = ".line[aria-current]";

    @TempDir
    Path folder;

    private Path profile;
    private Chromium browser;

    @BeforeAll
    void keepProfile(@TempDir Path fresh) {
        profile = fresh;
    }

    /** Not before all, as a build lists a skipped test and passes over a skipped class in silence. */
    @BeforeEach
    void startBrowser() throws IOException {
        if (browser == null) {
            browser = new Chromium(profile);
        }
    }

    @AfterEach
    void nothingFailedOrWasBlocked() {
        if (browser != null) {
            // The page asks again if a check finds more between two of its questions.
            assertThat(browser.complaints())
                    .filteredOn(complaint -> !complaint.matches(".*/check/findings.* 409 .*"))
                    .isEmpty();
        }
    }

    @AfterAll
    void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void theKeysLeadRoundALasso() {
        open("m.pml", """
                byte x;
                active proctype P() {
                    x = 1;
                    do
                    :: x = 2;
                       x = 1
                    od
                }
                ltl returns { [] <> (x == 0) }
                """, "check");
        assertThat(browser.texts("header .badge").get(0)).endsWith("1 of 3 properties violated");
        assertThat(browser.texts(".in-loop .command")).containsExactly("P:0 x = 2", "P:0 x = 1");
        assertAt("Start");
        browser.press(RIGHT);
        assertAt("Step 1 of 3", "x0 1");
        assertThat(browser.texts(CURRENT_LINE)).containsExactly("3    x = 1;");
        browser.press(RIGHT + RIGHT);
        assertAt("Step 3 of 3", "x2 1");
        assertThat(browser.texts(".now .tag")).containsExactly("loop, round 1", "back to step 2");
        browser.press(RIGHT);
        assertAt("Step 2 of 3", "x1 2");
        assertThat(browser.texts(".now .tag")).containsExactly("loop, round 2");
        assertThat(browser.texts(CURRENT_LINE)).containsExactly("5    :: x = 2;");
        browser.press(LEFT);
        assertAt("Step 3 of 3", "x2 1");
        browser.press(HOME + "l" + LEFT);
        assertAt("Step 1 of 3", "x0 1");
    }

    @Test
    void theExplorerTakesStepsAndGoesBack() throws IOException {
        try (RunningExplorer explorer = explore(ExploreCommandTest.RACE)) {
            browser.open(explorer.address());
            browser.click(".option", "Adder:0 seen = count");
            browser.await(".counter", "Step 1 of 1");
            assertAt("Step 1 of 1", "Adder:0.seen9 0");
            browser.await(".node.here", "Adder:0 seen = count");
            browser.press(LEFT);
            browser.await(".option .tag", "taken");
            browser.click(".node", "Adder:1 seen = count");
            browser.await(".steps", "Adder:1 seen = count");
            assertAt("Step 1 of 1", "Adder:1.seen9 0");
            browser.press("11");
            browser.await(".node.here", "done++");
            assertAt("Step 3 of 3", "done0 1");
        }
    }

    @Test
    void theExplorerGoesOnFromACounterexample() throws IOException {
        try (RunningExplorer explorer = explore(ExploreCommandTest.RACE)) {
            browser.open(explorer.address());
            browser.click("button", "Start the check");
            browser.click(".verdicts button", "counterexample");
            browser.press(END);
            browser.click("button", "Explore from this step");
            browser.await(".note.bad", "assert(done < 2 || count == 2) fails");
            assertThat(browser.texts(".run-title")).containsExactly("Your run");
            assertThat(browser.texts(".option")).isNotEmpty();
        }
    }

    @Test
    void awkwardNamesStayText() throws IOException {
        String shown = PageTest.MARKUP + "\\u009b\\u202e";
        open("net.pnml", PageTest.AWKWARD_NET, "check");
        browser.press(RIGHT);
        assertThat(browser.texts(".variables dt")).containsExactly("p" + shown);
        assertThat(browser.texts(".coverage th")).containsExactly("t" + shown);
        assertThat(browser.texts("img")).isEmpty();
        try (RunningExplorer explorer = new RunningExplorer(folder.resolve("net.pnml"))) {
            browser.open(explorer.address());
            browser.await(".node title", "t" + shown);
            assertThat(browser.texts("img")).isEmpty();
        }
    }

    @Test
    void messagesAreDrawnBetweenTheirProcesses() {
        open("m.pml", """
                chan mail = [2] of { byte };
                chan hand = [0] of { byte };
                active proctype A() { mail!1; mail!2; hand!3 }
                active proctype B() { mail?_; hand?_; assert(false) }
                """, "check");
        browser.click("button", "Messages");
        assertThat(browser.texts(".lanes span")).containsExactly("A:0", "B:1");
        assertThat(browser.texts(".caption.sent")).containsExactly("mail!1", "mail!2", "hand!3");
        assertThat(browser.texts(".arrow.received")).hasSize(2);
        assertThat(browser.texts(".arrow.open")).hasSize(1);
    }

    @Test
    void theVariablesOfAProcessComeAndGoWithIt() {
        open("m.pml", "proctype Q() { byte own = 7; skip } init { run Q(); _nr_pr == 1; assert(false) }", "check");
        browser.press(RIGHT);
        assertAt("Step 1 of 5", "Q:1.own7");
        browser.press(END);
        assertThat(browser.texts(".variables dt")).isEmpty();
    }

    @Test
    void aChangeInsideAValueMarksItsVariable() {
        record Shelf(List<Integer> cells, int other) {}
        Plan plan = Plan.of(Everypath.model(TransitionSystem.builder("shelf", new Shelf(List.of(0, 0), 5))
                .action("fill", shelf -> shelf.cells().get(1) == 0, shelf -> new Shelf(List.of(0, 1), 5))
                .build()));
        Exhibit exhibit = Exhibit.of(plan.model(), plan.verification().run());
        OutputFile page = new OutputFile(folder.resolve("page.html"));
        page.write(out -> HtmlPage.write(exhibit, out));
        browser.open(page.path().toUri());
        browser.press(RIGHT);
        assertAt("Step 1 of 1", "cells[0, 0] [0, 1]");
        assertThat(browser.texts(".variables dt")).containsExactly("cells", "other");
        assertThat(browser.texts(".change")).containsExactly("cells[1]: 0 -> 1");
        assertThat(browser.texts(CURRENT_LINE).get(0)).contains(".action(");
    }

    @Test
    void onlyTheStepsInSightOfALongRunExist() {
        open("m.pml", "int n; active proctype P() { do :: n++ od }", "simulate", "--steps", "100000");
        browser.press(END + LEFT);
        assertAt("Step 99,999 of 100,000", "n99998 99999");
        assertThat(browser.texts(".step .number")).contains("99,999").hasSizeLessThan(50);
    }

    @Test
    void theMiddleOfAHugeRunIsLeftOut() {
        open(
                "m.pml",
                "int n; active proctype P() { do :: n++ od }",
                "check",
                "--invariant",
                "n < 200010",
                "--fail-fast");
        browser.press(END);
        assertAt("Step 200,010 of 200,010", "n200009 200010");
    }

    private void assertAt(String counter, String... changed) {
        assertThat(browser.texts(".counter")).containsExactly(counter);
        assertThat(browser.texts(".variables .changed")).containsExactly(changed);
    }

    private void open(String file, String model, String command, String... flags) {
        browser.open(PageTest.write(folder.resolve(file), model, command, flags).toUri());
    }

    private RunningExplorer explore(String model) throws IOException {
        return new RunningExplorer(Files.writeString(folder.resolve("m.pml"), model));
    }
}
