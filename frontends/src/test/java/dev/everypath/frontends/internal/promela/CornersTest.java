package dev.everypath.frontends.internal.promela;

import static dev.everypath.frontends.internal.promela.Promela.read;
import static dev.everypath.frontends.internal.promela.Promela.sweep;
import static dev.everypath.frontends.internal.promela.Promela.violated;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Stop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Corners of the language. Each row has SPIN 6.5.2's count of states and its violations, taken as {@link Spin} does. */
class CornersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            P{ { x=1; x=2 } unless { if :: x==5 :: else -> x=7 fi } }                               $ 4 $ -
            P{ { x=1; x=2 } unless { if :: x==0 -> assert(false) :: else -> x=7 fi } }              $ 7 $ assert
            P{ { x=1; x=2 } unless { if :: x==0 -> x=3 :: else -> assert(false) fi } }              $ 7 $ assert
            P{ { x=1; assert(false) } unless { else -> x=7 } }                                      $ 4 $ -
            P{ { if :: x==1 :: else -> assert(false) fi } unless { x==0 } }                         $ 3 $ -
            P{ { if :: x==1 :: else -> assert(false) fi } unless { x==2 } }                         $ 4 $ assert
            P{ { { x=1; x=2 } unless { if :: x==5 :: else -> assert(false) fi } } unless { x==0 } } $ 3 $ -
            P{ { { x=1; x=2 } unless { x==0 -> assert(false) } } unless { if :: x==5 :: else fi } } $ 3 $ -
            """)
    void elseAndUnless(String model, long states, String violated) {
        assertAnswer("byte x; " + model, states, violated);
    }

    @ParameterizedTest
    @CsvSource({"'', 8, -", "L:, 9, assert"})
    void aBreakInTheEscapeOfALabelledLoopLeavesOnlyThatLoop(String label, long states, String violated) {
        String loop = label + " do :: x++ od unless { x==2; x=5; break }";

        assertAnswer("byte x; P{ do :: skip; " + loop + "; assert(false); break od; x=7 }", states, violated);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            P{ { assert(false) } unless { c!1 } } Q{ c?_ }         $ 4 $ -
            P{ c!1 } Q{ { assert(false) } unless { c?_ } }         $ 6 $ assert deadlock
            P{ c!1 } Q{ { c?_; assert(false) } unless { c?1 } }    $ 4 $ -
            P{ c!1 } Q{ { c?_; assert(false) } unless { c?2 } }    $ 5 $ assert
            P{ c!1 } Q{ { c?_; assert(false) } unless { x==0 } }   $ 7 $ deadlock
            P{ { c!1; assert(false) } unless { x==0 } } Q{ c?_ }   $ 2 $ deadlock
            P{ { c!1; assert(false) } unless { c!2 } } Q{ c?_ }    $ 4 $ -
            P{ { c!1; assert(false) } unless { c!2 } } Q{ c?1 }    $ 6 $ assert
            P{ { assert(false) } unless { if :: c!1 :: x==0 fi } } $ 3 $ assert
            P{ { assert(false) } unless { if :: x==0 :: c!1 fi } } $ 3 $ -
            """)
    void unlessAndRendezvous(String model, long states, String violated) {
        assertAnswer("chan c = [0] of { byte }; byte x; " + model, states, violated);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            active proctype A() provided (timeout) { c?_ } Q{ c!1 }                              $ 1 $ deadlock
            active proctype A() provided (timeout) { c!1 } Q{ c?_ }                              $ 4 $ -
            active proctype A() provided (!timeout) { c?_ } active proctype B() provided (timeout) { c!1 } $ 4 $ -
            P{ c?eval(timeout) } Q{ c!1 }                                                        $ 1 $ deadlock
            P{ c?1 } Q{ c!timeout }                                                              $ 4 $ -
            P{ timeout } Q{ c!timeout }                                                          $ 2 $ deadlock
            byte a[2]; P{ c?a[timeout]; assert(a[0] == 1) } active proctype B() provided (timeout) { c!1 } $ 5 $ -
            """)
    void aTimeoutReachesTheSenderButNotTheReceiver(String model, long states, String violated) {
        assertAnswer("chan c = [0] of { byte }; " + model, states, violated);
    }

    /** The channel fills only after a long while, when its place in the packed state has been chosen. */
    @Test
    void aLongChannelKeepsItsLength() {
        assertAnswer("""
                chan c = [100] of { byte, byte, byte }; short i;
                P{
                    for (i : 1 .. 1000) { skip }
                    for (i : 1 .. 100) { c!i & 1, i & 1, (i == 0 -> 255 : 0) }
                    assert(len(c) == 100)
                }
                """, 3307, "-");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            proctype A() priority 3 { assert(_priority == 3) } init { run A() }               $ 5 $ assert
            proctype A() priority 3 { assert(_priority == 1) } init { run A() }               $ 5 $ -
            proctype A() priority 3 { assert(_priority == 2) } init { run A() priority 2 }    $ 5 $ -
            proctype A() { assert(_priority == 1) } init priority 3 { run A() }               $ 5 $ -
            byte x; proctype A() priority 3 { x=1 } init priority 2 { run A(); assert(x==1) } $ 6 $ assert
            active proctype A() priority 3 { assert(_priority == 3) }                         $ 3 $ -
            """)
    void runStartsAtPriorityOneWhateverTheProctypeSays(String model, long states, String violated) {
        assertAnswer(model, states, violated);
    }

    /** These counts are from {@code -DBFS}: going back, pan's depth-first search removes one process even if none started. */
    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            init { byte x; bit c = 1; x = (c -> run A() : 7); assert(x == 1) }                            $ 8 $ -
            init { byte x; bit c; x = (c -> run A() : 7); assert(x == 1) }                                $ 4 $ assert
            proctype B() { end: false } init { byte x; do :: x = (_nr_pr < 3 -> run B() : 0) od }         $ 4 $ -
            init { byte x; bit c; if :: c = 1 :: skip fi; x = c && run A(); assert(x == c) }              $ 12 $ -
            init { byte x; bit c; if :: c = 1 :: skip fi; x = c || run A(); assert(x == 1) }              $ 12 $ -
            init { byte x; bit c; if :: c = 1 :: skip fi; assert(c || run A()) }                          $ 8 $ -
            init { byte x, c; select(c : 0 .. 2); x = (c > 0 -> (c > 1 -> run A() : 5) : 6) }             $ 10 $ -
            byte g; proctype B(byte v) { g = v } init { byte x; bit c; if :: c = 1 :: skip fi; x = (c -> run B(1) : run B(2) + run B(3)); assert(x == 1 || x == 3) } $ 32 $ -
            """)
    void aRunHappensOnlyIfItsConditionLetsIt(String model, long states, String violated) {
        assertAnswer("proctype A() { skip } " + model, states, violated);
    }

    @ParameterizedTest
    @ValueSource(strings = {"init priority 2 { c!1 }", "init { set_priority(0, 2) }", "init { c!_priority }"})
    void prioritiesCannotMeetRendezvous(String process) {
        assertThatThrownBy(() -> read("chan c = [0] of { byte }; " + process))
                .message()
                .startsWith("m.pml:1:10: a model with priorities cannot have a rendezvous channel")
                .hasLineCount(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            P{ assert(_last == 0) } Q{ skip }                                                            $ 9 $ assert
            P{ skip } Q{ skip; assert(_last <= 1) }                                                      $ 12 $ -
            P{ end: false } Q{ assert(_last == 0); assert(_last == 1) }                                  $ 4 $ -
            P{ _nr_pr == 1; assert(_last == 1) } Q{ skip }                                               $ 6 $ assert
            chan c=[0] of {byte}; P{ c!1; assert(_last == 1) } Q{ c?_; end: false }                      $ 3 $ -
            chan c=[0] of {byte}; byte x; P{ end: false } Q{ c!1 } R{ atomic { c?_; assert(_last == 2) } } $ 4 $ -
            chan c=[0] of {byte}; byte a[3]; P{ end: false } Q{ c!1 } R{ c?a[_last]; assert(a[1] == 1) } $ 5 $ -
            P{ end: false } Q{ atomic { skip; assert(_last == 1) } }                                     $ 3 $ -
            P{ end: false } Q{ d_step { skip; assert(_last == 0) } }                                     $ 3 $ -
            proctype A() { byte v = _last; assert(v == 0) } P{ end: false } Q{ run A() }                 $ 5 $ -
            """)
    void lastIsWhoMovedLast(String model, long states, String violated) {
        assertAnswer(model, states, violated);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            typedef T { CHAN(a); CHAN(b) }; CHAN(f); T t[2]; CHAN(l); P{ assert(f==1 && l==2 && t[0].a==3 && t[0].b==4 && t[1].a==5) } $ 3 $ -
            typedef T { CHAN(a[2]) }; typedef U { CHAN(b); T t; CHAN(d) }; U u; P{ assert(u.b==1 && u.t.a[0]==2 && u.t.a[1]==3 && u.d==4) } $ 3 $ -
            typedef T { CHAN(a) }; P{ CHAN(f); T t; CHAN(l); assert(f==1 && t.a==2 && l==3) }            $ 3 $ -
            typedef T { CHAN(a) }; CHAN(g); P{ T t; CHAN(l); assert(g==1 && t.a==2 && l==3) } Q{ CHAN(m); assert(m==4) } $ 7 $ -
            """)
    void globalChannelsInTypedefsAreNumberedAfterThePlainOnes(String model, long states, String violated) {
        assertAnswer("#define CHAN(name) chan name = [1] of { byte }\n" + model, states, violated);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            chan c=[2] of {byte}; P{ c!1; c!2 } notrace { c!1; c!2 }                       $ 4 $ trace
            chan c=[2] of {byte}; P{ c!1; c!3 } notrace { c!1; c!2 }                       $ 4 $ -
            chan c=[2] of {byte}; P{ c!1 } notrace { c!1; c!2 }                            $ 3 $ -
            chan c=[2] of {byte}; P{ c!1; end: false } notrace { c!1; c!2 }                $ 2 $ deadlock
            chan c=[2] of {byte}; P{ c!1; end: false } notrace { c!1; end: c!2 }           $ 2 $ -
            chan c=[3] of {byte}; P{ c!3; c!1; c!2 } notrace { c!1; c!2 }                  $ 5 $ -
            chan c=[3] of {byte}; P{ c!1; c!2; c!3 } notrace { c!1; c!2 }                  $ 5 $ trace
            chan c=[3] of {byte}; P{ c!1; c?_; c!2 } notrace { c!1; c!2 }                  $ 5 $ trace
            chan c=[2] of {byte}; P{ c!1; c!2 } trace { c!1; c!2 }                         $ 4 $ -
            chan c=[2] of {byte}; P{ c!1; c!3 } trace { c!1; c!2 }                         $ 4 $ trace
            chan c=[2] of {byte}; P{ c!1; end: false } trace { c!1; c!2 }                  $ 2 $ deadlock
            chan c=[0] of {byte}; P{ c!1; c!2 } Q{ c?_; c?_ } trace { c!1; c?1; c!2; c?2 } $ 5 $ -
            chan c=[0] of {byte}; P{ c!1; c!2 } Q{ c?_; c?_ } notrace { c!1; c!2 }         $ 5 $ trace
            """)
    void traceAndNotrace(String model, long states, String violated) {
        assertAnswer(model, states, violated);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            { if :: x=1 :: x=2 fi }               $ 5 $ assert
            { if :: x==0 :: x==1 fi }             $ 3 $ -
            { if :: x==0 :: else fi }             $ 3 $ -
            { if :: x=1 :: skip fi }              $ 5 $ -
            { if :: skip :: x=1 fi }              $ 5 $ assert
            { d_step { if :: x=1 :: x=2 fi } }    $ 3 $ -
            { { x=1 } unless { x==0 } }           $ 3 $ -
            { if :: c!1 :: x=1 fi }               $ 3 $ -
            { if :: c!1 :: x=1 fi } P{ end: c?_ } $ 5 $ assert
            { if :: x=1 :: c!1 fi }               $ 3 $ assert
            { if :: x=1 :: c!1 fi } P{ end: c?_ } $ 5 $ assert
            { if :: c?_ :: x=1 fi } P{ end: c!1 } $ 5 $ -
            { if :: x=1 :: c?_ fi } P{ end: c!1 } $ 5 $ -
            { if :: c?1 :: c?x fi } P{ end: c!1 } $ 7 $ assert
            { if :: c?1 :: c?2 fi } P{ end: c!2 } $ 4 $ -
            """)
    void deterministicProcesses(String model, long states, String violated) {
        assertAnswer("chan c = [0] of { byte }; byte x; active D_proctype D() " + model, states, violated);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            P{ c!1,2; c?[1] }                $ 4 $ -
            P{ c!1,2; c?<x> }                $ 4 $ -
            P{ end: c?x }                    $ 1 $ -
            P{ c!1,2; end: c?2 }             $ 2 $ -
            P{ c!1,2; c??<x>; assert(x==1) } $ 5 $ -
            """)
    void pollsAndCopiesMayListFewerFields(String model, long states, String violated) {
        assertAnswer("chan c = [1] of { byte, byte }; byte x; " + model, states, violated);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P{ two!1 }",
                "P{ two!1,2,3 }",
                "P{ two!1,2; two?x }",
                "P{ one!1; one?x,y }",
                "P{ two!1,2; two?[1,2,3] }",
                "P{ meet!1 } Q{ meet?x,y }",
                "P{ meet!1,2 } Q{ meet?x }",
                "P{ chan alias; alias = one; alias!1,2 }"
            })
    void anyOtherWrongCountOfFieldsIsAnError(String processes) {
        String declarations = """
                chan one = [1] of { byte }; chan two = [1] of { byte, byte }; chan meet = [0] of { byte, byte };
                byte x, y;
                """;

        assertThat(sweep(read(declarations + processes)).search().stop()).isEqualTo(Stop.INVALID_MODEL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            chan c=[2] of {byte}; P{ c!!5; c!!256; c?[5] } $ 5 $ -
            chan c=[2] of {byte}; P{ c!!5; c!!0; c?[5] }   $ 3 $ deadlock
            """)
    void aSortedSendComparesBeforeItTruncates(String model, long states, String violated) {
        assertAnswer(model, states, violated);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            P{ do :: end: x==1 od }                                $ 1 $ -
            P{ if :: end: x==1 :: x==2 fi }                        $ 1 $ deadlock
            P{ if :: end: x==0; x==1 :: x==2 fi }                  $ 2 $ -
            P{ end: if :: x==1 :: x==2 fi }                        $ 1 $ -
            P{ do :: end: x==1; x=2 od }                           $ 1 $ deadlock
            P{ end: atomic { x==1; x=2 } }                         $ 1 $ -
            P{ end: atomic { x=2; x==1 } }                         $ 2 $ deadlock
            P{ atomic { x=2; end: x==1 } }                         $ 2 $ -
            P{ end: d_step { x==1; x=2 } }                         $ 1 $ -
            P{ end: { x==1 } unless { x==2 } }                     $ 1 $ -
            P{ end: goto L; L: x==1 }                              $ 2 $ deadlock
            P{ goto end; end: x==1 }                               $ 1 $ -
            P{ L: endless: x==1 }                                  $ 1 $ -
            P{ theend: x==1 }                                      $ 1 $ deadlock
            P{ End: x==1 }                                         $ 1 $ deadlock
            P{ end: do :: x==0 -> x=1 od }                         $ 3 $ -
            P{ end: do :: x==0 -> x=1; x==2 od }                   $ 3 $ deadlock
            inline w() { skip; end: x==1 } P{ w() }                $ 2 $ -
            active proctype A() provided (x==0) { x=1; end: skip } $ 2 $ -
            """)
    void endLabels(String model, long states, String violated) {
        assertAnswer("byte x; " + model, states, violated);
    }

    private static void assertAnswer(String model, long states, String violated) {
        Report report = sweep(read(model));

        assertThat(report.isComplete()).isTrue();
        assertThat(report.states()).isEqualTo(states);
        assertThat(violated(report).split(" ")).containsExactlyInAnyOrder(violated.split(" "));
    }
}
