package dev.everypath.frontends.internal.petri;

import static dev.everypath.frontends.internal.Checks.place;
import static dev.everypath.frontends.internal.Checks.pnml;
import static dev.everypath.frontends.internal.Checks.source;
import static dev.everypath.frontends.internal.Checks.sweep;
import static dev.everypath.frontends.internal.Checks.transition;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.Step;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.format.Format;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PnmlReaderTest {
    private static final String FILL = place("from", 5) + place("to", 0) + transition("t", "from", "to");

    @Test
    void followsPagesAndReferences() {
        Report report = sweep(pnml("""
                <page id='a'>
                  <place id='p'><initialMarking><text> 1000 </text></initialMarking></place><transition id='t'/>
                  <page id='b'>
                    <referencePlace id='r2' ref='r1'/><referencePlace id='r1' ref='p'/>
                    <referenceTransition id='rt' ref='t'/><place id='q'/>
                    <arc source='r2' target='rt'><inscription><text>3</text></inscription></arc>
                    <arc source='p' target='t'/>
                    <arc source='t' target='q'><inscription><value>Default,300,Red,0</value></inscription></arc>
                  </page>
                </page>
                <finalmarkings><marking><place idref='q'><text>1</text></place></marking></finalmarkings>"""));
        assertThat(report.states()).isEqualTo(251);
        assertThat(report.measures())
                .isEqualTo(Map.of("max_tokens_in_place", 75_000L, "max_tokens_per_marking", 75_000L));
        assertThat(report.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<arc source='to' target='t'><type value='inhibitor'/><inscription><value>Default,2</value></inscription></arc>",
                "<arc source='to' target='t'><arctype><text>inhibitor</text></arctype><inscription><text>2</text></inscription></arc>",
                "<arc source='to' target='t' type='inhibitor'><inscription><text>2</text></inscription></arc>",
                "<arc source='to' target='t' type='tapnInhibitor' inscription='[0,inf)' weight='2'/>",
                "<arc source='to' target='t' weight='2'><toolspecific><arcType>INHIBITOR</arcType></toolspecific></arc>",
                "<inhibitorArc source='to' target='t' weight='2'/>",
                "<arc source='from' target='t' weight='4'><type value='test'/></arc>"
            })
    void testsWithoutTaking(String arc) {
        Report report = sweep(pnml(FILL + arc));
        assertThat(report.property("deadlock").counterexample().orElseThrow().finalState())
                .isEqualTo(Map.of("from", "3", "to", "2"));
    }

    @Test
    void aCapacityDisablesOnlyWhatWouldOverfill() {
        Report report = sweep(pnml("<place id='p'><capacity><value>5</value></capacity></place>"
                + transition("fill", "", "p p")
                + transition("loop", "p p p p", "p p p p")));
        assertThat(report.isVerified()).isTrue();
        assertThat(report.measures()).containsEntry("max_tokens_in_place", 4L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <arc source='to' target='t'><type value='reset'/></arc>           | 5:29: arcs of type 'reset' are not
            <arc source='t' target='to' type='inhibitor'/>                    | 5:1: an inhibitor or read arc leads
            <arc source='to' target='t' type='timed' inscription='[2,5]'/>    | 5:1: nets with time constraints
            <transportArc source='to' target='t'/>                            | 5:1: <transportArc> is not supported
            <arc source='form' target='t'/>                                   | did you mean 'from'?
            <arc source='from' target='to'/>                                  | 'from' and 'to' are both places
            <arc source='to' target='t' weight='0'/>                          | weight must be a whole number from 1
            <arc target='t'/>                                                 | <arc> has no 'source' attribute
            <place id='t'/>                                                   | transition on line 4 has the id 't' too
            <place id='p' initialMarking='3000000000'/>                       | but it is '3000000000'
            <place id='p' initialMarking='1,000'/>                            | but it is '1,000'
            <place id='p' initialMarking='Default,1,Red,2'/>                  | coloured nets are not supported
            <place id='p'><hlinitialMarking/></place>                         | coloured nets are not supported
            <place id='p'><initialMarking><token/></initialMarking></place>   | only a number is supported
            <place id='p' initialMarking='2' capacity='1'/>                   | but its capacity is 1
            <transition id='u'><priority><value>2</value></priority></transition> | priorities between transitions
            <transition id='u' guard='x &gt; 1'/>                             | guards on transitions
            <referencePlace id='r' ref='r'/><arc source='r' target='t'/>      | lead in a circle
            <page><net/></page>                                               | subnets and modules are not supported
            </net><net>                                                       | more than one <net>
            <place id='p'>                                                    | not well-formed XML
            """)
    void refusesByName(String addition, String cause) {
        assertThatThrownBy(() -> pnml(FILL + addition))
                .isInstanceOf(Rejection.class)
                .hasMessageStartingWith("net.pnml:5:")
                .hasMessageContaining(cause);
    }

    @Test
    void warnsOfWhatItDoesNotKnow() {
        assertThat(pnml(FILL + "<place id='p'><leak/></place>").warnings())
                .containsExactly("net.pnml:5: <leak> is not part of a place/transition net, and is ignored");
    }

    @Test
    void isRecognisedByExtensionOrContent() {
        String text = "\n<?xml version='1.0'?><pnml><net>" + FILL + "</net></pnml>";
        assertThat(Format.load(source("dir/Fill.PNML", text)).info().name()).isEqualTo("Fill");
        assertThat(Format.load(source("fill", text)).info().variables()).isEqualTo(2);
        assertThatThrownBy(() -> Format.load(source("fill", "hello"))).hasMessageContaining("known format");
    }

    @Test
    void runsAndConditionsUseTheEditorsNames() {
        Checkable net = pnml("""
                <place id='n1' name='in tray' initialMarking='1'/><place id='n2' name='n1'/>
                <transition id='n3' name='file'/><transition id='n4' name='file'/>
                <arc source='n1' target='n3'/><arc source='n3' target='n2'/>""");
        Atom filed = net.condition("n2 == 1 && !'in tray' && !fireable(n3) && fireable('file (n4)') && !deadlock", "c");
        Trace run = sweep(net, List.of(Goal.reach("filed", "", filed)))
                .property("filed")
                .witness()
                .orElseThrow();
        assertThat(run.steps()).extracting(Step::action).containsExactly("file (n3)");
        assertThat(run.finalState()).isEqualTo(Map.of("in tray", "0", "n1 (n2)", "1"));
        assertThatThrownBy(() -> net.condition("n1 > 0", "c")).hasMessageContaining("one of \"in tray\", \"n1 (n2)\"");
        assertThatThrownBy(() -> net.condition("n3 > 0", "c")).hasMessageContaining("is a transition");
    }
}
