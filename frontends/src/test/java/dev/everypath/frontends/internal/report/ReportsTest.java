package dev.everypath.frontends.internal.report;

import static dev.everypath.frontends.internal.Checks.place;
import static dev.everypath.frontends.internal.Checks.pnml;
import static dev.everypath.frontends.internal.Checks.sweep;
import static dev.everypath.frontends.internal.Checks.transition;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Rejection;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReportsTest {
    private final StringWriter written = new StringWriter();
    private final TextReport text = new TextReport(new PrintWriter(written), Set.of("half"));

    @Test
    void showsViolationsThenWitnessesThenTheSummary() {
        Checkable net = pnml(place("a", 1)
                + place("b", 0)
                + place("c", 0)
                + transition("go", "a", "b")
                + transition("split", "b", "c c"));
        Report report = sweep(
                net,
                List.of(
                        Goal.reach("half", "b == 1", net.condition("b == 1", "")),
                        Goal.invariant("small", "c < 2", net.condition("c < 2", "")),
                        Goal.reach("never", "", net.condition("false", "")),
                        Goal.maximum("most", "", net.condition("c", "")),
                        Goal.skipped("later", Goal.Kind.LTL, "", "it is temporal")));
        text.violated(report.property("small"));
        text.finish(report);
        assertThat(written.toString().replaceAll("\\d+\\.\\d\\d s", "0.00 s")).isEqualTo("""
                Invariant 'small' (c < 2) fails after 2 steps (a shortest run):
                  start: a = 1, b = 0, c = 0
                  1. go     a: 1 -> 0, b: 0 -> 1  net.pnml:5
                  2. split  b: 1 -> 0, c: 0 -> 2  net.pnml:6
                  end:   a = 0, b = 0, c = 2

                Condition 'never' is never reached: no reachable state satisfies it.

                Condition 'half' (b == 1) is reached after 1 step (a shortest run):
                  start: a = 1, b = 0, c = 0
                  1. go  a: 1 -> 0, b: 0 -> 1  net.pnml:5
                  end:   a = 0, b = 1, c = 0

                net
                  half   verified      reached after 1 step (a shortest run)
                  small  violated      after 2 steps (a shortest run)
                  never  violated      never reached
                  most   verified      at most 2
                  later  not-executed  it is temporal
                  max_tokens_in_place = 2, max_tokens_per_marking = 2
                Complete search: 3 states, 2 transitions, depth 2, 0.00 s.
                """);
    }

    @Test
    void abridgesLongRunsAndWideStates() {
        String empty = IntStream.range(0, 20).mapToObj(i -> place("e" + i, 0)).collect(Collectors.joining());
        text.finish(sweep(pnml(place("p", 2000) + transition("t", "p", "") + empty)));
        assertThat(written.toString())
                .startsWith("Deadlock after 2,000 steps (a shortest run):\n  start: p = 2000, all else 0\n")
                .contains("""
                            20. t  p: 1981 -> 1980  net.pnml:3
                          ... 1,900 steps left out ...
                          1921. t  p: 80 -> 79      net.pnml:3
                        """)
                .contains("  2000. t  p: 1 -> 0        net.pnml:3\n  end:   all 0\n");
    }

    @Test
    void saysWhatToDoAboutABudget() {
        Checkable net = pnml(place("p", 50) + transition("t", "p", ""));
        Budget budget = new Budget(5, Budget.UNLIMITED, Budget.UNLIMITED, Budget.UNLIMITED);
        SearchOptions options = new SearchOptions(SearchOrder.BFS, budget, false, false, 1, false);
        text.finish(new Verification(net, net.goals(), options, SearchListener.SILENT).run());
        assertThat(written.toString())
                .startsWith("net\n  deadlock  inconclusive\nPartial search: 5 states")
                .endsWith("""
                Stopped: state budget exhausted: 5 states stored.
                Raise --budget-states, or check a smaller instance of the model.
                """);
    }

    @Test
    void usersTextCannotSteerTheTerminal() {
        assertThat(Printable.line("a\033[2J\n" + Character.toString(0x202E))).isEqualTo("a\\u001b[2J\\n\\u202e");
        text.finish(sweep(pnml("<place id='p' name='x&#x9b;2J'/>")));
        assertThat(written.toString()).contains("start: x\\u009b2J = 0");
    }

    @Test
    void testsGetSourcesThatLookLikeStackFrames() {
        Origin origin = new Origin("Lock.java", 12, "app.Lock.enter");
        assertThat(Audience.TEST.source(origin)).isEqualTo("at app.Lock.enter(Lock.java:12)");
        assertThat(Audience.TERMINAL.source(origin)).isEqualTo("Lock.java:12");
    }

    @Test
    void writesTheJsonReport() {
        JsonReport.write(sweep(pnml(place("p", 1) + transition("t", "p", ""))), written);
        assertThat(written.toString())
                .startsWith("{\n  \"engine\": {\n    \"name\": \"everypath\",\n")
                .endsWith("\n}\n");
        String compact = written.toString()
                .replaceAll("\"(version|sha256|state_bytes|time_ms|memory_bytes_est|note)\": [^\n]*?(,?)\n", "$1$2")
                .replaceAll("[\\s\"]", "");
        assertThat(compact).isEqualTo("""
                {engine:{name:everypath,version,report_schema:everypath-report/1},
                inputs:[{kind:petri,path:net.pnml,sha256}],
                model:{name:net,state_bytes,processes:1,variables:1},
                search:{mode:bfs,store:exact,budget:{states:0,depth:0,time_ms,mem_bytes:0},stop:complete,complete:true,
                reduction:{requested:none,applied:false,note},parallel:{requested_workers:1,applied:false,workers:1}},
                properties:[{id:deadlock,kind:deadlock,status:violated,evidence:exhaustive,
                counters:{states:2,transitions:1,depth:1,time_ms,memory_bytes_est},complete:true,
                counterexample:{initial_state:[{var:p,value:1}],
                steps:[{index:1,process:,command:t,changes:[{var:p,before:1,after:0}],origin:{file:net.pnml,line:3,name:t}}],
                final_state:[{var:p,value:0}],summary:t,shortest:true}}],
                net:{max_tokens_in_place:1,max_tokens_per_marking:1},
                coverage:[{process:,command:t,origin:{file:net.pnml,line:3,name:t},fired:1}]}""".replace("\n", ""));
    }

    @Test
    void writesTheErrorDocument() {
        JsonReport.write(new Rejection("schema", "$", "<\"é\">"), written);
        assertThat(written.toString()).isEqualTo("""
                {
                  "error": {
                    "kind": "schema",
                    "status": "not-executed",
                    "path": "$",
                    "message": "<\\"é\\">"
                  }
                }
                """);
    }
}
