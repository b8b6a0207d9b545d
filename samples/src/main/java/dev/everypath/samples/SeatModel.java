package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Range;
import dev.everypath.dsl.StepInvariant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What a {@link SeatBook} should do, for two seats and two customers. */
@Model
public class SeatModel {
    final Map<Integer, Integer> holders = new HashMap<>();
    final Map<Integer, Integer> buyers = new HashMap<>();

    @Action
    boolean hold(@Range(min = 1, max = 2) int seat, @Range(min = 1, max = 2) int customer) {
        if (holders.containsKey(seat) || buyers.containsKey(seat)) {
            return false;
        }
        holders.put(seat, customer);
        promised(seat, customer);
        return true;
    }

    @Action
    boolean expire(@Range(min = 1, max = 2) int seat) {
        return holders.remove(seat) != null;
    }

    /** Anyone can try at any time, so a test sees what the real code does with an attempt that must fail. */
    @Action
    void buy(@Range(min = 1, max = 2) int seat, @Range(min = 1, max = 2) int customer) {
        if (honours(seat, customer)) {
            holders.remove(seat);
            buyers.put(seat, customer);
        }
    }

    @Action
    boolean refund(@Range(min = 1, max = 2) int seat, @Range(min = 1, max = 2) int customer) {
        return buyers.remove(seat, customer);
    }

    @StepInvariant
    boolean onlyHoldersBuy(SeatModel before) {
        return buyers.entrySet().stream()
                .allMatch(sale -> before.buyers.entrySet().contains(sale)
                        || before.holders.entrySet().contains(sale));
    }

    void promised(int seat, int customer) {}

    boolean honours(int seat, int customer) {
        return Objects.equals(holders.get(seat), customer);
    }

    /** The design behind {@link SeatBook.Forgetful}. */
    @Model
    public static class Forgetful extends SeatModel {
        final Set<SeatBook.Hold> givenOut = new HashSet<>();

        @Override
        void promised(int seat, int customer) {
            givenOut.add(new SeatBook.Hold(seat, customer));
        }

        @Override
        boolean honours(int seat, int customer) {
            return givenOut.remove(new SeatBook.Hold(seat, customer));
        }
    }
}
