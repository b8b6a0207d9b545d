package dev.everypath.samples;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Production code, and no model: a customer holds a seat, and buys it before the hold expires. {@link SeatModel} says
 * what it should do.
 */
public class SeatBook {
    /** What a customer was promised. */
    record Hold(int seat, int customer) {}

    private final Map<Integer, Integer> holders = new HashMap<>();
    private final Map<Integer, Integer> buyers = new HashMap<>();
    private final Consumer<String> log;

    /** It tells the log of each call from a customer, as one line of JSON. */
    public SeatBook(Consumer<String> log) {
        this.log = log;
    }

    public void hold(int seat, int customer) {
        if (holders.containsKey(seat) || buyers.containsKey(seat)) {
            throw new IllegalStateException("seat " + seat + " is taken");
        }
        holders.put(seat, customer);
        log("hold", seat, customer);
    }

    /** A timer calls this, and it leaves no line in the log. */
    public void expire(int seat) {
        holders.remove(seat);
    }

    /** Returns whether the customer has got the seat by this call. */
    public boolean buy(int seat, int customer) {
        boolean accepted = honours(new Hold(seat, customer));
        if (accepted) {
            holders.remove(seat);
            buyers.put(seat, customer);
        }
        log("buy", seat, customer);
        return accepted;
    }

    public void refund(int seat) {
        Integer customer = buyers.remove(seat);
        if (customer == null) {
            throw new IllegalStateException("seat " + seat + " is not sold");
        }
        log("refund", seat, customer);
    }

    /** By seat, who holds it. */
    public Map<Integer, Integer> holders() {
        return Map.copyOf(holders);
    }

    /** By seat, who has bought it. */
    public Map<Integer, Integer> buyers() {
        return Map.copyOf(buyers);
    }

    boolean honours(Hold hold) {
        return Objects.equals(holders.get(hold.seat()), hold.customer());
    }

    private void log(String action, int seat, int customer) {
        log.accept(String.format(
                Locale.ROOT,
                "{\"action\": \"%s\", \"args\": {\"seat\": %d, \"customer\": %d}, \"state\": {\"buyers[%d]\": %s}}",
                action,
                seat,
                customer,
                seat,
                buyers.get(seat)));
    }

    /** The bug: it looks a hold up among those that it has given out, and forgets to take out one that expires. */
    public static class Forgetful extends SeatBook {
        private final Set<Hold> givenOut = new HashSet<>();

        public Forgetful(Consumer<String> log) {
            super(log);
        }

        @Override
        public void hold(int seat, int customer) {
            super.hold(seat, customer);
            givenOut.add(new Hold(seat, customer));
        }

        @Override
        boolean honours(Hold hold) {
            return givenOut.remove(hold);
        }
    }
}
