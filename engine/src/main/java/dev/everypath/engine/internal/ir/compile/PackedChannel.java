package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.space.Origin;
import org.jspecify.annotations.Nullable;

/** One channel of one owner, in packed states. Compiled code calls these methods. */
final class PackedChannel {
    final Region region;
    final Channel channel;
    private final int capacity;
    private final Field length;
    private final Field[] fields;

    PackedChannel(Region region, Channel channel) {
        this.region = region;
        this.channel = channel;
        this.capacity = channel.capacity();
        this.length = region.field(channel.length());
        this.fields = new Field[channel.fields().size()];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = region.field(channel.fields().get(i));
        }
    }

    boolean isRendezvous() {
        return capacity == 0;
    }

    int length(long[] words, int offset) {
        return (int) ((words[offset + length.word] >>> length.shift) & length.mask);
    }

    boolean isFull(long[] words, int offset) {
        return capacity != 0 && length(words, offset) == capacity;
    }

    /** As {@link #length}, for a poll. */
    int pollableLength(long[] words, int offset) {
        if (capacity == 0) {
            throw new Bailout();
        }
        return length(words, offset);
    }

    long peek(long[] words, int offset, int slot, int field) {
        if (field >= fields.length) {
            throw new Bailout();
        }
        return fields[field].get(words, offset, slot);
    }

    /** Checks that a message has the right number of fields, and cuts each value to its field's domain. */
    void narrow(long[] message, int count, Interpreter interpreter, @Nullable Origin origin) {
        requireFieldCount(count);
        for (int i = 0; i < fields.length; i++) {
            if (!fields[i].holds(message[i])) {
                message[i] = interpreter.narrow(fields[i].variable, message[i], origin);
                if (capacity != 0 && !fields[i].holds(message[i])) {
                    throw new Bailout();
                }
            }
        }
    }

    void append(long[] words, int offset, long[] message) {
        put(words, offset, length(words, offset), message);
    }

    int sortedSlot(long[] words, int offset, long[] message, int count) {
        requireFieldCount(count);
        int used = length(words, offset);
        int slot = 0;
        while (slot < used && !isGreater(words, offset, slot, message)) {
            slot++;
        }
        return slot;
    }

    void insert(long[] words, int offset, int slot, long[] message) {
        int used = length(words, offset);
        for (Field field : fields) {
            for (int later = used; later > slot; later--) {
                field.set(words, offset, later, field.get(words, offset, later - 1));
            }
        }
        put(words, offset, slot, message);
    }

    void copy(long[] words, int offset, int slot, long[] message, int count) {
        requireFieldCount(count);
        copyLeading(words, offset, slot, message, count);
    }

    void copyLeading(long[] words, int offset, int slot, long[] message, int count) {
        if (count > fields.length) {
            throw new Bailout();
        }
        for (int i = 0; i < count; i++) {
            message[i] = fields[i].get(words, offset, slot);
        }
    }

    void remove(long[] words, int offset, int slot) {
        int used = length(words, offset);
        for (Field field : fields) {
            field.closeGap(words, offset, slot, used);
        }
        words[offset + length.word] -= 1L << length.shift;
    }

    private void put(long[] words, int offset, int slot, long[] message) {
        for (int i = 0; i < fields.length; i++) {
            fields[i].set(words, offset, slot, message[i]);
        }
        words[offset + length.word] += 1L << length.shift;
    }

    private boolean isGreater(long[] words, int offset, int slot, long[] message) {
        for (int i = 0; i < fields.length; i++) {
            long held = fields[i].get(words, offset, slot);
            if (held != message[i]) {
                return held > message[i];
            }
        }
        return false;
    }

    private void requireFieldCount(int count) {
        if (count != fields.length) {
            throw new Bailout();
        }
    }
}
