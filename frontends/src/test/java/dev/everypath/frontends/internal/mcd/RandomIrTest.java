package dev.everypath.frontends.internal.mcd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.listing.Listing;
import dev.everypath.frontends.internal.promela.PromelaModel;
import dev.everypath.frontends.internal.promela.PromelaOptions;
import dev.everypath.frontends.internal.promela.random.RandomLiveness;
import dev.everypath.frontends.internal.promela.random.RandomModel;
import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Both IRs against their sources, and {@code mcd-ir/1} against its definition. {@code -Deverypath.irs=N} runs more. */
class RandomIrTest {
    private static final int MODELS = Integer.getInteger("everypath.irs", 40);
    private static final int MOST_STATES = 1500;

    @Test
    void mcdIrMeansWhatItsRulesSay() {
        int compared = 0;
        for (long seed = 1; seed <= 2L * MODELS; seed++) {
            String text = RandomMcdIr.of(seed);
            Checkable model = RoundTrip.read("ir", text);
            try {
                PlainMcd.Outcome expected =
                        new PlainMcd(JsonReader.read(Source.of("m.json", text))).explore(MOST_STATES);
                Report whole = RoundTrip.sweep(model, Budget.UNLIMITED, false, Strength.NONE);
                assertThat(outcome(whole, whole.states()))
                        .as("seed %d: %s", seed, text)
                        .isEqualTo(expected);
                assertThat(outcome(RoundTrip.sweep(model, Budget.UNLIMITED, true, Strength.NONE), whole.states()))
                        .as("reduced, seed %d: %s", seed, text)
                        .isEqualTo(expected);
                compared++;
            } catch (PlainMcd.Failure failure) {
                assertThat(RoundTrip.sweep(model, Budget.UNLIMITED, false, Strength.NONE)
                                .search()
                                .stop())
                        .as("seed %d: %s", seed, text)
                        .isIn(Stop.INVALID_MODEL, Stop.PROCESS_BUDGET);
            } catch (PlainMcd.TooLarge large) {
                continue;
            }
            assertThat(IrText.of(RoundTrip.read("ir", listed(model))))
                    .as("seed %d", seed)
                    .contains(listed(model));
        }
        assertThat(compared).isGreaterThan(MODELS / 2);
    }

    @Test
    void simplePromelaKeepsItsMeaningInMcdIr() {
        int inMcdIr = 0;
        for (long seed = 1; seed <= MODELS; seed++) {
            String text = SimplePromela.of(seed);
            inMcdIr +=
                    RoundTrip.assertAgrees(RoundTrip.read("promela", text), MOST_STATES, fairness(seed), text) ? 1 : 0;
        }
        assertThat(inMcdIr).isBetween(MODELS / 3, MODELS - 1);
    }

    @Test
    void anyPromelaKeepsItsMeaning(@TempDir Path folder) throws IOException {
        for (long seed = 1; seed <= MODELS / 3; seed++) {
            RandomModel model = RandomModel.of(seed);
            Files.writeString(folder.resolve(RandomModel.HEADER), model.header());
            PromelaOptions options = new PromelaOptions(model.definitions(), List.of(folder), true);
            RoundTrip.assertAgrees(
                    PromelaModel.read(Source.of("m.pml", model.text()), options), MOST_STATES, Strength.NONE, model);
            String live = RandomLiveness.of(seed).text();
            RoundTrip.assertAgrees(
                    seed % 3 == 0 ? Format.load(Source.of("m.pml", live)) : RoundTrip.read("promela", live),
                    MOST_STATES,
                    fairness(seed / 4),
                    live);
        }
    }

    @Test
    void netsKeepTheirMeaning() {
        for (long seed = 1; seed <= MODELS / 3; seed++) {
            String text = net(new SplittableRandom(seed));
            Checkable ours = Format.load(Source.of("n.json", text));
            Checkable theirs = RoundTrip.read("petri", text);
            assertThat(RoundTrip.assertAgrees(ours, MOST_STATES, Strength.NONE, text))
                    .isFalse();
            assertThat(RoundTrip.assertAgrees(theirs, MOST_STATES, Strength.NONE, text))
                    .isTrue();
            assertThat(RoundTrip.sweep(theirs, MOST_STATES, false, Strength.NONE))
                    .as(text)
                    .hasToString(RoundTrip.sweep(ours, MOST_STATES, false, Strength.NONE)
                            .toString());
        }
    }

    private static String net(SplittableRandom random) {
        Supplier<String> arc = () -> "{'place': 'p" + random.nextInt(4) + "', 'weight': " + (1 + random.nextInt(5) / 4);
        String places = IntStream.range(0, 4)
                .mapToObj(i -> "{'name': 'p" + i + "', 'capacity': 7, 'initial': " + random.nextInt(3) + "}")
                .collect(Collectors.joining(", "));
        String transitions = IntStream.range(0, 6)
                .mapToObj(i -> "{'name': 't" + i + "', 'inputs': [" + arc.get() + "}, " + arc.get() + ", 'inhibitor': "
                        + random.nextBoolean() + "}], 'outputs': [" + arc.get() + "}]}")
                .collect(Collectors.joining(", "));
        return ("{'name': 'n', 'places': [" + places + "], 'transitions': [" + transitions + "]}").replace('\'', '"');
    }

    private static Strength fairness(long seed) {
        return List.of(Strength.NONE, Strength.WEAK, Strength.STRONG).get((int) (seed % 3));
    }

    private static String listed(Checkable model) {
        StringWriter text = new StringWriter();
        new Listing(model).writeJson(text);
        return text.toString();
    }

    private static PlainMcd.Outcome outcome(Report report, long states) {
        return new PlainMcd.Outcome(
                report.isComplete() ? states : -1,
                report.property("deadlock").status() == Status.VIOLATED,
                report.property("assert").status() == Status.VIOLATED,
                report.property("goal").status() == Status.VERIFIED);
    }
}
