package dev.everypath.frontends.internal.small;

import static dev.everypath.frontends.internal.Checks.source;
import static dev.everypath.frontends.internal.Checks.sweep;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.everypath.engine.Result;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import java.util.List;
import org.junit.jupiter.api.Test;

class CoverageTest {
    @Test
    void countsTheActionsOfAGraph() {
        Result result = explored(Texts.load("door.ts", """
                states: [shut, open, gone] actions: [push, pull, kick]
                transitions: [(shut, push, open), (open, push, open), (open, pull, shut), (gone, kick, shut)]
                initial: [shut] propositions: [p] labels: [(shut, p)]
                """));
        assertThat(result.coverage()).containsOnly(entry("push", 2L), entry("pull", 1L), entry("kick", 0L));
        assertThat(result.warnings()).containsExactly("never fired: 'kick'");
    }

    @Test
    void countsTheLettersThatBothAutomataRead() {
        Result result = explored(Texts.load("m.buchi", "{<a>[a](a,x,a)(a,y,a)} {<b>[b](b,x,c)(c,x,b)(b,z,b)}"));
        assertThat(result.coverage()).containsOnly(entry("x", 2L), entry("y", 0L), entry("z", 0L));
    }

    @Test
    void countsEachTargetOfARule() {
        String text = "spec = (G (< s N)) init = <0> fair = [] {7} -> {1, 2} {(< s 2)} -> {(+ s 1)} {2} -> {0}";
        Result result = explored(KripkeReader.read(source("m.kripke", text), 9));
        assertThat(result.coverage().values()).containsExactly(0L, 0L, 2L, 1L);
    }

    private static Result explored(Checkable model) {
        return sweep(model, List.of(Goal.invariant("any", "", model.condition("true", "c"))));
    }
}
