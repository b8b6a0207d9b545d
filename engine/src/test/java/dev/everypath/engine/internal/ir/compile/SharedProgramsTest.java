package dev.everypath.engine.internal.ir.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.RandomPrograms;
import dev.everypath.engine.internal.parallel.Sharing;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.StateSpace;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Compiled programs outgrow their encodings and count their firings, and neither may depend on the workers. */
class SharedProgramsTest {
    private static final Budget BUDGET = new Budget(400, Budget.UNLIMITED, Budget.UNLIMITED, Budget.UNLIMITED);

    @Test
    void severalWorkersReportWhatOneDoes() {
        SearchOptions options = new SearchOptions(SearchOrder.BFS, BUDGET, true, false, 1, false);
        int shared = 0;
        for (int seed = 0; seed < Sharing.MODELS; seed++) {
            Unscouted model = new Unscouted(new RandomPrograms(seed).program());

            Report together = Sharing.eagerly(2 + seed % 3, options, model::check);
            if (together.search().stop() == Stop.MEMORY_BUDGET) {
                // Each worker follows an endless atomic sequence for itself, and together they can fill the heap.
                continue;
            }

            assertThat(Sharing.findings(together))
                    .as("seed %d", seed)
                    .isEqualTo(Sharing.findings(model.check(options)));
            shared += together.search().workers() > 1 ? 1 : 0;
        }
        assertThat(shared).isGreaterThan(Sharing.MODELS / 5);
    }

    private record Unscouted(Program program) implements Checkable {
        Report check(SearchOptions options) {
            return new Verification(this, goals(), options, SearchListener.SILENT).run();
        }

        @Override
        public ModelInfo info() {
            return new ModelInfo("random", List.of(), 1, 1);
        }

        @Override
        public List<Goal> goals() {
            return List.of(Goal.deadlock(), Goal.assertions());
        }

        @Override
        public List<String> warnings() {
            return List.of();
        }

        @Override
        public Atom condition(String text, String source) {
            throw new UnsupportedOperationException();
        }

        @Override
        public StateSpace stateSpace(List<Atom> atoms) {
            return new ProgramSpace(program, List.of(), Optional.empty(), false);
        }
    }
}
