package dev.everypath.engine.internal.parallel;

import java.lang.reflect.UndeclaredThrowableException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Numbered tasks, which workers take in rising order. */
final class Job {
    private final Crew.Task task;
    private final int count;
    private final Thread leader = Thread.currentThread();
    private final AtomicInteger taken = new AtomicInteger();
    private final AtomicInteger finished = new AtomicInteger();
    private volatile @Nullable Throwable failure;
    private volatile boolean leaderSleeps;

    Job(int count, Crew.Task task) {
        this.count = count;
        this.task = task;
    }

    /** Whether there is still something for the worker of this number, if all before it have come. */
    boolean hasTaskFor(int worker) {
        return worker < count && taken.get() < count;
    }

    boolean isDone() {
        return finished.get() == count;
    }

    void work(int worker) {
        int done = 0;
        for (int index = taken.getAndIncrement(); index < count; index = taken.getAndIncrement()) {
            try {
                if (failure == null) {
                    task.run(worker, index);
                }
            } catch (Throwable thrown) {
                failure = thrown;
            } finally {
                done++;
            }
        }
        if (done > 0 && finished.addAndGet(done) == count && leaderSleeps) {
            LockSupport.unpark(leader);
        }
    }

    void sleepUnlessDone() {
        leaderSleeps = true;
        if (!isDone()) {
            LockSupport.park(this);
        }
    }

    void throwFailure() {
        Throwable thrown = failure;
        if (thrown instanceof Error error) {
            throw error;
        } else if (thrown instanceof RuntimeException unchecked) {
            throw unchecked;
        } else if (thrown != null) {
            throw new UndeclaredThrowableException(thrown);
        }
    }
}
