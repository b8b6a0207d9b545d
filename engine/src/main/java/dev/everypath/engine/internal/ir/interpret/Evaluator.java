package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Origin;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Evaluates expressions as one process, or the program, sees them. A failure is a {@link ModelFault}. */
final class Evaluator {
    private final Machine machine;
    private final Owner self;
    private final boolean timeout;
    private final int asking;
    private int[] message = {};

    Evaluator(Machine machine, Owner self, boolean timeout) {
        this(machine, self, timeout, 0);
    }

    private Evaluator(Machine machine, Owner self, boolean timeout, int asking) {
        this.machine = machine;
        this.self = self;
        this.timeout = timeout;
        this.asking = asking;
    }

    /** Sets the message that {@link Expr.MessageField} reads. */
    void carry(int[] transferred) {
        this.message = transferred;
    }

    boolean isTrue(Expr condition) {
        return value(condition) != 0;
    }

    long value(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return constant.value();
        } else if (expr instanceof Expr.Read read) {
            return machine.read(ownerOf(read.variable()), read.variable(), cell(read));
        } else if (expr instanceof Expr.Binary binary) {
            return binary(binary);
        } else if (expr instanceof Expr.Unary unary) {
            return unary.op().apply(value(unary.operand()));
        } else if (expr instanceof Expr.Conditional choice) {
            return value(isTrue(choice.condition()) ? choice.then() : choice.otherwise());
        } else if (expr instanceof Expr.Builtin builtin) {
            return switch (builtin) {
                case PID -> self.pid();
                case PROCESS_COUNT -> machine.processCount();
                case INQUIRIES -> asking;
                case TIMEOUT -> truth(timeout);
            };
        } else if (expr instanceof Expr.ChannelId id) {
            Owner owner = ownerOf(id.channel().length());
            return owner.channelsBefore()
                    + machine.interpreter().shape(owner).channels().indexOf(id.channel())
                    + 1L;
        } else if (expr instanceof Expr.Length length) {
            return machine.channel(value(length.channel())).length();
        } else if (expr instanceof Expr.IsFull full) {
            return truth(machine.channel(value(full.channel())).isFull());
        } else if (expr instanceof Expr.Poll poll) {
            return truth(poll(poll.receive()));
        } else if (expr instanceof Expr.MessageField field) {
            return message[field.index()];
        } else if (expr instanceof Expr.Remote remote) {
            return remote(remote);
        } else if (expr instanceof Expr.ProcessFact fact) {
            return fact(fact);
        } else if (expr instanceof Expr.AnyAt any) {
            return truth(machine.state().processes().stream()
                    .anyMatch(process -> process.owner().type() == any.type()
                            && any.locations().contains(process.location())));
        }
        return firstPid(((Expr.FirstPid) expr).type());
    }

    Owner ownerOf(Variable variable) {
        return machine.holds(self, variable) ? self : Owner.PROGRAM;
    }

    int cell(Expr.Read read) {
        List<Integer> dimensions = read.variable().dimensions();
        int cell = 0;
        for (int i = 0; i < dimensions.size(); i++) {
            long index = value(read.indices().get(i));
            int length = dimensions.get(i);
            if (index < 0 || index >= length) {
                throw new ModelFault(
                        "index " + index + " is outside " + read.variable() + "[0.." + (length - 1) + "]", null);
            }
            cell = cell * length + (int) index;
        }
        return cell;
    }

    /** Whether an edge could fire if it yielded to none. It takes no receiver for a rendezvous send to be ready. */
    boolean isReady(Edge edge) {
        if (!isTrue(edge.guard())) {
            return false;
        }
        Transfer transfer = edge.transfer();
        if (transfer == null) {
            return true;
        }
        Queue queue = machine.channel(value(transfer.channel()));
        return transfer instanceof Transfer.Receive receive ? slotFor(receive, queue) >= 0 : !queue.isFull();
    }

    boolean hasReadyEdge() {
        for (Edge edge : machine.edges(self)) {
            if (isReady(edge)) {
                return true;
            }
        }
        return false;
    }

    /** The slot of the message that a receive would take, or -1. */
    int slotFor(Transfer.Receive receive, Queue queue) {
        int candidates = receive.anywhere() ? queue.length() : Math.min(1, queue.length());
        for (int slot = 0; slot < candidates; slot++) {
            if (matches(receive, queue, queue.message(slot))) {
                return slot;
            }
        }
        return -1;
    }

    boolean matches(Transfer.Receive receive, Queue queue, int[] candidate) {
        for (int field = 0; field < receive.pattern().size(); field++) {
            Optional<Expr> wanted = receive.pattern().get(field);
            if (wanted.isPresent()) {
                if (field >= candidate.length) {
                    queue.requireFieldCount(receive.pattern().size());
                }
                if (candidate[field] != value(wanted.get())) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The message of a send, with each value as its field holds it. */
    int[] compose(Transfer.Send send, Queue queue, @Nullable Origin origin) {
        queue.requireFieldCount(send.values().size());
        int[] composed = new int[send.values().size()];
        for (int field = 0; field < composed.length; field++) {
            long value = value(send.values().get(field));
            composed[field] = machine.narrow(queue.channel().fields().get(field), value, origin);
        }
        return composed;
    }

    private long binary(Expr.Binary binary) {
        BinaryOp op = binary.op();
        long left = value(binary.left());
        if ((op == BinaryOp.AND && left == 0) || (op == BinaryOp.OR && left != 0)) {
            return truth(left != 0);
        }
        long right = value(binary.right());
        if (right == 0 && (op == BinaryOp.DIVIDE || op == BinaryOp.REMAINDER)) {
            throw new ModelFault("division by zero", null);
        }
        return op.apply(left, right);
    }

    private boolean poll(Transfer.Receive receive) {
        Queue queue = machine.channel(value(receive.channel()));
        if (queue.channel().isRendezvous()) {
            throw new ModelFault(queue.channel().name() + " is a rendezvous channel, which cannot be polled", null);
        }
        return slotFor(receive, queue) >= 0;
    }

    private long remote(Expr.Remote remote) {
        Frame process = machine.process(value(remote.pid()));
        Variable local = remote.local().variable();
        int cell = cell(remote.local());
        return process != null && machine.holds(process.owner(), local)
                ? machine.read(process.owner(), local, cell)
                : 0;
    }

    private long fact(Expr.ProcessFact fact) {
        Frame process = machine.process(value(fact.pid()));
        if (process == null) {
            return 0;
        }
        return switch (fact.kind()) {
            case TYPE -> process.owner().type() + 1L;
            case LOCATION -> process.location() + 1L;
            case READY -> {
                if (asking > Program.MAX_PROCESSES) {
                    throw new ModelFault("whether a process is enabled depends on whether it is enabled", null);
                }
                yield truth(new Evaluator(machine, process.owner(), timeout, asking + 1).hasReadyEdge());
            }
        };
    }

    private long firstPid(int type) {
        for (int pid = 0; pid < machine.processCount(); pid++) {
            if (Objects.requireNonNull(machine.process(pid)).owner().type() == type) {
                return pid;
            }
        }
        return -1;
    }

    private static long truth(boolean value) {
        return value ? 1 : 0;
    }
}
