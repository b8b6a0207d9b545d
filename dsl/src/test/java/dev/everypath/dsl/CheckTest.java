package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.InputException;
import dev.everypath.engine.PropertyResult;
import dev.everypath.engine.Result;
import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
    private Check drain;

    @BeforeEach
    void load(@TempDir Path folder) throws IOException {
        drain = Everypath.load(Files.writeString(folder.resolve("drain.json"), """
                {"places": [{"name": "tank", "initial": 20}],
                 "transitions": [{"name": "drip", "inputs": [{"place": "tank"}]}]}"""));
    }

    @Test
    void addsAndSelectsPropertiesWithoutChangingTheOriginal() {
        Result result = drain.invariant("capped", "tank <= 20")
                .reach("half", "tank == 10")
                .skip("safe")
                .check();
        assertThat(result.properties())
                .extracting(Object::toString)
                .containsExactly("deadlock: violated", "capped: verified", "half: verified");
        assertThat(drain.check().properties()).extracting(PropertyResult::id).containsExactly("deadlock", "safe");
    }

    @Test
    void aNetRepeatsItsDeadlockForLtlAndEndsThereForCtl() {
        Result result = drain.ltl("repeats", "F (tank == 0 && X tank == 0)")
                .ltl("refills", "G F tank > 0")
                .ctl("ends", "AF AX false")
                .ctl("goesOn", "AG EX true")
                .skip("deadlock", "safe")
                .check();

        assertThat(result.properties())
                .extracting(Object::toString)
                .containsExactly("repeats: verified", "refills: violated", "ends: verified", "goesOn: violated");
    }

    @Test
    void fairnessRulesOutARunThatIgnoresAProcess(@TempDir Path folder) throws IOException {
        Check finishes =
                Everypath.load(Files.writeString(folder.resolve("m.pml"), """
                        bool done; bit spin;
                        active proctype Idler() { do :: spin = 1 - spin od }
                        active proctype Worker() { done = true }
                        """)).ltl("finishes", "F done");

        assertThat(finishes.check().property("finishes").status()).isEqualTo(Status.VIOLATED);
        assertThat(finishes.fairness(Fairness.WEAK).check().property("finishes").status())
                .isEqualTo(Status.VERIFIED);
    }

    @Test
    void sweepAndFailFastDecideWhereTheSearchEnds() {
        assertThat(drain.only("safe").check().isComplete()).isFalse();
        assertThat(drain.only("safe").sweep().check().states()).isEqualTo(21);
        assertThat(drain.failFast().check().property("deadlock").status()).isEqualTo(Status.INCONCLUSIVE);
    }

    @Test
    void aBudgetLeavesAPropertyOpen() {
        Check deadlock = drain.only("deadlock").search(SearchOrder.BFS).workers(1);
        assertThat(deadlock.budgetStates(5)
                        .check()
                        .property("deadlock")
                        .reason()
                        .orElseThrow())
                .contains("state budget");
        assertThat(deadlock.budgetDepth(5).check().property("deadlock").reason().orElseThrow())
                .contains("depth budget");
        Check ample = deadlock.budgetTime(Duration.ofSeconds(Long.MAX_VALUE)).budgetMemoryMb(Long.MAX_VALUE);
        assertThat(ample.check().property("deadlock").status()).isEqualTo(Status.VIOLATED);
    }

    @Test
    void refusesAChoiceThatWouldCheckLessThanMeant() {
        assertRefused(() -> drain.only("dedlock"), "did you mean 'deadlock'?\nThe properties are: deadlock, safe");
        assertRefused(() -> drain.skip("nothing"), "there is no property 'nothing'");
        assertRefused(() -> drain.only("safe").skip("safe"), "no property is left");
        assertRefused(() -> drain.only(), "at least one");
        assertRefused(() -> drain.reach("safe", "true"), "two properties have the id 'safe'");
        assertRefused(() -> drain.reach("r", "tnak > 0"), "reach 'r', column 1: the net has no place 'tnak'");
        assertRefused(() -> drain.budgetStates(0), "at least 1");
    }

    private static void assertRefused(Supplier<Check> check, String cause) {
        assertThatThrownBy(() -> assertThat(check.get().check()).isNull())
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }
}
