package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Channel;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.ProcessDefinition;
import dev.everypath.dsl.ProcessSystem;
import dev.everypath.dsl.Values;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.simulate.Plan;
import dev.everypath.engine.internal.simulate.Simulator;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Traffic;
import dev.everypath.frontends.internal.report.Conversation;
import dev.everypath.frontends.internal.report.Conversation.Fate;
import dev.everypath.frontends.internal.report.Conversation.Message;
import dev.everypath.frontends.internal.report.Conversation.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Here, as only this module reads every kind of model. */
class ConversationTest {
    private static final String NODES = """
            import dev.everypath.dsl.*;

            @Model(allowDeadlock = true)
            class Nodes {
                record Note(int from, int to, int n) implements Addressed {}
                static class Site { final Network<Note> wire = Network.%s(); }

                final Site[] sites = {new Site()};
                Nodes() { wire().send(new Note(0, 1, 9)); }
                Network<Note> wire() { return sites[0].wire; }

                @Action void post(@Range(max = 1) int n) { wire().send(new Note(0, 1, n)); }
                @Action void answer(@From("wire") Note note) {
                    wire().receive(note);
                    wire().send(new Note(1, 0, note.n()));
                }
                @Action void swallow(@From("wire") Note note) { wire().receive(note); }
                @Action boolean handle(@From("wire") Note note) { return wire().lose(note); }
                @Action boolean twice(@From("wire") Note note) { return wire().duplicate(note); }
                @Action boolean split() { return wire().partition(0); }
                @Action void replace() { sites[0] = new Site(); }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void aReceiveIsPairedWithTheSendOfItsOwnMessage() throws IOException {
        Conversation talk = promela("""
                chan c = [4] of { byte };
                active proctype P() { c!5; c!3; c!!3; c!7 }
                active proctype Q() { byte x; full(c); c??7; c?<x>; c?x; c?x }
                """);

        assertThat(story(talk))
                .containsExactly(
                        "5: P:0 at 1, RECEIVED Q:1 at 9",
                        "3: P:0 at 2, IN_FLIGHT null at -1",
                        "3: P:0 at 3, RECEIVED Q:1 at 8",
                        "7: P:0 at 4, RECEIVED Q:1 at 6");
        assertThat(talk.turns().get(6).events()).containsExactly(new Conversation.Event(Traffic.Kind.READ, 2, "Q:1"));
        assertThat(talk.inFlight()).extracting(Message::sentAt).containsExactly(2);
        assertThat(talk.lanes()).containsExactly("P:0", "Q:1");
    }

    @Test
    void aRendezvousIsSentAndReceivedInOneStep() throws IOException {
        Conversation talk = promela("""
                mtype = { hello }; chan c = [0] of { mtype, byte };
                active proctype P() { c?hello,_ }
                active proctype Q() { c!hello,4 }
                """);

        assertThat(story(talk)).containsExactly("(hello,4): Q:1 at 1, RECEIVED P:0 at 1");
        assertThat(talk.turns().get(0).lane()).isEqualTo("Q:1");
    }

    @Test
    void aStepThatLeavesAChannelAsItWasStillShowsItsMessages() throws IOException {
        Conversation talk =
                promela("chan c = [1] of { bit }; active proctype P() { c!1; d_step { c?_; c!1 }; timeout -> c?_ }");

        assertThat(story(talk)).containsExactly("1: P:0 at 1, RECEIVED P:0 at 2", "1: P:0 at 2, RECEIVED P:0 at 4");
    }

    @Test
    void aMessageEndsWithTheProcessThatOwnsItsChannel() throws IOException {
        assertThat(story(promela("active proctype P() { chan c = [1] of { bit }; c!1 }")))
                .containsExactly("1: P:0 at 1, UNKNOWN null at 2");
    }

    @Test
    void nothingIsClaimedOfStepsThatAreLeftOut() throws IOException {
        Conversation talk = promela("""
                chan c = [1] of { bit }; short i;
                active proctype P() { c!1; atomic { do :: i < 1000 -> c?_; c!1; i++ :: else -> break od }; c?_ }
                """);

        Message last = talk.messages().get(talk.messages().size() - 1);
        assertThat(last.sentAt()).isEqualTo(Message.UNKNOWN);
        assertThat(last.from()).isNull();
        assertThat(last.fate()).isEqualTo(Fate.RECEIVED);
    }

    @Test
    void aLongRunIsFollowedToItsEnd() throws IOException {
        Conversation talk = promela("""
                chan c = [3] of { bit };
                active proctype P() { do :: c!1 od }
                active proctype Q() { do :: c?_ od }
                """);

        assertThat(talk.turns()).hasSize(Plan.MOST_STEPS);
        assertThat(2 * talk.messages().size() - talk.inFlight().size()).isEqualTo(Plan.MOST_STEPS);
    }

    @Test
    void theProcessesOfAProcessSystemTalkToo() {
        ProcessSystem.Builder system = ProcessSystem.builder("pair");
        Channel calls = system.channel("calls", 1, Values.range(0, 3));
        ProcessDefinition client = system.process("client", "idle").end("done");
        client.transition("idle", "done").send(calls, 2);
        ProcessDefinition server = system.process("server", "ready").end("done");
        server.transition("ready", "done").receive(calls, Channel.ANY);

        Trace run = (Trace) Everypath.model(system.build())
                .reach("served", server.at("done"))
                .check()
                .property("served")
                .witness()
                .orElseThrow();

        assertThat(story(Conversation.of(run))).containsExactly("2: client:0 at 1, RECEIVED server:1 at 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ordered", "unordered"})
    void aNetworkTellsALossFromAReceiveByWhatIsCalledAndNotByNames(String kind) throws IOException {
        String nine = "(Note[from=0, to=1, n=9])";
        Conversation talk = nodes(
                kind,
                "post(1)",
                "twice" + nine,
                "handle" + nine,
                "answer" + nine,
                "swallow(Note[from=0, to=1, n=1])",
                "split",
                "post(0)",
                "replace");

        assertThat(story(talk))
                .containsExactly(
                        "Note[n=9]: node 0 at 0, LOST node 1 at 3",
                        "Note[n=1]: node 0 at 1, RECEIVED node 1 at 5",
                        "Note[n=9]: node 0 at 2, RECEIVED node 1 at 4",
                        "Note[n=9]: node 1 at 4, UNKNOWN node 0 at 8",
                        "(across the partition): node 0 at 7, LOST node 1 at 7");
        assertThat(talk.messages().get(2).copyOf()).isZero();
        assertThat(talk.messages().get(0).channel()).isEqualTo("sites[0].wire");
        assertThat(talk.turns())
                .extracting(Turn::lane)
                .containsExactly("node 0", null, null, "node 1", "node 1", null, "node 0", null);
    }

    private Conversation promela(String text) throws IOException {
        return walk(folder.resolve("m.pml"), text, new Plan(List.of(), OptionalLong.of(1), Plan.MOST_STEPS));
    }

    private Conversation nodes(String kind, String... guide) throws IOException {
        return walk(
                folder.resolve("Nodes.java"),
                NODES.formatted(kind),
                new Plan(List.of(guide), OptionalLong.empty(), guide.length));
    }

    private static Conversation walk(Path file, String text, Plan plan) throws IOException {
        Files.writeString(file, text);
        Checkable model = new ModelLoader(new Arguments(Command.SIMULATE, List.of(file.toString()), Map.of())).load();
        return Conversation.of(new Simulator(model, model.goals(), plan).run().run());
    }

    private static List<String> story(Conversation talk) {
        return talk.messages().stream()
                .map(message -> "%s: %s at %d, %s %s at %d"
                        .formatted(
                                message.text(),
                                message.from(),
                                message.sentAt(),
                                message.fate(),
                                message.to(),
                                message.endedAt()))
                .toList();
    }
}
