package dev.everypath.engine.internal.ir;

import java.util.ArrayList;
import java.util.List;

/**
 * A queue of messages; with capacity 0, a rendezvous. Channels are compared by identity.
 *
 * <p>Expressions refer to a channel by its id. Ids count from 1: the program's own channels, then those of each live
 * process in pid order. The contents are ordinary variables of the owner, and unused slots hold zeros.
 */
public final class Channel {
    /** Ids must fit the byte in which models keep them. */
    public static final int MAX_ID = 255;

    private final String name;
    private final int capacity;
    private final Variable length;
    private final List<Variable> fields = new ArrayList<>();

    public Channel(String name, int capacity, List<Domain> fieldDomains) {
        this.name = name;
        this.capacity = capacity;
        this.length = Variable.scalar("the length of " + name, 0, capacity, 0);
        for (Domain domain : fieldDomains) {
            fields.add(new Variable("field " + (fields.size() + 1) + " of " + name, List.of(capacity), domain, 0));
        }
    }

    public String name() {
        return name;
    }

    public int capacity() {
        return capacity;
    }

    public boolean isRendezvous() {
        return capacity == 0;
    }

    public Variable length() {
        return length;
    }

    /** For each field of a message, an array with a cell for each slot; the oldest message is in slot 0. */
    public List<Variable> fields() {
        return fields;
    }

    @Override
    public String toString() {
        return name;
    }
}
