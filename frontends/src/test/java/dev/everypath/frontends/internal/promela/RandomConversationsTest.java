package dev.everypath.frontends.internal.promela;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.simulate.Plan;
import dev.everypath.engine.internal.simulate.Simulator;
import dev.everypath.engine.internal.space.Traffic;
import dev.everypath.frontends.internal.promela.random.RandomModel;
import dev.everypath.frontends.internal.report.Conversation;
import dev.everypath.frontends.internal.report.Conversation.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RandomConversationsTest {
    /** A message that no step explains would have no send, and one that vanished would have no fate. */
    @Test
    void theStepsOfARunExplainEveryChangeOfItsChannels(@TempDir Path folder) throws IOException {
        Set<Traffic.Kind> seen = EnumSet.noneOf(Traffic.Kind.class);
        for (long seed = 1; seed <= 150; seed++) {
            RandomModel model = RandomModel.of(seed);
            Trace run = new Simulator(
                            Promela.read(model, folder), List.of(), new Plan(List.of(), OptionalLong.of(seed), 100))
                    .run()
                    .run();
            Conversation conversation = Conversation.of(run);

            for (Message message : conversation.messages()) {
                assertThat(message.sentAt()).as("%s", model).isPositive();
                if (message.fate() == Conversation.Fate.UNKNOWN) {
                    assertThat(run.steps().get(message.endedAt() - 1).action())
                            .as("%s", model)
                            .isEqualTo("-end-");
                }
            }
            conversation.turns().forEach(turn -> turn.events().forEach(event -> seen.add(event.kind())));
        }
        assertThat(seen).contains(Traffic.Kind.SENT, Traffic.Kind.RECEIVED, Traffic.Kind.READ);
    }
}
