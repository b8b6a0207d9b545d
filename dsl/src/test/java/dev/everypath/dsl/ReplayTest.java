package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.PropertyResult;
import dev.everypath.engine.Result;
import dev.everypath.engine.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private static final List<String> FORMULAS =
            List.of("G F p", "F G q", "G (p -> F q)", "G !q", "p U q", "G (p -> X q)", "X X p", "G (p -> (p W q))");

    @TempDir
    Path folder;

    @Test
    void everyCounterexampleOfARandomSystemIsOneAgain() {
        int replayed = 0;
        for (int seed = 0; seed < 50; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            RandomSystem system = RandomSystem.of(random);
            Result result = withFormulas(system.check())
                    .invariant("low", "!q")
                    .fairness(List.of(Fairness.values()).get(seed % 3))
                    .workers(1)
                    .check();
            for (PropertyResult property : result.properties()) {
                if (property.status() == Status.VIOLATED) {
                    Replay replay = system.check().replay(stored(result, property.id()));
                    assertThat(replay.outcome()).as("seed %d: %s", seed, replay).isEqualTo(Replay.Outcome.VIOLATED);
                    replayed++;
                }
            }
        }
        assertThat(replayed).isGreaterThan(200);
    }

    @Test
    void aRunViolatesAChangedSystemOnlyIfACheckOfThatFindsAViolation() {
        Set<Replay.Outcome> outcomes = EnumSet.noneOf(Replay.Outcome.class);
        for (int seed = 0; seed < 50; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            RandomSystem system = RandomSystem.of(random);
            Result before = withFormulas(system.check()).workers(1).check();
            int[] targets = system.next()[random.nextInt(RandomSystem.ACTIONS)];
            targets[random.nextInt(targets.length)] = random.nextInt(targets.length + 1) - 1;
            Check changed = withFormulas(system.check())
                    .fairness(List.of(Fairness.values()).get(seed % 3))
                    .workers(1);
            Result after = changed.check();
            for (PropertyResult property : before.properties()) {
                if (property.status() == Status.VIOLATED) {
                    Replay replay = changed.replay(SavedRun.of(before, property.id()));
                    outcomes.add(replay.outcome());
                    if (after.property(property.id()).status() == Status.VERIFIED) {
                        assertThat(replay.outcome())
                                .as("seed %d: %s", seed, replay)
                                .isNotEqualTo(Replay.Outcome.VIOLATED);
                    }
                }
            }
        }
        assertThat(outcomes).contains(Replay.Outcome.VIOLATED, Replay.Outcome.PASSED, Replay.Outcome.DOES_NOT_APPLY);
    }

    @Test
    void onlyTheStepsOfTheRunAreTakenOnTheCallersThread() {
        List<String> taken = new ArrayList<>();
        SavedRun run = stored(adder(9, step -> {}).check(), "small");

        Replay replay = adder(
                        9, step -> taken.add(step + " " + Thread.currentThread().getName()))
                .replay(run);

        String thread = Thread.currentThread().getName();
        assertThat(taken).containsExactly("0+2 " + thread, "2+3 " + thread);
        assertThat(replay.run().finalState()).containsEntry("state", "5");
        assertThat(run).hasToString("[add(2), add(3)]");
    }

    @Test
    void aChangedModelSaysWhichStepNoLongerApplies() {
        Replay replay = adder(4, step -> {}).replay(stored(adder(9, step -> {}).check(), "small"));

        assertThat(replay.outcome()).isEqualTo(Replay.Outcome.DOES_NOT_APPLY);
        assertThat(replay.failedStep()).hasValue(2);
        assertThat(replay.toString())
                .contains("Step 2 of 2 no longer applies: add(3) is not enabled.\nEnabled there:\n  add(1)");
    }

    @Test
    void aVerifiedPropertyHasNoRunToSave() {
        Result result = adder(4, step -> {}).check();

        assertThatThrownBy(() -> stored(result, "small")).hasMessage("'small' is verified, and has no run to save");
    }

    private static Check adder(int limit, Consumer<String> spy) {
        return Everypath.model(TransitionSystem.builder("adder", 0)
                        .action("add", List.of(1, 2, 3), (sum, more) -> sum + more <= limit, (sum, more) -> {
                            spy.accept(sum + "+" + more);
                            return sum + more;
                        })
                        .invariant("small", sum -> sum < 5)
                        .build())
                .workers(1);
    }

    private static Check withFormulas(Check check) {
        Check all = check;
        for (String formula : FORMULAS) {
            all = all.ltl("f" + FORMULAS.indexOf(formula), formula);
        }
        return all;
    }

    private SavedRun stored(Result result, String id) {
        Path file = folder.resolve("new/saved.json");
        SavedRun.of(result, id).write(file);
        return SavedRun.read(file);
    }
}
