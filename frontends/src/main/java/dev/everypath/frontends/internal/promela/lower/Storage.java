package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What the program, or one type of process, owns. */
final class Storage {
    final List<Variable> variables = new ArrayList<>();
    final List<Channel> channels = new ArrayList<>();

    /** Lowered in the second pass, as an initial value may look into a process that is written further down. */
    final List<Supplier<List<Effect>>> setup = new ArrayList<>();

    /** Every declared name, whatever its block, for references from other processes. The first of a name stands. */
    final Map<String, Member> members = new LinkedHashMap<>();

    private final Map<String, Integer> uses = new HashMap<>();
    private long cells;
    private int deferredChannels;

    /** Channels are numbered in order; but SPIN defers those in global structures until after all other globals. */
    void addChannel(Channel channel, boolean deferred) {
        channels.add(deferred ? channels.size() : channels.size() - deferredChannels, channel);
        deferredChannels += deferred ? 1 : 0;
    }

    /** Tells apart the variables of one name in different blocks: {@code i}, {@code i#2}. */
    String distinct(String name) {
        int count = uses.merge(name, 1, Integer::sum);
        return count == 1 ? name : name + "#" + count;
    }

    long cells() {
        return cells;
    }

    /** Books room for a variable or a channel before it is made. */
    void reserve(Lexeme place, long more) {
        cells += more;
        if (more > Limits.STATE_CELLS || cells > Limits.STATE_CELLS) {
            cells -= more;
            throw Limits.exceeded(place, "this makes the state too large, counted in values", Limits.STATE_CELLS);
        }
        if (variables.size() >= Limits.VARIABLES) {
            throw Limits.exceeded(place, "there are too many variables and fields", Limits.VARIABLES);
        }
    }
}
