package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Addressed;
import dev.everypath.dsl.Crashes;
import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.FaultBudget;
import dev.everypath.dsl.From;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.LostOnCrash;
import dev.everypath.dsl.Ltl;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Network;
import dev.everypath.dsl.Proposition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A shop tells a warehouse of each order through a transactional outbox, while messages are lost or duplicated and the
 * shop crashes. Each order must be shipped, and only once.
 *
 * <p>The shop stores an order and its outbox row in one transaction, and publishes the row until it is acknowledged.
 * That delivers it at least once, so the warehouse ignores an order that it knows.
 */
@Model(allowDeadlock = true)
@Ltl(name = "everyOrderShips", value = "F allShipped")
public class Outbox {
    private static final int SHOP = 0;
    private static final int WAREHOUSE = 1;

    /** Without a limit, retries could fill the network for ever. */
    private static final int CAPACITY = 3;

    sealed interface Message extends Addressed {}

    record Placed(int from, int to, int order) implements Message {}

    record Ack(int from, int to, int order) implements Message {}

    static class Shop {
        int lastOrder;
        final Set<Integer> outbox = new HashSet<>();

        /** The rows that were published, and wait for their acknowledgement. */
        @LostOnCrash
        final Set<Integer> published = new HashSet<>();
    }

    final Shop shop = new Shop();
    final List<Integer> shipped = new ArrayList<>();
    final Network<Message> network = Network.unordered();
    final Crashes crashes = new Crashes();
    final FaultBudget faults;

    private final int orders;

    public Outbox(int orders, int maxFaults) {
        this.orders = orders;
        this.faults = new FaultBudget(maxFaults);
    }

    /** An action is atomic, as the transaction is. */
    @Action(fairness = Fairness.WEAK)
    boolean placeOrder() {
        if (!crashes.isUp(SHOP) || shop.lastOrder == orders) {
            return false;
        }
        shop.lastOrder++;
        shop.outbox.add(shop.lastOrder);
        return true;
    }

    /** Other orders may fill the network again and again, so only strong fairness gives this one its turn. */
    @Action(fairness = Fairness.STRONG)
    boolean publish(@From("outbox") int order) {
        if (!crashes.isUp(SHOP)
                || shop.published.contains(order)
                || network.messages().size() >= CAPACITY) {
            return false;
        }
        network.send(new Placed(SHOP, WAREHOUSE, order));
        shop.published.add(order);
        return true;
    }

    /** The shop cannot tell a lost message from a slow one, so this may come too soon. */
    @Action(fairness = Fairness.WEAK)
    void timeOut(@From("published") int order) {
        shop.published.remove(order);
    }

    @Action(fairness = Fairness.WEAK)
    void ship(@From("network") Placed placed) {
        network.receive(placed);
        if (!shipped.contains(placed.order())) {
            shipped.add(placed.order());
        }
        network.send(new Ack(WAREHOUSE, SHOP, placed.order()));
    }

    @Action(fairness = Fairness.WEAK)
    boolean deleteRow(@From("network") Ack ack) {
        if (!crashes.isUp(SHOP)) {
            return false;
        }
        network.receive(ack);
        shop.outbox.remove(ack.order());
        shop.published.remove(ack.order());
        return true;
    }

    @Action
    boolean lose(@From("network") Message message) {
        return faults.spend() && network.lose(message);
    }

    @Action
    boolean duplicate(@From("network") Message message) {
        return faults.spend() && network.duplicate(message);
    }

    @Action
    boolean crash() {
        return faults.spend() && crashes.crash(SHOP, shop, new Shop());
    }

    @Action(fairness = Fairness.WEAK)
    boolean restart() {
        return crashes.restart(SHOP);
    }

    Set<Integer> outbox() {
        return shop.outbox;
    }

    Set<Integer> published() {
        return shop.published;
    }

    @Invariant
    boolean shippedOnce() {
        return new HashSet<>(shipped).size() == shipped.size();
    }

    @Proposition
    boolean allShipped() {
        return new HashSet<>(shipped).size() == orders;
    }

    /** The bug: the shop deletes a row as soon as it has sent it, so a lost message is a lost order. */
    @Model(allowDeadlock = true)
    public static class DeleteOnSend extends Outbox {
        public DeleteOnSend(int orders, int maxFaults) {
            super(orders, maxFaults);
        }

        @Override
        boolean publish(int order) {
            return super.publish(order) && shop.outbox.remove(order);
        }
    }
}
