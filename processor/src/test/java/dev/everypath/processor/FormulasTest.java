package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.dsl.internal.check.Selection;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Temporal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The goals that {@code @Ltl} and {@code @Ctl} give. */
class FormulasTest {
    private static final String MODELS = """
            public class F {
                enum Side { A, U }
                @Ltl(name = "kept", value = "F on(0)") @Ltl(name = "replaced", value = "F on(1)")
                static class Base {
                    final boolean[] up = new boolean[2];
                    @Action void flip(@IndexOf("up") int p) { up[p] = !up[p]; }
                    @Proposition boolean on(@IndexOf("up") int p) { return up[p]; }
                    @Proposition boolean near(@Range(min = -1, max = 0) int step, Side side) { return true; }
                }
                @Model @Ctl(name = "replaced", value = "EF up[1]")
                @Ltl(name = "each", value = "G (on(p) -> F !up[p])", forEach = "p")
                @Ctl(name = "both", value = "AG near(n, s)", forEach = {"s", "n"})
                static class Lamps extends Base {}
                @Model @Ltl(name = "p", value = "on(i) U near(i, Side.A)", forEach = "i") static class Unequal extends Base {}
                @Model @Ltl(name = "p", value = "F on(true)") static class Mistyped extends Base {}
            }
            """;
    private static Compiled compiled;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        compiled = new Compiled(folder).compile(Map.of("F", MODELS));
    }

    @Test
    void formulasAreInheritedAndMadeForEachValue() throws Exception {
        assertThat(compiled.model("F$Lamps").goals())
                .filteredOn(goal -> goal.temporal() instanceof Temporal.Stated)
                .extracting(goal -> goal.kind() + " " + goal.id() + ": " + goal.text())
                .containsExactly(
                        "LTL kept: F on(0)",
                        "CTL replaced: EF up[1]",
                        "LTL each[0]: G (on(0) -> F !up[0])",
                        "LTL each[1]: G (on(1) -> F !up[1])",
                        "CTL both[A][-1]: AG near(-1, Side.A)",
                        "CTL both[A][0]: AG near(0, Side.A)",
                        "CTL both[U][-1]: AG near(-1, Side.U)",
                        "CTL both[U][0]: AG near(0, Side.U)");
    }

    @Test
    void theNameOfAFormulaSelectsEachOfItsProperties() throws Exception {
        Selection selection = Selection.OWN.only(List.of("each", "both")).skip(List.of("both[A]", "each[1]"));
        assertThat(selection.goals(compiled.model("F$Lamps")))
                .extracting(Goal::id)
                .containsExactly("each[0]", "both[U][-1]", "both[U][0]");
    }

    @Test
    void whatOnlyTheConstructedModelShowsIsRefusedWhenItLoads() {
        assertThatThrownBy(() -> compiled.model("F$Unequal").goals())
                .hasMessageStartingWith("@Ltl 'p': 'i' takes 0..1 in one proposition, but -1..0 in 'near'");
        assertThatThrownBy(() -> compiled.model("F$Mistyped").goals())
                .hasMessageStartingWith("@Ltl 'p', column 6: this is a boolean, where a number is needed");
    }
}
