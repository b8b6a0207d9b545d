package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.frontends.internal.ir.Build;
import dev.everypath.frontends.internal.ir.ExpressionTree;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.ir.TreeOp;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One way to take an edge, in the engine's terms. A channel that is chosen by value gives two ways, since the rules for a
 * rendezvous and for a queue differ.
 *
 * @param isInside whether a d_step has led to the edge
 */
record Way(Declarations all, Instance process, Arc arc, boolean isRendezvous, boolean isInside) {
    static List<Way> of(Declarations all, Instance process, Arc arc, boolean isInside) {
        JsonValue transfer = arc.transfer().orElse(null);
        boolean mayMeet = transfer != null && all.mayBeRendezvous(transfer);
        Way way = new Way(all, process, arc, mayMeet, isInside);
        return transfer != null && mayMeet && Fields.has(transfer, "sel")
                ? List.of(way, new Way(all, process, arc, false, isInside))
                : List.of(way);
    }

    boolean awaitsSender() {
        return isRendezvous && arc.has("recv");
    }

    /** Priorities do not hold back a rendezvous, and nothing holds back its receiver. */
    boolean yieldsTo(Way other) {
        return !awaitsSender() && !other.awaitsSender() && arc.yieldsTo(other.arc, !isRendezvous);
    }

    /** Holds every part of the edge to the rules, whether or not it will ever be taken. */
    void validate() {
        guard();
        transfer();
        assertion();
        bindings();
        effects();
        clearedChannels();
        starts();
        arc.transfer().ifPresent(this::requireOrderIsImmaterial);
    }

    /** The engine evaluates these parts of a transfer at another point of the step than mcd, which they must not be able to tell. */
    private void requireOrderIsImmaterial(JsonValue transfer) {
        List<JsonValue> arguments = arc.has("recv") ? Fields.list(transfer, "args") : List.of();
        if (!isRendezvous || all.turn != null) {
            Predicate<TreeOp> isAffected = isRendezvous ? TreeOp::looksBeyondVariables : TreeOp::readsChannel;
            arguments.forEach(argument -> refuse(argument, "index", isAffected));
        }
        if (!isRendezvous && (arc.is("leave") || !clearedChannels().isEmpty())) {
            refuse(transfer, "sel", TreeOp::looksBeyondVariables);
            arguments.forEach(argument -> refuse(argument, "match", TreeOp::looksBeyondVariables));
        }
    }

    private static void refuse(JsonValue object, String key, Predicate<TreeOp> isAffected) {
        if (Fields.find(object, key)
                .filter(expr -> ExpressionTree.of(expr).uses(isAffected))
                .isPresent()) {
            throw object.required(key)
                    .reject(
                            "Everypath can run this only if it reads variables alone, since its own step changes channels or processes; store the value first");
        }
    }

    /** All that must be true besides that the transfer can happen, and that no rival is ready. */
    Expr guard() {
        boolean asksForTimeout = !isInside
                && arc.part("guard")
                        .filter(guard -> ExpressionTree.of(guard).uses(TreeOp.TIMEOUT::equals))
                        .isPresent();
        McdScope scope = new McdScope(all, process, process, arc.from(), asksForTimeout);
        List<Expr> tests = new ArrayList<>();
        if (process.isDynamic()) {
            tests.add(process.isAtAny(List.of(arc.from())));
        }
        Fields.find(process.json, "provided").map(scope::lower).ifPresent(tests::add);
        arc.part("guard").map(scope::lower).ifPresent(tests::add);
        arc.transfer()
                .filter(transfer -> Fields.has(transfer, "sel") && all.mayBeRendezvous(transfer))
                .ifPresent(transfer -> {
                    Expr meets = selects(transfer, true);
                    tests.add(isRendezvous ? meets : Expr.not(meets));
                });
        return Build.all(tests);
    }

    /** Whether a queue is used only after other parts of the edge, whereas the engine begins an edge with its transfer. */
    boolean comesLater() {
        return !isRendezvous
                && arc.transfer().isPresent()
                && (arc.has("assert") || arc.is("leave") || !clearedChannels().isEmpty());
    }

    /** The guard, and that a queue has room or a matching message. */
    Expr readiness() {
        Transfer transfer = isRendezvous ? null : transfer();
        Expr possible = transfer == null
                ? Build.TRUE
                : transfer instanceof Transfer.Receive receive
                        ? new Expr.Poll(receive)
                        : Expr.not(new Expr.IsFull(transfer.channel()));
        return Build.all(List.of(guard(), possible));
    }

    @Nullable
    Transfer transfer() {
        JsonValue json = arc.transfer().orElse(null);
        if (json == null) {
            return null;
        }
        List<JsonValue> arguments = Fields.list(json, "args");
        Expr channel = channel(json, arguments.size());
        if (arc.has("send")) {
            return new Transfer.Send(
                    channel,
                    arguments.stream()
                            .map((isRendezvous ? before() : after())::lower)
                            .toList(),
                    false);
        }
        // When a message is on offer, the engine asks each receive for its channel before its guard, which may protect
        // an index.
        boolean isAskedEarly = Fields.has(json, "sel") && !isInside;
        return new Transfer.Receive(
                isAskedEarly && !comesLater() ? new Expr.Conditional(guard(), channel, Build.FALSE) : channel,
                arguments.stream()
                        .map(argument -> Fields.find(argument, "match").map(before()::lower))
                        .toList(),
                false,
                false);
    }

    List<Effect> assertion() {
        return arc.part("assert").stream()
                .<Effect>map(condition -> new Effect.Assert(
                        before().lower(condition), Fault.Kind.ASSERTION, "assert(" + Arc.infix(condition) + ") fails"))
                .toList();
    }

    /** Stores the fields of a received message. */
    List<Effect> bindings() {
        List<JsonValue> arguments =
                arc.part("recv").map(receive -> Fields.list(receive, "args")).orElse(List.of());
        List<Effect> effects = new ArrayList<>();
        for (int field = 0; field < arguments.size(); field++) {
            JsonValue argument = arguments.get(field);
            boolean binds = !Fields.text(argument, "var").isEmpty();
            if (binds ? Fields.has(argument, "match") : Fields.has(argument, "index")) {
                throw argument.reject(
                        "an argument of a receive has a 'var', perhaps with an 'index', or a 'match', or nothing");
            } else if (binds) {
                effects.add(new Effect.Assign(after().target(argument), new Expr.MessageField(field)));
            }
        }
        return effects;
    }

    List<Effect> effects() {
        return after().assignments(arc.list("effect"));
    }

    List<Channel> clearedChannels() {
        return arc.list("clear_chans").stream()
                .map(index -> all.channels.get(Fields.index(index, all.channels.size(), "channel")))
                .filter(channel -> !channel.isRendezvous())
                .distinct()
                .toList();
    }

    /** A way to start one process of a pool. */
    record Start(Expr isDormant, List<Effect> effects) {}

    List<Start> starts() {
        JsonValue run = arc.part("run").orElse(null);
        if (run == null) {
            return List.of();
        }
        Instance named = all.processes.get(Fields.index(run, "proc", all.processes.size(), "process"));
        List<JsonValue> pool = Fields.list(run, "pool", 0, all.processes.size());
        return pool.isEmpty()
                ? List.of(start(run, named))
                : pool.stream()
                        .map(slot -> start(run, all.processes.get(Fields.index(slot, all.processes.size(), "process"))))
                        .toList();
    }

    private Start start(JsonValue run, Instance child) {
        List<JsonValue> arguments = Fields.list(run, "args");
        if (!child.isDynamic()) {
            throw run.reject("'" + child.name + "' is not dynamic, so it cannot be run");
        } else if (arguments.size() != child.parameters) {
            throw run.reject("'" + child.name + "' takes " + Wording.count(child.parameters, "argument") + ", not "
                    + arguments.size());
        }
        List<Effect> effects = new ArrayList<>();
        Iterator<Variable> locals = child.locals.variables.values().iterator();
        for (JsonValue argument : arguments) {
            Variable parameter = locals.next();
            if (!parameter.dimensions().isEmpty()) {
                throw argument.reject("the parameter '" + parameter + "' is an array");
            }
            effects.add(new Effect.Assign(Expr.read(parameter), after().lower(argument)));
        }
        effects.addAll(
                new McdScope(all, child, after().mover(), arc.to(), false).assignments(Fields.list(run, "init")));
        effects.addAll(all.move(child, child.initial, Fields.index(run, "entry", child.locationCount(), "location")));
        effects.addAll(Objects.requireNonNull(all.table).append(child));
        return new Start(child.isAtAny(List.of(child.initial)), effects);
    }

    private Expr channel(JsonValue transfer, int fields) {
        if (Fields.has(transfer, "sel") == !Fields.text(transfer, "chan").isEmpty()) {
            throw transfer.reject("there must be either a 'chan' or a 'sel'");
        } else if (Fields.has(transfer, "sel")) {
            Expr id = before().lower(transfer.required("sel"));
            // The null channel makes the model invalid, as any id must that fits no channel.
            return isRendezvous ? id : new Expr.Conditional(selects(transfer, false), id, Build.FALSE);
        }
        Channel channel = ExpressionTree.channel(before(), transfer, "chan");
        if (channel.fields().size() != fields) {
            throw transfer.reject("a message of '" + channel.name() + "' has "
                    + Wording.count(channel.fields().size(), "field") + ", not " + fields);
        }
        return new Expr.ChannelId(channel);
    }

    /** Whether {@code sel} gives a channel of this kind that has the right number of fields. */
    private Expr selects(JsonValue transfer, boolean rendezvous) {
        Expr id = before().lower(transfer.required("sel"));
        List<Expr> tests = new ArrayList<>();
        for (int index = 0; index < all.channels.size(); index++) {
            Channel channel = all.channels.get(index);
            if (channel.isRendezvous() == rendezvous
                    && channel.fields().size() == Fields.list(transfer, "args").size()) {
                tests.add(Build.is(id, index + 1L));
            }
        }
        return Build.any(tests);
    }

    private McdScope before() {
        return new McdScope(all, process, process, arc.from(), false);
    }

    /** A run may start the very process that has just become dormant, and then only its variable knows where it is. */
    private McdScope after() {
        return new McdScope(all, process, process.isDynamic() && arc.has("run") ? null : process, arc.to(), false);
    }
}
