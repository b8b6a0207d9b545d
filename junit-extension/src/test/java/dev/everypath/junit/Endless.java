package dev.everypath.junit;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Model;
import java.util.concurrent.locks.LockSupport;

/** Has more states than any test can wait for, and takes its time over each. */
@Model
class Endless {
    long count;

    @Action
    void tick() {
        LockSupport.parkNanos(100_000);
        count++;
    }

    @Invariant
    boolean positive() {
        return count >= 0;
    }
}
