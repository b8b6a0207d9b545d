package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.space.Successors;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Compiles one process: for each question about it, a switch on its location with a method for each case. */
final class ProcessCompiler {
    private final Assembler assembler;
    private final int number;
    private final Scope scope;
    private final Chains chains;
    private final ProcessType type;
    private final ExprCompiler exprs;
    private final EffectCompiler effects;
    private final RendezvousCompiler rendezvous;

    /** Compiles the process at position {@code number} among {@code all}, which may be filled in later. */
    ProcessCompiler(Assembler assembler, int number, Scope scope, Chains chains, List<ProcessCompiler> all) {
        this.assembler = assembler;
        this.number = number;
        this.scope = scope;
        this.chains = chains;
        this.type = scope.layout.interpreter.type(scope.self.owner);
        this.exprs = new ExprCompiler(scope);
        this.effects = new EffectCompiler(exprs, all);
        this.rendezvous = new RendezvousCompiler(assembler, this, exprs, all);
    }

    int number() {
        return number;
    }

    Region region() {
        return scope.self;
    }

    EffectCompiler effects() {
        return effects;
    }

    RendezvousCompiler rendezvous() {
        return rendezvous;
    }

    /** Adds the successors that this process starts. */
    Assembler.Routine expand() {
        return byLocation("expand", Assembler.Returns.NOTHING, chains.resting(), edges -> {
            List<Consumer<Code>> attempts = Sieve.attempts(
                    scope,
                    edges.stream()
                            .filter(edge -> !rendezvous.onlyWaitsForSender(edge))
                            .toList(),
                    edge -> code -> attempt(code, edge, edges));
            return attempts.isEmpty()
                    ? null
                    : assembler.routine("at", Assembler.Returns.NOTHING, code -> {
                        if (scope.layout.interpreter.program().priority() != null) {
                            Label mayMove = new Label();
                            code.pushThis().pushInt(number).pushState().call(CompiledCursor.class, "isOutranked");
                            code.jump(Opcodes.IFEQ, mayMove).op(Opcodes.RETURN).mark(mayMove);
                        }
                        Flow.all(code, attempts);
                    });
        });
    }

    Assembler.Routine stepInside() {
        return anyEdge("inside", chains.inside(), edge -> (code, blocked) -> fireInPlace(code, edge, blocked));
    }

    Assembler.Routine hasReadyEdge() {
        BitSet everywhere = new BitSet();
        everywhere.set(0, type.locations().size());
        return anyEdge("ready", everywhere, edge -> (code, blocked) -> testReady(code, edge, blocked, false));
    }

    BitSet restingLocations() {
        return chains.resting();
    }

    /** A switch on the process's location, among those for which {@code body} gives a routine. */
    Assembler.Routine byLocation(
            String purpose,
            Assembler.Returns returns,
            BitSet locations,
            Function<List<Edge>, Assembler.@Nullable Routine> body) {
        return assembler.routine(purpose + type.name().replaceAll("\\W", ""), returns, code -> {
            TreeMap<Integer, Assembler.Routine> cases = new TreeMap<>();
            for (int at = locations.nextSetBit(0); at >= 0; at = locations.nextSetBit(at + 1)) {
                Assembler.Routine routine = body.apply(type.locations().get(at).edges());
                if (routine != null) {
                    cases.put(at + 1, routine);
                }
            }
            Flow.select(code, returns, this::pushControl, cases);
        });
    }

    List<Location> locations() {
        return type.locations();
    }

    int actor(Edge edge) {
        return scope.layout.interpreter.actor(scope.self.owner, edge);
    }

    /** Pops a state, and returns a view on a new successor that this method of the cursor starts as its copy. */
    Code beginFromPopped(Code code, String method, Edge edge) {
        code.pushInt(actor(edge))
                .call(CompiledCursor.class, method)
                .getField("out")
                .call(Successors.class, "words")
                .op(Opcodes.SWAP);
        return code.onPoppedState();
    }

    /** Does the rest of an edge on a successor, and sees to what must follow it. */
    void finish(Code successor, Edge edge) {
        List<Edge> chain = chains.from(edge);
        count(successor, chain);
        effects.complete(successor, chain);
        Edge.Continuation continuation = chain.get(chain.size() - 1).continuation();
        if (continuation == Edge.Continuation.ATOMIC) {
            successor.pushThis().pushInt(number).pushInt(chain.size()).call(CompiledCursor.class, "hold");
        } else if (continuation == Edge.Continuation.INDIVISIBLE) {
            successor.pushThis().pushInt(number).pushInt(chain.size()).pushState();
            successor.call(CompiledCursor.class, "finishIndivisible");
        }
    }

    void count(Code code, List<Edge> fired) {
        for (Edge edge : fired) {
            scope.layout
                    .interpreter
                    .statements()
                    .numberOf(edge)
                    .ifPresent(
                            statement -> code.getField("out").pushInt(statement).call(Successors.class, "fired"));
        }
    }

    private Assembler.Routine anyEdge(String purpose, BitSet locations, Function<Edge, Flow.Test> test) {
        return byLocation(purpose, Assembler.Returns.BOOLEAN, locations, edges -> {
            List<Flow.Test> tests = new ArrayList<>();
            for (Edge edge : edges) {
                tests.add(test.apply(edge));
            }
            return Flow.anyOf(assembler, purpose, tests);
        });
    }

    private void pushControl(Code code) {
        FieldAccess.read(code, scope.self.control, 0);
        code.op(Opcodes.L2I);
    }

    private void attempt(Code code, Edge edge, List<Edge> siblings) {
        Label done = new Label();
        List<Flow.Test> rivals = new ArrayList<>();
        for (int index : edge.yieldsTo()) {
            rivals.add((inner, blocked) -> testReady(inner, siblings.get(index), blocked, true));
        }
        Flow.any(code, rivals, done);
        whenReady(code, edge, done, channel -> rendezvous.send(code, edge, channel), transfer -> {
            Code successor = beginFromPopped(code.pushThis().pushState(), "begin", edge);
            transfer.accept(successor);
            finish(successor, edge);
        });
        code.mark(done);
    }

    private void fireInPlace(Code code, Edge edge, Label blocked) {
        whenReady(code, edge, blocked, channel -> code.bailOut(), transfer -> {
            transfer.accept(code);
            List<Edge> chain = chains.from(edge);
            count(code, chain);
            effects.complete(code, chain);
            code.pushThis()
                    .pushInt(CompiledCursor.codeOf(chain.get(chain.size() - 1).continuation()))
                    .putField("continuation");
            code.pushThis().pushInt(chain.size()).putField("edgesFired");
        });
    }

    private void testReady(Code code, Edge edge, Label blocked, boolean needsReceiver) {
        whenReady(
                code,
                edge,
                blocked,
                channel -> {
                    if (needsReceiver) {
                        rendezvous.testReceiver(code, edge, channel, blocked);
                    }
                },
                transfer -> {});
    }

    /**
     * Jumps to {@code blocked} unless the edge is ready, and else runs one of two continuations.
     *
     * @param asSender for a send on a rendezvous channel
     * @param alone for any other edge; it is given the code of the transfer, to place where it wants it
     */
    private void whenReady(
            Code code, Edge edge, Label blocked, Consumer<ChannelAccess> asSender, Consumer<Consumer<Code>> alone) {
        exprs.jumpIf(code, edge.guard(), false, blocked);
        Transfer transfer = edge.transfer();
        if (transfer == null) {
            alone.accept(target -> {});
            return;
        }
        ChannelAccess channel = ChannelAccess.of(exprs, code, transfer.channel());
        if (transfer instanceof Transfer.Receive receive) {
            int slot = channel.find(code, receive, blocked);
            alone.accept(target -> channel.take(target, receive, slot));
            return;
        }
        Transfer.Send send = (Transfer.Send) transfer;
        Label end = new Label();
        if (channel.mayBeRendezvous()) {
            Label buffered = new Label();
            if (channel.mayBeBuffered()) {
                channel.pushIsRendezvous(code).jump(Opcodes.IFEQ, buffered);
            }
            asSender.accept(channel);
            code.jump(Opcodes.GOTO, end).mark(buffered);
        }
        if (channel.mayBeBuffered()) {
            channel.jumpIfFull(code, blocked);
            alone.accept(target -> channel.add(target, send, edge));
        }
        code.mark(end);
    }
}
