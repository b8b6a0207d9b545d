package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** The bytecode for one use of a channel, which is either known now or has been looked up into a local. */
final class ChannelAccess {
    private final ExprCompiler exprs;
    private final @Nullable PackedChannel known;
    private final int local;

    private ChannelAccess(ExprCompiler exprs, @Nullable PackedChannel known, int local) {
        this.exprs = exprs;
        this.known = known;
        this.local = local;
    }

    static ChannelAccess of(ExprCompiler exprs, Code code, Expr id) {
        PackedChannel known = exprs.scope.constantChannel(id);
        if (known != null) {
            return new ChannelAccess(exprs, known, -1);
        }
        exprs.value(code.getField("directory"), id);
        code.pushState().call(Directory.class, "channel");
        return new ChannelAccess(exprs, null, code.store(Opcodes.ASTORE));
    }

    boolean mayBeRendezvous() {
        return known == null ? exprs.scope.directory.hasRendezvous() : known.isRendezvous();
    }

    boolean mayBeBuffered() {
        return known == null || !known.isRendezvous();
    }

    Code pushIsRendezvous(Code code) {
        return push(code).call(PackedChannel.class, "isRendezvous");
    }

    Code pushLength(Code code) {
        if (known == null) {
            return push(code).pushState().call(PackedChannel.class, "length");
        }
        FieldAccess.read(code, known.region.field(known.channel.length()), 0);
        return code.op(Opcodes.L2I);
    }

    Code pushIsFull(Code code) {
        return push(code).pushState().call(PackedChannel.class, "isFull");
    }

    void jumpIfFull(Code code, Label full) {
        if (known == null) {
            pushIsFull(code).jump(Opcodes.IFNE, full);
        } else if (!known.isRendezvous()) {
            pushLength(code).pushInt(known.channel.capacity()).jump(Opcodes.IF_ICMPEQ, full);
        }
    }

    void poll(Code code, Transfer.Receive receive, Label absent) {
        if (mayBeRendezvous()) {
            push(code).pushState().call(PackedChannel.class, "pollableLength").op(Opcodes.POP);
        }
        find(code, receive, absent);
    }

    /** Looks for the message that a receive would take, and returns the local that then holds its slot. */
    int find(Code code, Transfer.Receive receive, Label absent) {
        int slot = code.pushInt(0).store(Opcodes.ISTORE);
        Label again = new Label();
        Label mismatch = receive.anywhere() ? new Label() : absent;
        pushLength(code.mark(again).load(Opcodes.ILOAD, slot)).jump(Opcodes.IF_ICMPGE, absent);
        for (int field = 0; field < receive.pattern().size(); field++) {
            Optional<Expr> wanted = receive.pattern().get(field);
            if (wanted.isPresent()) {
                peek(code, receive, slot, field);
                exprs.value(code, wanted.get());
                code.op(Opcodes.LCMP).jump(Opcodes.IFNE, mismatch);
            }
        }
        if (receive.anywhere()) {
            Label found = new Label();
            code.jump(Opcodes.GOTO, found).mark(mismatch).increment(slot);
            code.jump(Opcodes.GOTO, again).mark(found);
        }
        return slot;
    }

    /** Evaluates a send's values into the cursor's message. */
    void compose(Code code, Transfer.Send send, Edge edge) {
        exprs.fill(code, "message", send.values());
        narrow(code, send, edge);
    }

    /** Composes a send's message, and puts it into the buffer. */
    void add(Code code, Transfer.Send send, Edge edge) {
        if (!send.sorted()) {
            compose(code, send, edge);
            push(code).pushState().getField("message").call(PackedChannel.class, "append");
            return;
        }
        exprs.fill(code, "message", send.values());
        push(code).pushState().getField("message").pushInt(send.values().size());
        int slot = code.call(PackedChannel.class, "sortedSlot").store(Opcodes.ISTORE);
        narrow(code, send, edge);
        push(code).pushState().load(Opcodes.ILOAD, slot).getField("message").call(PackedChannel.class, "insert");
    }

    private void narrow(Code code, Transfer.Send send, Edge edge) {
        if (!alwaysFits(send)) {
            push(code.pushThis()).pushInt(send.values().size()).pushInt(code.assembler.constant(edge));
            code.call(CompiledCursor.class, "narrowMessage");
        }
    }

    /** Copies the message in a slot into the cursor's, and takes it out unless the receive keeps it. */
    void take(Code code, Transfer.Receive receive, int slot) {
        int fields = receive.pattern().size();
        code.assembler.needList(fields);
        push(code).pushState().load(Opcodes.ILOAD, slot).getField("message").pushInt(fields);
        code.call(PackedChannel.class, receive.keep() ? "copyLeading" : "copy");
        if (!receive.keep()) {
            push(code).pushState().load(Opcodes.ILOAD, slot).call(PackedChannel.class, "remove");
        }
    }

    private void peek(Code code, Transfer.Receive receive, int slot, int field) {
        if (known != null
                && !known.isRendezvous()
                && !receive.anywhere()
                && field < known.channel.fields().size()) {
            FieldAccess.read(code, known.region.field(known.channel.fields().get(field)), 0);
        } else {
            push(code).pushState().load(Opcodes.ILOAD, slot).pushInt(field).call(PackedChannel.class, "peek");
        }
    }

    private boolean alwaysFits(Transfer.Send send) {
        if (known == null || send.values().size() != known.channel.fields().size()) {
            return false;
        }
        for (int i = 0; i < send.values().size(); i++) {
            Variable field = known.channel.fields().get(i);
            Field packed = known.region.field(field);
            long min = known.isRendezvous() ? field.domain().min() : packed.min;
            long max = known.isRendezvous() ? field.domain().max() : packed.max;
            if (!exprs.scope.staysWithin(send.values().get(i), min, max)) {
                return false;
            }
        }
        return true;
    }

    private Code push(Code code) {
        return known == null ? code.load(Opcodes.ALOAD, local) : code.pushConstant(known);
    }
}
