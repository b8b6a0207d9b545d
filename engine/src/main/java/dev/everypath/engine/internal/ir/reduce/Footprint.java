package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Owner;
import java.util.BitSet;
import java.util.List;

/**
 * Collects the {@link Resources} that some code may read and write, as two bits for each. Too many cost reduction; too
 * few are unsound.
 */
final class Footprint {
    private static final int READ = 0;
    private static final int WRITE = 1;

    private final Resources resources;
    private final Identity identity;
    private final BitSet bits = new BitSet();

    Footprint(Resources resources, Identity identity) {
        this.resources = resources;
        this.identity = identity;
    }

    BitSet bits() {
        return bits;
    }

    /** The bits in the footprint of another that would make the order of the two matter. */
    BitSet clashes() {
        BitSet clashes = new BitSet();
        for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
            clashes.set(bit | WRITE);
            if ((bit & 1) == WRITE) {
                clashes.set(bit - WRITE + READ);
            }
        }
        return clashes;
    }

    void add(Uses uses) {
        for (Expr.Read read : uses.reads) {
            addCells(read, READ);
        }
        for (Expr.Read target : uses.writes) {
            addCells(target, WRITE);
        }
        for (Expr channel : uses.testedChannels) {
            addChannel(channel, Resources.Part.HEAD, READ);
            addChannel(channel, Resources.Part.TAIL, READ);
        }
        if (uses.countsProcesses || !uses.spawns.isEmpty()) {
            mark(Resources.PROCESSES, WRITE);
        }
        if (uses.exits) {
            addExit();
        }
    }

    /** What an edge does when it fires. */
    void add(Edge edge, Uses uses) {
        add(uses);
        if (edge.transfer() instanceof Transfer.Send send) {
            addChannel(send.channel(), Resources.Part.TAIL, WRITE);
            if (send.sorted()) {
                addChannel(send.channel(), Resources.Part.HEAD, WRITE);
            }
        } else if (edge.transfer() instanceof Transfer.Receive receive) {
            addChannel(receive.channel(), Resources.Part.HEAD, WRITE);
            if (receive.anywhere()) {
                addChannel(receive.channel(), Resources.Part.TAIL, READ);
            }
        }
    }

    /** What decides whether an edge has to wait, for one that {@link Alternatives} has. */
    void addReadiness(Edge edge, Uses uses) {
        if (edge.transfer() instanceof Transfer.Send send) {
            addChannel(send.channel(), Resources.Part.HEAD, READ);
            addChannel(send.channel(), Resources.Part.LISTENERS, WRITE);
        } else if (edge.transfer() instanceof Transfer.Receive receive) {
            addChannel(receive.channel(), Resources.Part.TAIL, READ);
        }
        if (uses.exits) {
            mark(Resources.PROCESSES, WRITE);
        }
    }

    /** What it does to others that a process comes to stand before these edges. */
    void addArrival(List<Edge> edges) {
        for (Edge edge : edges) {
            if (edge.transfer() instanceof Transfer.Receive receive) {
                addChannel(receive.channel(), Resources.Part.LISTENERS, READ);
            }
        }
    }

    /** The channels of a process that is not yet born have ids that no channel has until some exit frees them. */
    private void addExit() {
        mark(Resources.PROCESSES, READ);
        Owner owner = identity.owner;
        for (int own = 1; owner != null && own <= identity.code.type.channels().size(); own++) {
            markChannel(owner.channelsBefore() + own, Resources.Part.HEAD, WRITE);
            markChannel(owner.channelsBefore() + own, Resources.Part.TAIL, WRITE);
        }
    }

    /** Leading indices that are known narrow it down to a stretch of the array. */
    private void addCells(Expr.Read access, int mode) {
        Variable variable = access.variable();
        if (!resources.isShared(variable) || variable.cells() == 0) {
            return;
        }
        int first = 0;
        int count = variable.cells();
        for (int i = 0; i < access.indices().size(); i++) {
            long index = identity.valueOf(access.indices().get(i));
            int length = variable.dimensions().get(i);
            if (index == Identity.UNKNOWN && identity.leavesOut(access.indices().get(i))) {
                return;
            } else if (index < 0 || index >= length) {
                break;
            }
            count /= length;
            first += (int) index * count;
        }
        int last = resources.ofCell(variable, first + count - 1);
        for (int resource = resources.ofCell(variable, first); resource <= last; resource++) {
            mark(resource, mode);
        }
    }

    private void addChannel(Expr channel, Resources.Part part, int mode) {
        long id = identity.valueOf(channel);
        int[] choices = channel instanceof Expr.Read read ? identity.cellsOf(read.variable()) : null;
        if (id != Identity.UNKNOWN) {
            markChannel(id, part, mode);
        } else if (!identity.leavesOut(channel)) {
            for (int i = 0; i < (choices == null ? resources.lastChannel : choices.length); i++) {
                markChannel(choices == null ? i + 1 : choices[i], part, mode);
            }
        }
    }

    private void markChannel(long id, Resources.Part part, int mode) {
        if (id >= 1
                && id <= resources.lastChannel
                && (part != Resources.Part.LISTENERS || resources.mayBeRendezvous((int) id))) {
            mark(resources.ofChannel((int) id, part), mode);
        }
    }

    private void mark(int resource, int mode) {
        bits.set(2 * resource + mode);
    }
}
