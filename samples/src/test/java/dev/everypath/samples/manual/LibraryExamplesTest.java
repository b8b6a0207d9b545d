package dev.everypath.samples.manual;

import static dev.everypath.junit.EverypathAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.LogValidator;
import dev.everypath.dsl.Replay;
import dev.everypath.dsl.SavedRun;
import dev.everypath.engine.Evidence;
import dev.everypath.engine.Result;
import dev.everypath.engine.Store;
import dev.everypath.junit.ModelBasedTest;
import dev.everypath.samples.SeatBook;
import dev.everypath.samples.SeatModel;
import dev.everypath.samples.TwoPhaseCommit;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryExamplesTest {
    private final Path folder = Path.of("src/test/resources/dev/everypath/samples/manual");

    @Test
    void theLibrary() {
        Result result = Everypath.model(() -> new TwoPhaseCommit(5)).check();

        Result net = Everypath.load(folder.resolve("order.pnml"))
                .invariant("oneClerk", "busy + idle == 1")
                .skip("deadlock")
                .budgetTime(Duration.ofSeconds(30))
                .check();

        assertThat(result).isVerified().hasStates(8_832);
        assertThat(net).verifies("oneClerk");
    }

    @Test
    void aFormula() {
        Path file = folder.resolve("order.pnml");

        Result result = Everypath.load(file)
                .ltl("served", "G (waiting -> F served)")
                .fairness(Fairness.WEAK)
                .check();

        assertThat(result).verifies("served");
    }

    @Test
    void anApproximateStore() {
        Result result = Everypath.model(() -> new TwoPhaseCommit(7))
                .store(Store.BITSTATE)
                .budgetMemoryMb(64)
                .check();

        assertThat(result.property("consistent").evidence()).isEqualTo(Evidence.APPROXIMATE);
    }

    @Test
    void aSavedRun(@TempDir Path saved) {
        Result result = Everypath.model(SeatModel.Forgetful::new).check();
        Path file = saved.resolve("bug.run.json");

        SavedRun.of(result, "onlyHoldersBuy").write(file);
        Replay replay = Everypath.model(SeatModel::new).replay(SavedRun.read(file));

        assertThat(replay.outcome()).isEqualTo(Replay.Outcome.PASSED);
    }

    @Test
    void aModelBasedTest() {
        Manual.assertShows("docs/real-code.md", Manual.printedBy(() -> {
            ModelBasedTest.of(Everypath.model(SeatModel::new), () -> new SeatBook(line -> {}))
                    .onStep("hold", (real, step) -> real.hold(step.argument(0, int.class), step.argument(1, int.class)))
                    .onStep("buy", (real, step) -> real.buy(step.argument(0, int.class), step.argument(1, int.class)))
                    .on("expire", int.class, SeatBook::expire)
                    .on("refund", int.class, SeatBook::refund)
                    .observe("holders", SeatBook::holders)
                    .observe("buyers", SeatBook::buyers)
                    .assertEveryTransition();
        }));
    }

    @Test
    void aLog() {
        Reader log = new StringReader("{\"action\": \"hold\", \"args\": [1, 1]}");

        assertThat(LogValidator.of(Everypath.model(SeatModel::new))
                        .unlogged("expire")
                        .validate(log))
                .conforms();
    }
}
