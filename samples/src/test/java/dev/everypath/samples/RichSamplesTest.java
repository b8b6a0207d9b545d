package dev.everypath.samples;

import static dev.everypath.junit.EverypathAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Everypath;
import dev.everypath.engine.Result;
import dev.everypath.engine.SearchOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The samples whose state has records and collections. The counts are those that other model checkers give. */
class RichSamplesTest {
    @ParameterizedTest
    @CsvSource({"3, 288", "5, 8832"})
    void aSetOfMessagesGivesTheStatesThatFlagsDo(int managers, long states) {
        Result flags = Everypath.model(() -> new TwoPhaseCommit(managers))
                .only("consistent")
                .check();
        assertThat(Everypath.model(() -> new TwoPhaseCommitWithMessages(managers))
                        .check())
                .isVerified()
                .hasStates(states)
                .hasTransitions(flags.transitions());
    }

    @ParameterizedTest
    @CsvSource({"1, 3921", "2, 185369"})
    void paxosChoosesOneValueInSixSteps(int lastBallot, long states) {
        Result result = Everypath.model(() -> new Paxos(lastBallot))
                .search(SearchOrder.BFS)
                .check();
        assertThat(result).isVerified().hasStates(states);
        assertThat(result.property("somethingChosen").witness().orElseThrow().steps())
                .hasSize(6);
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 1, 14, 7", "2, 1, 1, 22, 8", "2, 2, 1, 48, 8", "3, 2, 2, 391, 23", "4, 3, 3, 10524, 46"})
    void notifyDeadlocksAfterSoManySteps(int producers, int consumers, int capacity, long states, int steps) {
        Result result = Everypath.model(() -> new BoundedBuffer(producers, consumers, capacity))
                .search(SearchOrder.BFS)
                .sweep()
                .check();
        assertThat(result).violates("deadlock").hasStates(states);
        assertThat(result.property("deadlock").counterexample().orElseThrow().steps())
                .hasSize(steps);
    }

    @Test
    void oneProducerAndOneConsumerNeverDeadlock() {
        assertThat(Everypath.model(() -> new BoundedBuffer(1, 1, 1)).check())
                .isVerified()
                .hasStates(4);
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 2", "3, 1, 2", "3, 3, 3"})
    void roomForHalfTheThreadsIsEnough(int producers, int consumers, int capacity) {
        assertThat(Everypath.model(() -> new BoundedBuffer(producers, consumers, capacity))
                        .check())
                .isVerified();
    }
}
