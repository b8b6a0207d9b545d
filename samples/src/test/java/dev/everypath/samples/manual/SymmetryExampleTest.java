package dev.everypath.samples.manual;

import static dev.everypath.junit.EverypathAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Symmetric;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SymmetryExampleTest {
    @Model(allowDeadlock = true)
    static class Voting {
        record Vote(Server from, Server to) {}

        static class Node {
            boolean hasVoted;
        }

        @Symmetric
        enum Server {
            A,
            B,
            C
        }

        Server leader; // null is no id
        final Map<Server, Node> nodes = new EnumMap<>(Server.class);
        final Set<Vote> votes = new HashSet<>(); // record Vote(Server from, Server to)

        Voting() {
            for (Server server : Server.values()) {
                nodes.put(server, new Node());
            }
        }

        @Action
        boolean vote(Server from, Server to) {
            if (nodes.get(from).hasVoted || (leader != null && leader != to)) {
                return false;
            }
            nodes.get(from).hasVoted = true;
            leader = to;
            return votes.add(new Vote(from, to));
        }
    }

    @Test
    void symmetricIds() {
        assertThat(Everypath.model(Voting::new).check()).isVerified().hasStates(6);
        assertThat(Everypath.model(Voting::new).withoutReduction().check()).hasStates(22);
    }
}
