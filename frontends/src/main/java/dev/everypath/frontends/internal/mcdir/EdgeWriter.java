package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.ir.Build;
import dev.everypath.frontends.internal.listing.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes one edge of one process, if mcd would do the same things in the same order. */
final class EdgeWriter {
    private final Survey survey;
    private final Roster.Slot slot;
    private final TreeWriter trees;
    private final int from;
    private final List<Edge> siblings;
    private final int position;
    private final Edge edge;
    private final boolean isInside;
    private final Deque<Effect> unwritten = new ArrayDeque<>();

    /** With {@code isInside}, a d_step can lead to the edge. */
    EdgeWriter(Survey survey, Roster.Slot slot, int from, int position, boolean isInside) {
        this.survey = survey;
        this.slot = slot;
        this.trees = new TreeWriter(survey, slot);
        this.from = from;
        this.siblings = slot.type().locations().get(from).edges();
        this.position = position;
        this.edge = siblings.get(position);
        this.isInside = isInside;
        edge.effects().forEach(this::keep);
    }

    JsonObject write() {
        survey.spend(10);
        boolean exits = unwritten.remove(new Effect.Exit());
        Inexpressible.unless(!exits || unwritten.isEmpty());
        Inexpressible.unless(edge.yieldsTo().isEmpty()
                || (!isInside && edge.yieldsTo().stream().allMatch(rival -> rival < position)));
        JsonObject guard = isElse() ? null : guard();
        JsonObject assertion = assertion();
        JsonObject run = run();
        JsonObject send = edge.transfer() instanceof Transfer.Send sent ? send(sent) : null;
        JsonObject receive = edge.transfer() instanceof Transfer.Receive received ? receive(received) : null;
        Inexpressible.unless(
                !mayMeet() || (unwritten.isEmpty() && edge.continuation() != Edge.Continuation.INDIVISIBLE));
        Origin origin = edge.origin();
        return new JsonObject()
                .put("from", from)
                .put("to", exits ? slot.absent() : edge.target())
                .putAny("guard", guard)
                .putAny("assert", assertion)
                .putAny("effect", exits ? forgetLocals() : assignments(trees, unwritten))
                .putAny("send", send)
                .putAny("recv", receive)
                .putAny("run", run)
                .putAny("else", isElse())
                .putAny("dstep", edge.continuation() == Edge.Continuation.INDIVISIBLE)
                .putAny("atomic", keepsTurn())
                .putAny("leave", exits && survey.keepsTable)
                .putAny("text", edge.text())
                .putAny(
                        "origin",
                        origin == null
                                ? null
                                : new Origin(
                                        origin.file(),
                                        origin.line(),
                                        origin.name().isEmpty() ? edge.text() : origin.name()));
    }

    /** Of a print only its failures matter, and storing an element where it came from fails when reading it does. */
    private void keep(Effect effect) {
        if (!(effect instanceof Effect.Print print)) {
            unwritten.add(effect);
            return;
        }
        for (Expr argument : print.arguments()) {
            if (Range.mayFail(argument)) {
                if (!(argument instanceof Expr.Read element)) {
                    throw new Inexpressible();
                }
                unwritten.add(new Effect.Assign(element, element));
            }
        }
    }

    private boolean isElse() {
        return edge.transfer() == null
                && Build.isTrue(edge.guard())
                && position > 0
                && Set.copyOf(edge.yieldsTo()).size() == siblings.size() - 1;
    }

    private @Nullable JsonObject guard() {
        List<Expr> tests = new ArrayList<>();
        for (int index : edge.yieldsTo()) {
            Edge rival = siblings.get(index);
            Inexpressible.unless(rival.transfer() == null && !mayMeet());
            tests.add(Expr.not(rival.guard()));
        }
        tests.add(edge.guard());
        Expr guard = Build.all(tests);
        JsonObject tree = isInside || mayMeet() ? trees.write(guard) : trees.openingGuard(guard);
        return tree.equals(Trees.constant(1)) ? null : tree;
    }

    private @Nullable JsonObject assertion() {
        if (!(unwritten.peek() instanceof Effect.Assert check)) {
            return null;
        }
        Inexpressible.unless(check.kind() == Fault.Kind.ASSERTION && edge.transfer() == null);
        unwritten.pop();
        return trees.write(check.condition());
    }

    private @Nullable JsonObject run() {
        if (!(unwritten.peek() instanceof Effect.Spawn spawn)) {
            return null;
        }
        unwritten.pop();
        List<Roster.Slot> pool = survey.roster.pool(spawn.type());
        Roster.Slot first = pool.get(0);
        // mcd sets a process up before it counts it as alive.
        Inexpressible.unless(edge.transfer() == null
                && first.type().setup().stream()
                        .noneMatch(effect -> Parts.any(Parts.of(effect), Expr.Builtin.class::isInstance)));
        return new JsonObject()
                .put("proc", first.index())
                .putAny(
                        "pool",
                        pool.size() == 1
                                ? null
                                : pool.stream().map(Roster.Slot::index).toList())
                .put("entry", 0)
                .putAny("args", spawn.arguments().stream().map(trees::write).toList())
                .putAny(
                        "init",
                        assignments(new TreeWriter(survey, first), first.type().setup()));
    }

    private JsonObject send(Transfer.Send send) {
        Inexpressible.unless(!send.sorted()
                && !(isInside
                        && (mayMeet() || survey.fixedChannel(send.channel()).isEmpty())));
        JsonObject object = channel(send, send.values().size());
        List<JsonObject> values = send.values().stream().map(trees::write).toList();
        // A value that does not fit its field is an error for us, and mcd lets it pass.
        for (int field = 0; field < values.size(); field++) {
            Range range = Range.of(send.values().get(field));
            for (Channel channel : survey.possibleChannels(send.channel())) {
                Domain domain = channel.fields().get(field).domain();
                Inexpressible.unless(range.isWithin(domain.min(), domain.max()));
            }
        }
        return object.put("args", values);
    }

    private JsonObject receive(Transfer.Receive receive) {
        Inexpressible.unless(!receive.anywhere() && !receive.keep());
        List<JsonObject> arguments = new ArrayList<>();
        for (Optional<Expr> wanted : receive.pattern()) {
            if (wanted.isPresent()) {
                arguments.add(new JsonObject().put("match", trees.write(wanted.get())));
            } else if (unwritten.peek() instanceof Effect.Assign bind
                    && bind.value().equals(new Expr.MessageField(arguments.size()))) {
                // We take the message out before we store its fields, and mcd does so after.
                Inexpressible.unless(!Parts.any(
                        bind.target().indices(), part -> part instanceof Expr.Length || part instanceof Expr.IsFull));
                arguments.add(trees.target(bind.target()));
                unwritten.pop();
            } else {
                arguments.add(new JsonObject());
            }
        }
        return channel(receive, arguments.size()).put("args", arguments);
    }

    /** A wrong number of fields is an error for us only if the edge fires, and for mcd once it is tried. */
    private JsonObject channel(Transfer transfer, int fields) {
        Inexpressible.unless(survey.possibleChannels(transfer.channel()).stream()
                .allMatch(channel -> channel.fields().size() == fields));
        return survey.fixedChannel(transfer.channel())
                .map(channel -> new JsonObject().put("chan", channel.name()))
                .orElseGet(() -> new JsonObject().put("sel", trees.write(transfer.channel())));
    }

    /** As in SPIN, a sender loses the turn in a rendezvous. And mcd tells states apart by who is blocked with the turn. */
    private boolean keepsTurn() {
        if (edge.continuation() != Edge.Continuation.ATOMIC) {
            return false;
        } else if (edge.transfer() instanceof Transfer.Send send && mayMeet()) {
            Inexpressible.unless(
                    survey.possibleChannels(send.channel()).stream().allMatch(Channel::isRendezvous));
            return false;
        }
        Inexpressible.unless(slot.type().locations().get(edge.target()).edges().stream()
                .anyMatch(next -> next.transfer() == null && Build.isTrue(next.guard())));
        return true;
    }

    private boolean mayMeet() {
        Transfer transfer = edge.transfer();
        return transfer != null
                && survey.possibleChannels(transfer.channel()).stream().anyMatch(Channel::isRendezvous);
    }

    /** A process that has ended stays in mcd's states, so all that have must look alike. */
    private List<JsonObject> forgetLocals() {
        List<JsonObject> assignments = new ArrayList<>();
        for (Variable local : slot.type().locals()) {
            for (int cell = 0; cell < local.cells(); cell++) {
                Expr.Read target =
                        new Expr.Read(local, local.dimensions().isEmpty() ? List.of() : List.of(Expr.constant(cell)));
                assignments.add(trees.assignment(target, Expr.constant(local.initial())));
            }
        }
        return assignments;
    }

    private static List<JsonObject> assignments(TreeWriter scope, Collection<Effect> effects) {
        List<JsonObject> assignments = new ArrayList<>();
        for (Effect effect : effects) {
            if (!(effect instanceof Effect.Assign assign)) {
                throw new Inexpressible();
            }
            assignments.add(scope.assignment(assign.target(), assign.value()));
        }
        return assignments;
    }
}
