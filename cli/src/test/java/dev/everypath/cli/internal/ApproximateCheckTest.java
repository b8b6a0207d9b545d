package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApproximateCheckTest {
    private static final String NET = "src/main/training/buffer.pnml";

    /** Its token count outgrows one encoding after another. */
    private static final String PILE = """
            <pnml><net id="pile" type="http://www.pnml.org/version-2009/grammar/ptnet"><page id="p">
            <place id="left"><initialMarking><text>70000</text></initialMarking></place><place id="pile"/>
            <transition id="move"/><arc id="a" source="left" target="move"/><arc id="b" source="move" target="pile"/>
            </page></net></pnml>
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --store fingerprint                       | 3 | deadlock  inconclusive  no violation found; the chance of a missed state is below 1 in 10^12
            --store BITSTATE --seed 0 --reduce none   | 3 | Approximate search (bitstate store, seed 0): 5 states, 8 transitions
            --swarm 3 --reduce none                   | 3 | (swarm of 3, seed 1, counts summed): 15 states
            --swarm 3 --allow-bounded                 | 3 | With --allow-approximate, finding none exits with 0
            --swarm 3 --allow-approximate             | 0 | deadlock  inconclusive
            --swarm 3 --allow-approximate --budget-states 2 | 3 | state budget exhausted
            --swarm 3 --allow-approximate --ctl true  | 3 | not-executed  CTL needs the whole graph
            --swarm 3 --invariant free>0 --fail-fast  | 1 | Invariant 'invariant1' (free>0) fails after 4 steps
            --store bitstate --ltl G(free>0)          | 1 | 'ltl1' (G(free>0)) fails
            --store bitstate --reach full==8 --only reach1 | 0 | is reached after 4 steps
            --store bitstate --reach full==1          | 3 | reach1    inconclusive  not reached
            --store exact                             | 0 | deadlock  verified
            """)
    void saysWhatItFoundAndWhatItMayHaveMissed(String flags, int exitCode, String expected) {
        Invocation check = Invocation.of(("check " + NET + " " + flags).split(" ", -1));

        assertThat(check.exitCode()).as("%s", check).isEqualTo(exitCode);
        assertThat(check.out()).contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --store bloom                 | --store takes one of exact, fingerprint, bitstate
            --swarm 0                     | --swarm takes a whole number from 1 up
            --swarm 2 --seed x            | --seed takes a whole number from 0 up
            --seed 4                      | the exact search has no use for one
            --swarm 2 --store exact       | either --swarm or --store exact
            --swarm 2 --store fingerprint | either a swarm or the fingerprint store
            --swarm 2 --search bfs        | either a swarm or a breadth-first search
            --swarm 2 --sweep             | a swarm cannot count
            """)
    void refusesWhatMakesNoSense(String flags, String expected) {
        Invocation check = Invocation.of(("check " + NET + " " + flags).split(" ", -1));

        assertThat(check.exitCode()).isEqualTo(2);
        assertThat(check.err()).contains(expected);
    }

    @Test
    void theJsonReportHasTheEstimate() {
        assertThat(Invocation.of("check", NET, "--store", "bitstate", "--seed", "9", "--json")
                        .json())
                .contains("\"store\":\"bitstate\",\"seed\":9,")
                .containsPattern("\"evidence\":\"approximate\",\"approximation\":\\{\"miss_chance\":[0-9.E-]+,"
                        + "\"lost_share\":[0-9.E-]+,\"table_fill\":[0-9.E-]+},")
                .doesNotContain("\"complete\":true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "dfs"})
    void countsEachStateOnceThoughTheEncodingWidens(String order) {
        Invocation check = Invocation.on(
                folder.resolve("pile.pnml"),
                PILE,
                "check",
                "--store",
                "fingerprint",
                "--search",
                order,
                "--skip",
                "deadlock",
                "--invariant",
                "pile >= 0");

        assertThat(check.out()).contains("70,001 states, 70,000 transitions");
    }

    @Test
    void anExactSearchThatRunsOutOfMemoryPointsHere() {
        Invocation check = Invocation.on(folder.resolve("pile.pnml"), PILE, "check", "--budget-mem-mb", "1");

        assertThat(check.out()).contains("try --store fingerprint, --store bitstate or --swarm 100.");
    }
}
