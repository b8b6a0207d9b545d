package dev.everypath.engine.internal.ir;

import dev.everypath.engine.internal.space.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Small random programs that use every construct of the IR, and that sometimes fail. */
public final class RandomPrograms {
    private static final List<Domain> DOMAINS = List.of(
            new Domain(0, 1, true, Notation.NUMBER),
            new Domain(0, 3, true, Notation.NUMBER),
            new Domain(-2, 1, true, Notation.NUMBER),
            new Domain(0, 255, true, Notation.NUMBER),
            new Domain(Short.MIN_VALUE, Short.MAX_VALUE, true, Notation.NUMBER),
            new Domain(Integer.MIN_VALUE, Integer.MAX_VALUE, true, Notation.NUMBER),
            Domain.of(-1000, 1000));

    private final Random random;
    private final List<Variable> globals = new ArrayList<>();
    private final List<Channel> globalChannels = new ArrayList<>();
    private final Variable handle = new Variable("handle", List.of(), new Domain(0, 255, true, Notation.CHANNEL), 1);
    private final List<List<Variable>> locals = new ArrayList<>();
    private final @Nullable Variable priority;
    private final int fields;
    private final int typeCount;
    private final int transferRarity;
    private List<Variable> visible = globals;
    private List<Channel> channels = globalChannels;
    private int names;

    public RandomPrograms(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        fields = 1 + random.nextInt(2);
        typeCount = 1 + random.nextInt(3);
        transferRarity = 1 + random.nextInt(4);
        priority = random.nextInt(6) == 0 ? new Variable("priority", List.of(), DOMAINS.get(1), 1) : null;
        for (int i = 0; i < 3; i++) {
            globals.add(variable());
            globalChannels.add(channel());
        }
        for (int type = 0; type < typeCount; type++) {
            List<Variable> own =
                    new ArrayList<>(List.of(new Variable("parameter", List.of(), pick(DOMAINS), 0), variable()));
            if (priority != null) {
                own.add(priority);
            }
            locals.add(own);
        }
    }

    public Program program() {
        List<ProcessType> types = new ArrayList<>();
        for (int type = 0; type < typeCount; type++) {
            types.add(type(type));
        }
        visible = globals;
        channels = globalChannels;
        List<Effect> setup = new ArrayList<>();
        for (int i = 2 + random.nextInt(2); i > 0; i--) {
            setup.add(new Effect.Spawn(random.nextInt(typeCount), List.of(Expr.constant(random.nextInt(2)))));
        }
        List<Variable> all = new ArrayList<>(globals);
        all.add(handle);
        return new Program(all, globalChannels, types, setup, oneIn(6) ? List.of(globals.get(0)) : List.of(), priority);
    }

    /** An expression over the globals. */
    public Expr atom() {
        return expr(3);
    }

    private ProcessType type(int type) {
        List<Variable> own = locals.get(type);
        List<Channel> ownChannels = oneIn(3) ? List.of(channel()) : List.of();
        visible = new ArrayList<>(globals);
        visible.addAll(own);
        channels = new ArrayList<>(globalChannels);
        channels.addAll(ownChannels);
        int count = 2 + random.nextInt(5);
        List<Location> locations = new ArrayList<>();
        for (int at = 0; at < count; at++) {
            List<Edge> edges = new ArrayList<>();
            int edgeCount = 1 + random.nextInt(3);
            while (edges.size() < edgeCount) {
                edges.add(edge(at, count, edges.size()));
            }
            locations.add(new Location(edges, random.nextBoolean()));
        }
        List<Effect> setup = oneIn(2) ? List.of(new Effect.Assign(cell(own.get(1), 0), expr(1))) : List.of();
        return new ProcessType(
                "P" + type, List.of(Expr.read(own.get(0))), own, ownChannels, setup, locations, null, null);
    }

    private Edge edge(int at, int locations, int position) {
        String text = "edge" + names++;
        if (oneIn(14)) {
            Expr youngest = new Expr.Binary(
                    BinaryOp.EQUAL,
                    new Expr.Binary(BinaryOp.ADD, Expr.Builtin.PID, Expr.constant(1)),
                    Expr.Builtin.PROCESS_COUNT);
            return new Edge(youngest, List.of(new Effect.Exit()), at, text, null);
        }
        Transfer transfer = oneIn(transferRarity) ? transfer() : null;
        List<Effect> effects = new ArrayList<>();
        if (transfer != null && random.nextBoolean()) {
            effects.add(new Effect.Assign(cell(pick(visible), 1), new Expr.MessageField(0)));
        }
        for (int i = random.nextInt(3); i > 0; i--) {
            effects.add(effect());
        }
        int target = random.nextInt(locations);
        Edge.Continuation continuation = Edge.Continuation.YIELD;
        if (target > at || oneIn(40)) {
            continuation =
                    oneIn(3) ? Edge.Continuation.ATOMIC : oneIn(5) ? Edge.Continuation.INDIVISIBLE : continuation;
        }
        Expr guard = oneIn(3) ? expr(2) : oneIn(12) ? Expr.Builtin.TIMEOUT : Expr.constant(1);
        List<Integer> yieldsTo = position > 0 && oneIn(3) ? List.of(random.nextInt(position)) : List.of();
        return new Edge(guard, transfer, effects, target, continuation, yieldsTo, text, null);
    }

    private Effect effect() {
        return switch (random.nextInt(40)) {
            case 0, 1 -> new Effect.Assert(expr(2), oneIn(3) ? Fault.Kind.TRACE : Fault.Kind.ASSERTION, "failed");
            case 2 ->
                new Effect.Print(List.of(expr(2)), new PrintFormat("%d", List.of(new Notation.Named(0, List.of()))));
            case 3 -> new Effect.Require(new Expr.Binary(BinaryOp.NOT_EQUAL, expr(2), Expr.constant(77)), "is 77");
            case 4, 5 -> new Effect.Assign(Expr.read(handle), new Expr.ChannelId(pick(channels)));
            case 6, 7 -> new Effect.AssignRemote(remote(1), expr(1));
            case 8 -> new Effect.Spawn(random.nextInt(typeCount), List.of(expr(1)));
            default -> new Effect.Assign(cell(pick(visible), 1), expr(2));
        };
    }

    private Transfer transfer() {
        if (random.nextBoolean()) {
            return receive(channelId(), 1);
        }
        List<Expr> values = new ArrayList<>();
        for (int i = oneIn(100) ? fields + 1 : fields; i > 0; i--) {
            values.add(expr(random.nextInt(2)));
        }
        return new Transfer.Send(channelId(), values, oneIn(4));
    }

    private Transfer.Receive receive(Expr channel, int depth) {
        List<Optional<Expr>> pattern = new ArrayList<>();
        for (int i = oneIn(100) ? fields + 1 : fields; i > 0; i--) {
            pattern.add(oneIn(3) ? Optional.of(expr(depth - 1)) : Optional.empty());
        }
        return new Transfer.Receive(channel, pattern, oneIn(3), oneIn(5));
    }

    private Expr channelId() {
        return oneIn(4) ? Expr.read(handle) : new Expr.ChannelId(oneIn(2) ? channels.get(0) : pick(channels));
    }

    private Expr expr(int depth) {
        if (depth <= 0) {
            return oneIn(2) ? Expr.constant(random.nextInt(5) - 1) : cell(pick(visible), 0);
        }
        return switch (random.nextInt(24)) {
            case 0, 1 -> new Expr.Unary(pick(List.of(UnaryOp.values())), expr(depth - 1));
            case 2 -> new Expr.Conditional(expr(depth - 1), expr(depth - 1), expr(depth - 1));
            case 3 -> pick(List.of(Expr.Builtin.values()));
            case 4 -> oneIn(2) ? new Expr.Length(channelId()) : new Expr.IsFull(channelId());
            case 5 -> poll(depth);
            case 6 -> remote(depth - 1);
            case 7 -> new Expr.ProcessFact(pick(List.of(Expr.ProcessFact.Kind.values())), expr(depth - 1));
            case 8 -> {
                int type = random.nextInt(2 * typeCount);
                yield type < typeCount ? new Expr.FirstPid(type) : new Expr.AnyAt(type - typeCount, List.of(0, 2));
            }
            case 9, 10, 11 -> cell(pick(visible), depth);
            default -> binary(depth);
        };
    }

    private Expr poll(int depth) {
        Channel channel = pick(channels);
        return channel.isRendezvous() && !oneIn(20)
                ? expr(0)
                : new Expr.Poll(receive(new Expr.ChannelId(channel), depth));
    }

    private Expr binary(int depth) {
        BinaryOp op = pick(List.of(BinaryOp.values()));
        Expr right = expr(depth - 1);
        if ((op == BinaryOp.DIVIDE || op == BinaryOp.REMAINDER) && !oneIn(20)) {
            right = new Expr.Binary(BinaryOp.BIT_OR, right, Expr.constant(1));
        }
        return new Expr.Binary(op, expr(depth - 1), right);
    }

    private Expr.Remote remote(int depth) {
        return new Expr.Remote(expr(depth), cell(pick(pick(locals)), 0));
    }

    private Expr.Read cell(Variable variable, int depth) {
        List<Expr> indices = new ArrayList<>();
        for (int length : variable.dimensions()) {
            if (depth == 0) {
                indices.add(Expr.constant(random.nextInt(length)));
            } else {
                Expr positive = new Expr.Binary(BinaryOp.BIT_AND, expr(depth - 1), Expr.constant(63));
                indices.add(
                        oneIn(40) ? positive : new Expr.Binary(BinaryOp.REMAINDER, positive, Expr.constant(length)));
            }
        }
        return new Expr.Read(variable, indices);
    }

    private Variable variable() {
        List<Integer> dimensions = pick(List.of(List.of(), List.of(), List.of(3), List.of(2, 3), List.of(25)));
        return new Variable("v" + names++, dimensions, pick(DOMAINS), random.nextInt(2));
    }

    private Channel channel() {
        List<Domain> domains = new ArrayList<>();
        for (int i = 0; i < fields; i++) {
            domains.add(pick(DOMAINS));
        }
        return new Channel("c" + names++, pick(List.of(0, 0, 0, 1, 2, 5, 40)), domains);
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
