package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.space.Outgrown;

/** Why a state could not be visited in the usual way. Once the walk has seen to it, the state is visited again. */
sealed interface Surprise {
    /** The state breaks an invariant, or satisfies a reachability goal. */
    record Decides(Agenda.Item item) implements Surprise {}

    record Deadlock() implements Surprise {}

    /** A step from it fails in a way that none has before. */
    record Faults(int bits) implements Surprise {}

    record ModelError() implements Surprise {}

    record TooNarrow(Outgrown outgrown) implements Surprise {}
}
