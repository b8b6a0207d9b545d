package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.space.ModelFault;
import java.util.Arrays;

/** One channel in a {@link Machine}. */
record Queue(Machine machine, Owner owner, Channel channel) {
    int length() {
        return machine.read(owner, channel.length(), 0);
    }

    boolean isFull() {
        return !channel.isRendezvous() && length() == channel.capacity();
    }

    int[] message(int slot) {
        int[] message = new int[channel.fields().size()];
        for (int field = 0; field < message.length; field++) {
            message[field] = machine.read(owner, channel.fields().get(field), slot);
        }
        return message;
    }

    void requireFieldCount(int count) {
        if (count != channel.fields().size()) {
            throw new ModelFault(
                    "wrong number of message fields: " + channel.name() + " carries "
                            + channel.fields().size() + ", and this statement has " + count,
                    null);
        }
    }

    /** The slot of the first message that is greater than these values, or the first free one. */
    int sortedSlot(long[] values) {
        int slot = 0;
        while (slot < length()
                && Arrays.compare(Arrays.stream(message(slot)).asLongStream().toArray(), values) <= 0) {
            slot++;
        }
        return slot;
    }

    void insert(int slot, int[] message) {
        int length = length();
        for (int later = length; later > slot; later--) {
            put(later, message(later - 1));
        }
        put(slot, message);
        machine.write(owner, channel.length(), 0, length + 1);
    }

    void remove(int slot) {
        int last = length() - 1;
        for (int later = slot; later < last; later++) {
            put(later, message(later + 1));
        }
        put(last, new int[channel.fields().size()]);
        machine.write(owner, channel.length(), 0, last);
    }

    private void put(int slot, int[] message) {
        for (int field = 0; field < message.length; field++) {
            machine.write(owner, channel.fields().get(field), slot, message[field]);
        }
    }
}
