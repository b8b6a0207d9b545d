package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.InputException;
import dev.everypath.engine.Result;
import dev.everypath.engine.Status;
import dev.everypath.engine.Step;
import java.util.List;
import org.junit.jupiter.api.Test;

class KripkeStructureTest {
    private static KripkeStructure.Builder link() {
        return KripkeStructure.builder("link")
                .proposition("busy", "sent")
                .initial("idle")
                .transition("idle", "sent")
                .transition("sent", "lost")
                .transition("lost", "sent")
                .transition("sent", "idle")
                .proposition("busy", "lost");
    }

    private static List<Status> finishes(KripkeStructure.Builder builder) {
        Result result = Everypath.model(builder.build())
                .ltl("ltl", "G (busy -> F idle)")
                .ctl("ctl", "AG (busy -> AF idle)")
                .check();
        return List.of(result.property("ltl").status(), result.property("ctl").status());
    }

    @Test
    void onlyRunsThatVisitEveryFairnessSetCount() {
        assertThat(finishes(link())).containsOnly(Status.VIOLATED);
        assertThat(finishes(link().fairnessSet("delivers", "idle"))).containsOnly(Status.VERIFIED);
        assertThat(finishes(link().fairnessSet("either", "idle", "lost"))).containsOnly(Status.VIOLATED);
        assertThat(finishes(link().fairnessSet("loses", "lost").fairnessSet("delivers", "idle")))
                .containsOnly(Status.VERIFIED);
    }

    @Test
    void aDeadEndRepeats() {
        assertThat(finishes(link().transition("lost", "gone")
                        .fairnessSet("ends", "gone", "idle")
                        .proposition("busy", "gone")))
                .containsOnly(Status.VIOLATED);
    }

    @Test
    void conditionsUseItsPropositionsAndStates() {
        Result result = Everypath.model(link().build())
                .invariant("partition", "busy != idle")
                .invariant("neverLost", "!lost")
                .check();
        assertThat(result.property("partition").status()).isEqualTo(Status.VERIFIED);
        assertThat(result.property("neverLost").counterexample().orElseThrow().steps())
                .map(Step::action)
                .containsExactly("to sent", "to lost");
    }

    @Test
    void refusesWhatCouldOnlyBeAMistake() {
        assertThatThrownBy(link().fairnessSet("delivers", "idel")::build)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("link: 'idel'", "did you mean 'idle'?");
        assertThatThrownBy(link().proposition("lost", "sent")::build)
                .hasMessageContaining("'lost' is the name of a state");
        assertThatThrownBy(KripkeStructure.builder("m").transition("a", "b")::build)
                .hasMessage("m: no state is initial");
    }

    @Test
    void aBuiltStructureCannotChange() {
        KripkeStructure.Builder builder = link();
        Check check = Everypath.model(builder.build()).reach("lost", "lost").sweep();
        assertThatThrownBy(() -> builder.initial("other")).isInstanceOf(IllegalStateException.class);
        assertThat(check.check().states()).isEqualTo(3);
    }
}
