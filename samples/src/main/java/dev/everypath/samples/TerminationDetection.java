package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Initial;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Ltl;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Proposition;
import dev.everypath.dsl.Reachable;
import dev.everypath.dsl.SizeOf;
import java.util.stream.IntStream;

/**
 * Dijkstra's termination detection on a ring (EWD840). Node 0 sends a token round to learn whether all nodes are idle.
 * A node that may have woken one which the token has passed turns black, and spoils the round.
 *
 * <p>The algorithm must work from any start, which {@link Initial} says in one method.
 */
@Model(allowDeadlock = true, stuttering = true)
@Ltl(name = "detectsTermination", value = "G (allIdle -> F detected)")
public class TerminationDetection {
    enum Color {
        WHITE,
        BLACK
    }

    boolean[] active;
    Color[] color;

    @IndexOf("active")
    int token;

    Color tokenColor = Color.BLACK;

    public TerminationDetection(int nodes) {
        active = new boolean[nodes];
        color = new Color[nodes];
    }

    @Initial
    boolean start(@SizeOf("active") boolean[] active, @SizeOf("color") Color[] color, @IndexOf("active") int token) {
        this.active = active;
        this.color = color;
        this.token = token;
        return true;
    }

    /** Only the token is owed fairness: the nodes may work for ever. */
    @Action(fairness = Fairness.WEAK, group = "circulate")
    boolean startRound() {
        if (token != 0 || (tokenColor == Color.WHITE && color[0] == Color.WHITE)) {
            return false;
        }
        token = active.length - 1;
        tokenColor = Color.WHITE;
        color[0] = Color.WHITE;
        return true;
    }

    @Action(fairness = Fairness.WEAK, group = "circulate")
    boolean passToken() {
        boolean spoiled = tokenColor == Color.BLACK || color[token] == Color.BLACK;
        if (token == 0 || (active[token] && !spoiled)) {
            return false;
        }
        tokenColor = spoiled ? Color.BLACK : Color.WHITE;
        color[token] = Color.WHITE;
        token--;
        return true;
    }

    @Action
    boolean wake(@IndexOf("active") int sender, @IndexOf("active") int receiver) {
        if (!active[sender] || sender == receiver) {
            return false;
        }
        active[receiver] = true;
        if (receiver > sender) {
            color[sender] = Color.BLACK;
        }
        return true;
    }

    @Action
    boolean stop(@IndexOf("active") int node) {
        if (!active[node]) {
            return false;
        }
        active[node] = false;
        return true;
    }

    @Reachable
    boolean detected() {
        return token == 0 && tokenColor == Color.WHITE && color[0] == Color.WHITE && !active[0];
    }

    @Invariant
    boolean detectedOnlyWhenIdle() {
        return !detected() || allIdle();
    }

    @Proposition
    boolean allIdle() {
        return IntStream.range(0, active.length).noneMatch(node -> active[node]);
    }
}
