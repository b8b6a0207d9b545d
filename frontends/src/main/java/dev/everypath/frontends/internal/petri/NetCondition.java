package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.expression.Term;
import dev.everypath.frontends.internal.expression.TermLowering;
import java.util.ArrayList;
import java.util.List;

/** Gives a condition its meaning in a net, where a place's name stands for its number of tokens. */
final class NetCondition {
    private final NetModel net;
    private final ConditionText text;

    NetCondition(NetModel net, ConditionText text) {
        this.net = net;
        this.text = text;
    }

    Expr lower() {
        return TermLowering.lower(text.parse(), term -> term instanceof Term.Call call ? call(call) : name(term));
    }

    private Expr name(Term term) {
        String name = spelling(term);
        if (!net.placeNames().knows(name)) {
            if (net.transitionNames().knows(name)) {
                throw text.reject(term, "'" + name + "' is a transition; fireable(...) asks whether it is enabled");
            }
            if (name.equals("deadlock")) {
                return net.deadlocked();
            }
        }
        return net.tokens(net.placeNames().find(name, cause -> text.reject(term, cause)));
    }

    private Expr call(Term.Call call) {
        if (!call.name().equals("fireable")) {
            throw text.reject(call, "a net has no function '" + call.name() + "', only fireable(transition, ...)");
        }
        if (call.arguments().isEmpty()) {
            throw text.reject(call, "fireable(...) needs at least one transition");
        }
        List<Expr> guards = new ArrayList<>();
        for (Term argument : call.arguments()) {
            guards.add(net.fireable(
                    net.transitionNames().find(spelling(argument), cause -> text.reject(argument, cause))));
        }
        return Expr.fold(BinaryOp.OR, guards, 0);
    }

    /** A net has no arrays, but its places may be called {@code fork[1]}. */
    private String spelling(Term term) {
        if (term instanceof Term.Name name) {
            return name.name();
        } else if (term instanceof Term.Member member) {
            return spelling(member.owner()) + "." + member.name();
        } else if (term instanceof Term.Index index && index.index() instanceof Term.Numeral numeral) {
            return spelling(index.array()) + "[" + numeral.value() + "]";
        }
        throw text.reject(term, "expected a name here; put one with unusual characters in quotes");
    }
}
