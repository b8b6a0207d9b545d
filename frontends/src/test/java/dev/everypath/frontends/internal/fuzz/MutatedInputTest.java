package dev.everypath.frontends.internal.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.parallel.DeepStack;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The quick share of fuzzing, which is the same in every run. {@code -Deverypath.mutants=N} tries more. */
class MutatedInputTest {
    @ParameterizedTest
    @EnumSource
    void everySeedIsValid(Target target) {
        assertThat(target.seeds()).allMatch(seed -> target.accepts(seed.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @EnumSource
    void eachMutantEndsInAResultOrALocatedMessage(Target target) {
        Mutator mutator = new Mutator(target.seeds(), 1);
        Set<Boolean> outcomes = new HashSet<>();
        for (int i = Integer.getInteger("everypath.mutants", 50); i > 0; i--) {
            String mutant = mutator.next();
            try {
                outcomes.add(DeepStack.call(() -> target.accepts(mutant.getBytes(UTF_8))));
            } catch (RuntimeException | Error defect) {
                throw new AssertionError("this input:\n" + mutant, defect);
            }
        }
        assertThat(outcomes).containsExactlyInAnyOrder(true, false);
    }
}
