package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Addressed;
import dev.everypath.dsl.FaultBudget;
import dev.everypath.dsl.From;
import dev.everypath.dsl.History;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Network;
import dev.everypath.dsl.Range;
import dev.everypath.dsl.Reachable;
import dev.everypath.dsl.SequentialSpec;
import java.util.List;

/**
 * A register on a primary and a backup, which must look to two clients like a single variable.
 *
 * <p>The primary answers only after the backup has applied the operation too. If a partition parts them, the backup may
 * take over, and from then on ignores the primary. Nobody tells the primary, and clients still reach it.
 */
@Model(allowDeadlock = true)
public class ReplicatedRegister {
    static final int PRIMARY = 0;
    static final int BACKUP = 1;

    sealed interface Operation {}

    record Read() implements Operation {}

    record Write(int value) implements Operation {}

    /** What the clients are promised. Each operation returns the value that it leaves in the register. */
    static class Variable implements SequentialSpec<Integer, Operation, Integer> {
        @Override
        public Integer initial() {
            return 0;
        }

        @Override
        public Integer result(Integer value, Operation operation) {
            return next(value, operation);
        }

        @Override
        public Integer next(Integer value, Operation operation) {
            return operation instanceof Write write ? write.value() : value;
        }
    }

    sealed interface Message extends Addressed {}

    record Replicate(int from, int to, int client, Operation operation) implements Message {}

    record Applied(int from, int to, int client, Operation operation) implements Message {}

    final int[] values = new int[2];
    boolean failedOver;

    final Network<Message> network = Network.ordered();
    final FaultBudget faults = new FaultBudget(1);
    final History<Operation, Integer> history = new History<>();

    private final int maxOperations;

    public ReplicatedRegister(int maxOperations) {
        this.maxOperations = maxOperations;
    }

    List<Operation> operations() {
        return List.of(new Read(), new Write(1), new Write(2));
    }

    @Action
    boolean callPrimary(@Range(max = 1) int client, @From("operations") Operation operation) {
        if (!invoke(client, operation)) {
            return false;
        }
        serve(client, operation);
        return true;
    }

    /** Even a read goes to the backup, as only its answer shows that the primary is still in charge. */
    void serve(int client, Operation operation) {
        network.send(new Replicate(PRIMARY, BACKUP, client, operation));
    }

    @Action
    void replicate(@From("network") Replicate request) {
        network.receive(request);
        if (!failedOver) {
            apply(BACKUP, request.operation());
            network.send(new Applied(BACKUP, PRIMARY, request.client(), request.operation()));
        }
    }

    @Action
    void commit(@From("network") Applied applied) {
        network.receive(applied);
        history.respond(applied.client(), apply(PRIMARY, applied.operation()));
    }

    @Action
    boolean failOver() {
        if (failedOver || network.connects(PRIMARY, BACKUP)) {
            return false;
        }
        failedOver = true;
        return true;
    }

    @Action
    boolean callBackup(@Range(max = 1) int client, @From("operations") Operation operation) {
        if (!failedOver || !invoke(client, operation)) {
            return false;
        }
        history.respond(client, apply(BACKUP, operation));
        return true;
    }

    @Action
    boolean partition() {
        return faults.spend() && network.partition(PRIMARY);
    }

    @Action
    boolean heal() {
        return network.heal();
    }

    @Invariant
    boolean linearizable() {
        return history.isLinearizable(new Variable());
    }

    @Reachable
    boolean writesOnBothSides() {
        return failedOver && values[PRIMARY] == 2 && values[BACKUP] == 1;
    }

    private boolean invoke(int client, Operation operation) {
        if (history.isWaiting(client) || history.size() == maxOperations) {
            return false;
        }
        history.invoke(client, operation);
        return true;
    }

    private int apply(int replica, Operation operation) {
        if (operation instanceof Write write) {
            values[replica] = write.value();
        }
        return values[replica];
    }

    /** The bug: the primary answers a read from its own copy, which is stale once the backup has taken over. */
    @Model(allowDeadlock = true)
    public static class LocalReads extends ReplicatedRegister {
        public LocalReads(int maxOperations) {
            super(maxOperations);
        }

        @Override
        void serve(int client, Operation operation) {
            if (operation instanceof Read) {
                history.respond(client, values[PRIMARY]);
            } else {
                super.serve(client, operation);
            }
        }
    }
}
