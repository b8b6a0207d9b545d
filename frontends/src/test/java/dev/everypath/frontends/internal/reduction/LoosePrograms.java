package dev.everypath.frontends.internal.reduction;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Small IR programs of any control flow, most of whose edges are local. */
final class LoosePrograms {
    private static final Domain DIGIT = new Domain(0, 2, true, Notation.NUMBER);
    private static final Expr TRUE = Expr.constant(1);

    static final Expr TURN_TO_EXIT =
            equal(new Expr.Binary(BinaryOp.ADD, Expr.Builtin.PID, TRUE), Expr.Builtin.PROCESS_COUNT);

    private enum Sharing {
        GLOBAL,
        CELL,
        BUFFER,
        BUFFER_TEST,
        RENDEZVOUS,
        REMOTE,
        LOCATION,
        CENSUS,
        TIMEOUT,
        FAILURE
    }

    private final Luck luck;
    private final List<Sharing> sharing;
    private final Variable global = new Variable("g", List.of(), DIGIT, 0);
    private final Variable cells = new Variable("a", List.of(3, 2), DIGIT, 0);
    private final List<Channel> channels = new ArrayList<>();
    private final List<List<Variable>> locals = new ArrayList<>();
    private int edges;

    private LoosePrograms(long seed) {
        this.luck = new Luck(seed);
        this.sharing = luck.some(List.of(Sharing.values()), 1 + luck.below(2));
        for (int id = 0; id < 3; id++) {
            channels.add(new Channel("c" + id, id == 2 ? 0 : 1 + luck.below(2), List.of(DIGIT)));
        }
        for (int type = luck.oneIn(4) ? 3 : 2; type > 0; type--) {
            locals.add(List.of(
                    new Variable("x", List.of(), DIGIT, luck.below(2)), new Variable("y", List.of(), DIGIT, 0)));
        }
    }

    static Subject of(long seed) {
        LoosePrograms maker = new LoosePrograms(seed);
        Program program = maker.program();
        Expr p = maker.atom();
        Expr q = maker.atom();
        return new Subject(new ProgramModel(program), p, q, program.types() + "\np: " + p + "\nq: " + q);
    }

    private Program program() {
        List<ProcessType> types = new ArrayList<>();
        List<Effect> setup = new ArrayList<>();
        for (int type = 0; type < locals.size(); type++) {
            types.add(new ProcessType("P" + type, locals.get(type), locations(type)));
            setup.add(new Effect.Spawn(luck.oneIn(6) ? 0 : type, List.of()));
        }
        return new Program(List.of(global, cells), channels, types, setup, List.of(), null);
    }

    private List<Location> locations(int type) {
        int count = 2 + luck.below(3);
        List<Location> locations = new ArrayList<>();
        for (int at = 0; at < count; at++) {
            List<Edge> options = new ArrayList<>();
            for (int i = luck.oneIn(3) ? 2 : 1; i > 0; i--) {
                options.add(edge(type, luck.oneIn(5) ? luck.below(count + 1) : at + 1, at, options.size()));
            }
            locations.add(new Location(options, luck.oneIn(3)));
        }
        locations.add(new Location(luck.oneIn(2) ? waysOut(type, count) : List.of(), true));
        return locations;
    }

    /** An exit, which may have a condition of its own, and a step beside it. */
    private List<Edge> waysOut(int type, int end) {
        Expr guard = luck.oneIn(4)
                ? new Expr.Binary(BinaryOp.AND, Expr.not(equal(read(luck.pick(sharing)), digit())), TURN_TO_EXIT)
                : TURN_TO_EXIT;
        Edge exit = new Edge(guard, List.of(new Effect.Exit()), end, "exit", null);
        return luck.oneIn(4) ? List.of(exit, edge(type, luck.oneIn(2) ? end : luck.below(end), end, 1)) : List.of(exit);
    }

    private Edge edge(int type, int target, int source, int position) {
        Expr.Read own = Expr.read(luck.pick(locals.get(type)));
        Expr value = luck.oneIn(2)
                ? digit()
                : new Expr.Binary(BinaryOp.ADD, Expr.read(luck.pick(locals.get(type))), digit());
        Expr guard = luck.oneIn(5) ? Expr.not(equal(own, digit())) : TRUE;
        Transfer transfer = null;
        Effect effect = luck.oneIn(5)
                ? new Effect.Assert(Expr.not(equal(own, digit())), Fault.Kind.ASSERTION, "fails")
                : new Effect.Assign(own, value);
        if (luck.below(5) < 2) {
            Sharing kind = luck.pick(sharing);
            if (kind == Sharing.BUFFER
                    || kind == Sharing.RENDEZVOUS
                    || (kind == Sharing.BUFFER_TEST && !luck.oneIn(3))) {
                boolean sends = luck.oneIn(2);
                transfer = transfer(kind == Sharing.RENDEZVOUS ? 2 : (type + (sends ? 1 : 0)) % 2, sends, value);
                effect = new Effect.Assign(own, sends ? value : new Expr.MessageField(0));
            } else if (luck.oneIn(2)) {
                effect = write(kind, value);
            } else if (luck.oneIn(2)) {
                effect = new Effect.Assign(own, read(kind));
            } else {
                guard = Expr.not(equal(read(kind), digit()));
            }
        }
        Edge.Continuation continuation = target <= source || !luck.oneIn(4)
                ? Edge.Continuation.YIELD
                : luck.oneIn(8) ? Edge.Continuation.INDIVISIBLE : Edge.Continuation.ATOMIC;
        List<Integer> yieldsTo = position > 0 && luck.oneIn(2) ? List.of(0) : List.of();
        return new Edge(guard, transfer, List.of(effect), target, continuation, yieldsTo, "e" + edges++, null);
    }

    private Transfer transfer(int channel, boolean sends, Expr value) {
        Expr id = new Expr.ChannelId(channels.get(channel));
        return sends
                ? new Transfer.Send(id, List.of(value), luck.oneIn(8))
                : new Transfer.Receive(
                        id,
                        List.of(luck.oneIn(4) ? Optional.of(digit()) : Optional.empty()),
                        luck.oneIn(5),
                        luck.oneIn(8));
    }

    private Effect write(Sharing kind, Expr value) {
        return switch (kind) {
            case CELL -> new Effect.Assign(new Expr.Read(cells, List.of(Expr.Builtin.PID, bit(value))), TRUE);
            case REMOTE -> new Effect.AssignRemote(remote(), value);
            case FAILURE ->
                luck.oneIn(2)
                        ? new Effect.Require(Expr.not(equal(Expr.read(global), TRUE)), "is 1")
                        : new Effect.Assign(Expr.read(global), value);
            default -> new Effect.Assign(Expr.read(global), value);
        };
    }

    private Expr read(Sharing kind) {
        Expr channel = new Expr.ChannelId(channels.get(luck.below(2)));
        return switch (kind) {
            case CELL -> new Expr.Read(cells, List.of(digit(), bit(digit())));
            case BUFFER_TEST -> luck.oneIn(2) ? new Expr.Length(channel) : new Expr.IsFull(channel);
            case REMOTE -> remote();
            case LOCATION -> new Expr.AnyAt(luck.below(locals.size()), List.of(luck.below(3)));
            case CENSUS -> luck.oneIn(2) ? Expr.Builtin.PROCESS_COUNT : new Expr.FirstPid(1);
            case TIMEOUT -> Expr.Builtin.TIMEOUT;
            default -> Expr.read(global);
        };
    }

    private Expr atom() {
        Sharing kind = luck.pick(luck.oneIn(2) ? sharing : List.of(Sharing.values()));
        return luck.oneIn(3) || kind == Sharing.TIMEOUT ? TRUE : equal(read(kind), digit());
    }

    private Expr.Remote remote() {
        int pid = luck.below(locals.size());
        return new Expr.Remote(Expr.constant(pid), Expr.read(locals.get(pid).get(0)));
    }

    private Expr digit() {
        return Expr.constant(luck.below(3));
    }

    private static Expr bit(Expr value) {
        return new Expr.Binary(BinaryOp.BIT_AND, value, TRUE);
    }

    private static Expr equal(Expr left, Expr right) {
        return new Expr.Binary(BinaryOp.EQUAL, left, right);
    }
}
