package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Transfer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Compiles one process's part in rendezvous. A sender puts its message in the cursor and asks each process that has a
 * receive for that channel. Where the channel is known now, it asks code that knows only that channel's receives.
 */
final class RendezvousCompiler {
    static final long ANY_CHANNEL = -1;

    private final Assembler assembler;
    private final ProcessCompiler process;
    private final ExprCompiler exprs;
    private final Scope scope;
    private final List<ProcessCompiler> all;
    private final Map<Long, Assembler.Routine> acceptors = new HashMap<>();
    private final Map<Long, Assembler.Routine> receivers = new HashMap<>();
    private final Map<Long, Boolean> listens = new HashMap<>();

    RendezvousCompiler(Assembler assembler, ProcessCompiler process, ExprCompiler exprs, List<ProcessCompiler> all) {
        this.assembler = assembler;
        this.process = process;
        this.exprs = exprs;
        this.scope = exprs.scope;
        this.all = all;
    }

    /** Whether an edge does nothing, and cannot fail, when its own process is asked to move. */
    boolean onlyWaitsForSender(Edge edge) {
        if (!(edge.transfer() instanceof Transfer.Receive receive)) {
            return false;
        }
        PackedChannel channel = scope.constantChannel(receive.channel());
        return channel != null
                && channel.isRendezvous()
                && scope.isAlwaysTrue(edge.guard())
                && edge.yieldsTo().isEmpty()
                && scope.layout.interpreter.program().priority() == null;
    }

    /** Adds a successor for each receiver of a ready send. */
    void send(Code code, Edge edge, ChannelAccess channel) {
        long id = offer(code, edge, channel);
        if (edge.continuation() == Edge.Continuation.INDIVISIBLE) {
            code.bailOut();
            return;
        }
        List<Consumer<Code>> meetings = new ArrayList<>();
        for (RendezvousCompiler receiver : listeners(id)) {
            meetings.add(inner -> meet(inner, edge, receiver, id));
        }
        Flow.all(code, meetings);
        withdraw(code);
    }

    /** Jumps to {@code nobody} unless some process would receive from a ready send. */
    void testReceiver(Code code, Edge edge, ChannelAccess channel, Label nobody) {
        long id = offer(code, edge, channel);
        List<Flow.Test> tests = new ArrayList<>();
        for (RendezvousCompiler receiver : listeners(id)) {
            tests.add((inner, otherwise) -> inner.call(receiver.accepts(id)).jump(Opcodes.IFEQ, otherwise));
        }
        Label somebody = new Label();
        Flow.any(code, tests, somebody);
        withdraw(code).jump(Opcodes.GOTO, nobody).mark(somebody);
        withdraw(code);
    }

    /** A method that says whether this process would receive the message on offer. */
    Assembler.Routine accepts(long id) {
        return acceptors.computeIfAbsent(
                id,
                unused ->
                        process.byLocation("accepts", Assembler.Returns.BOOLEAN, process.restingLocations(), edges -> {
                            List<Flow.Test> tests = acceptTests(edges, id);
                            return tests.isEmpty() ? null : Flow.anyOf(assembler, "accepts", tests);
                        }));
    }

    private long offer(Code code, Edge edge, ChannelAccess channel) {
        Transfer.Send send = (Transfer.Send) Objects.requireNonNull(edge.transfer());
        channel.compose(code, send, edge);
        exprs.value(code.pushThis(), send.channel());
        code.pushInt(send.values().size()).call(CompiledCursor.class, "makeOffer");
        return scope.constant(send.channel()).orElse(ANY_CHANNEL);
    }

    private static Code withdraw(Code code) {
        return code.pushThis().call(CompiledCursor.class, "withdrawOffer");
    }

    private void meet(Code code, Edge edge, RendezvousCompiler receiver, long id) {
        Label done = new Label();
        code.call(receiver.accepts(id)).jump(Opcodes.IFEQ, done);
        if (scope.layout.interpreter.program().priority() != null) {
            code.pushThis()
                    .pushInt(receiver.process.number())
                    .pushInt(process.number())
                    .pushState();
            code.call(CompiledCursor.class, "isOutrankedAsReceiver").jump(Opcodes.IFNE, done);
        }
        code.pushThis().pushInt(process.actor(edge)).pushState().call(CompiledCursor.class, "copyToHalfway");
        process.count(code, List.of(edge));
        process.effects().complete(code.getField("halfway").pushInt(0).onPoppedState(), List.of(edge));
        code.call(receiver.receives(id)).mark(done);
    }

    /** A method that adds a successor, from the halfway state, for each receive that takes the message on offer. */
    private Assembler.Routine receives(long id) {
        return receivers.computeIfAbsent(
                id,
                unused ->
                        process.byLocation("receives", Assembler.Returns.NOTHING, process.restingLocations(), edges -> {
                            List<Consumer<Code>> attempts = new ArrayList<>();
                            for (Edge edge : edges) {
                                if (mayReceive(edge, id)) {
                                    attempts.add(code -> receive(code, edge, edges, id));
                                }
                            }
                            return attempts.isEmpty()
                                    ? null
                                    : assembler.routine(
                                            "receives", Assembler.Returns.NOTHING, code -> Flow.all(code, attempts));
                        }));
    }

    private void receive(Code code, Edge edge, List<Edge> siblings, long id) {
        Label done = new Label();
        List<Edge> rivals = new ArrayList<>();
        for (int index : edge.yieldsTo()) {
            rivals.add(siblings.get(index));
        }
        Flow.any(code, acceptTests(rivals, id), done);
        testAccepts(code, edge, id, done);
        code.pushThis().pushInt(receiveOf(edge).pattern().size()).call(CompiledCursor.class, "requireOfferedFields");
        Code successor =
                process.beginFromPopped(code.pushThis().getField("halfway").pushInt(0), "beginReceiving", edge);
        process.finish(successor, edge);
        code.mark(done);
    }

    private List<Flow.Test> acceptTests(List<Edge> edges, long id) {
        List<Flow.Test> tests = new ArrayList<>();
        for (Edge edge : edges) {
            if (mayReceive(edge, id)) {
                tests.add((code, otherwise) -> testAccepts(code, edge, id, otherwise));
            }
        }
        return tests;
    }

    private void testAccepts(Code code, Edge edge, long id, Label otherwise) {
        Transfer.Receive receive = receiveOf(edge);
        if (id == ANY_CHANNEL || scope.constant(receive.channel()).isEmpty()) {
            exprs.value(code, receive.channel());
            code.getField("offeredChannel").op(Opcodes.LCMP).jump(Opcodes.IFNE, otherwise);
        }
        exprs.jumpIf(code, edge.guard(), false, otherwise);
        for (int field = 0; field < receive.pattern().size(); field++) {
            Optional<Expr> wanted = receive.pattern().get(field);
            if (wanted.isPresent()) {
                exprs.value(code.pushThis().pushInt(field).call(CompiledCursor.class, "offered"), wanted.get());
                code.op(Opcodes.LCMP).jump(Opcodes.IFNE, otherwise);
            }
        }
    }

    /** The other processes that have a receive for this channel, youngest first. */
    private List<RendezvousCompiler> listeners(long id) {
        List<RendezvousCompiler> listeners = new ArrayList<>();
        for (int i = all.size() - 1; i >= 0; i--) {
            RendezvousCompiler other = all.get(i).rendezvous();
            if (other.scope.self.owner.pid() != scope.self.owner.pid()
                    && other.listens.computeIfAbsent(id, other::listensOn)) {
                listeners.add(other);
            }
        }
        return listeners;
    }

    private boolean listensOn(long id) {
        for (Location location : process.locations()) {
            for (Edge edge : location.edges()) {
                if (mayReceive(edge, id)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean mayReceive(Edge edge, long id) {
        if (!(edge.transfer() instanceof Transfer.Receive receive)) {
            return false;
        }
        PackedChannel known = scope.constantChannel(receive.channel());
        return (known == null || known.isRendezvous())
                && (id == ANY_CHANNEL || scope.constant(receive.channel()).orElse(id) == id);
    }

    private static Transfer.Receive receiveOf(Edge edge) {
        return (Transfer.Receive) Objects.requireNonNull(edge.transfer());
    }
}
