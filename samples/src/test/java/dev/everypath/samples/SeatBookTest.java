package dev.everypath.samples;

import static dev.everypath.junit.EverypathAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.dsl.Conformance;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.LogValidator;
import dev.everypath.dsl.Replay;
import dev.everypath.dsl.SavedRun;
import dev.everypath.junit.ModelBasedTest;
import dev.everypath.junit.ModelCheck;
import java.io.StringReader;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** From a counterexample to the real class, and from its log back to the model. */
class SeatBookTest {
    private final List<String> log = new ArrayList<>();

    @ModelCheck(SeatModel.class)
    @ModelCheck(value = SeatModel.Forgetful.class, violates = "onlyHoldersBuy")
    void theDesignIsRightUnlessItForgets() {}

    @Test
    void theRealClassConforms() {
        against(() -> new SeatBook(line -> {})).assertEveryTransition();
    }

    @Test
    void theSeededBugIsCaughtByThreeCalls() {
        assertThatThrownBy(
                        () -> against(() -> new SeatBook.Forgetful(line -> {})).assertEveryTransition())
                .hasMessageStartingWith("The real object differs from SeatModel after 3 steps (a shortest sequence):")
                .hasMessageFindingMatch("(?s)1\\. hold\\((\\d), (\\d)\\).*2\\. expire\\(\\1\\).*3\\. buy\\(\\1, \\2\\)")
                .hasMessageFindingMatch("the model has buyers = \\{}, but the real object has \\{\\d=\\d}");
    }

    @Test
    void theSavedCounterexampleIsARegressionTest() throws URISyntaxException {
        SavedRun bug = SavedRun.read(
                Path.of(getClass().getResource("expired-hold.run.json").toURI()));

        assertThat(Everypath.model(SeatModel.Forgetful::new).replay(bug).outcome())
                .isEqualTo(Replay.Outcome.VIOLATED);
        assertThat(Everypath.model(SeatModel::new).replay(bug).outcome()).isEqualTo(Replay.Outcome.PASSED);
        against(() -> new SeatBook(line -> {})).assertRun(bug);
        assertThatThrownBy(
                        () -> against(() -> new SeatBook.Forgetful(line -> {})).assertRun(bug))
                .hasMessageContaining("but the real object has {1=1}");
    }

    @Test
    void theLogOfTheRealClassConforms() {
        serveAnEvening(new SeatBook(log::add));

        assertThat(validateLog()).conforms();
    }

    @Test
    void theLogOfTheBuggyClassIsRefusedAtTheLateBuyer() {
        serveAnEvening(new SeatBook.Forgetful(log::add));

        assertThat(validateLog()).deviatesAtLine(5);
        assertThat(validateLog().toString()).contains("after that step the model has no buyers[1], but the log has 1");
    }

    private static ModelBasedTest<SeatBook> against(Supplier<SeatBook> book) {
        return ModelBasedTest.of(Everypath.model(SeatModel::new), book)
                .onStep("hold", (real, step) -> real.hold(step.argument(0, int.class), step.argument(1, int.class)))
                .onStep("buy", (real, step) -> real.buy(step.argument(0, int.class), step.argument(1, int.class)))
                .on("expire", int.class, SeatBook::expire)
                .on("refund", int.class, SeatBook::refund)
                .observe("holders", SeatBook::holders)
                .observe("buyers", SeatBook::buyers);
    }

    private static void serveAnEvening(SeatBook book) {
        book.hold(2, 2);
        book.hold(1, 1);
        book.buy(2, 2);
        book.expire(1);
        book.hold(1, 2);
        book.buy(1, 1);
        book.refund(2);
    }

    private Conformance validateLog() {
        return LogValidator.of(Everypath.model(SeatModel::new))
                .unlogged("expire")
                .validate(new StringReader(String.join("\n", log)));
    }
}
