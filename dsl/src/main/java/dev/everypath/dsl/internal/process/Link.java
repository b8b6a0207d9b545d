package dev.everypath.dsl.internal.process;

import dev.everypath.dsl.internal.typed.Home;
import dev.everypath.dsl.internal.typed.Operand;
import dev.everypath.dsl.internal.typed.Sort;
import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Expr;
import java.util.List;

/** A channel, with the Java types of its fields. */
public record Link(Home home, Channel channel, List<Content> fields) {

    public Operand size() {
        return new Operand(home, Sort.INTEGER, new Expr.Length(id()), "len(" + channel.name() + ")", false);
    }

    Expr id() {
        return new Expr.ChannelId(channel);
    }

    /** What a message calls a field. */
    String describe(int field) {
        return (fields.size() == 1 ? "a message" : "field " + (field + 1)) + " of '" + channel.name() + "'";
    }

    void requireFits(Home user, int given) {
        user.requireOwn(home, channel.name());
        if (given != fields.size()) {
            throw home.refusal("a message of '" + channel.name() + "' has " + fields.size()
                    + (fields.size() == 1 ? " field" : " fields") + ", not " + given);
        }
    }
}
