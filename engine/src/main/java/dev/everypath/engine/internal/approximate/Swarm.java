package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.result.Hashing;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.space.Encoding;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Spreads many small searches over the workers. Their seeds count up from the first, and they share only what they
 * find. So a swarm of one, with a member's seed, is that member. Use an instance once.
 */
final class Swarm {
    /** Fewer members run at once if they would otherwise get less than this. */
    private static final long LEAST_SHARE = 2 << 20;

    /** Runs one member, within so many bytes. The checkpoint throws when it must stop. */
    @FunctionalInterface
    interface Member {
        Approximation search(Sortie sortie, long seed, long bytes, Runnable checkpoint);
    }

    private final Hashing hashing;
    private final Crew crew;
    private final long share;
    private final List<Sortie> lanes;
    private final Tally finished;
    private final AtomicLong started = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private double missChance = 1;
    private boolean wasOverBudget;

    Swarm(Hashing hashing, Crew crew, long memory, Encoding encoding, int actions) {
        long atOnce = Math.min(Math.min(crew.size(), hashing.swarm()), Math.max(1, memory / LEAST_SHARE));
        this.hashing = hashing;
        this.crew = crew;
        this.share = memory / atOnce;
        this.lanes = Stream.generate(() -> new Sortie(encoding, actions))
                .limit(atOnce)
                .toList();
        this.finished = new Tally(actions);
    }

    Approximation run(Brake brake, Member member) {
        Runnable checkpoint = () -> {
            brake.haltIfRequested();
            if (failure.get() != null) {
                throw new Halt(Stop.CANCELLED);
            }
        };
        crew.run(lanes.size(), (worker, lane) -> work(lanes.get(lane), member, checkpoint));
        if (wasOverBudget) {
            throw new Halt(Stop.STATE_BUDGET);
        }
        return Approximation.ofSwarm(missChance);
    }

    /** The sums over all members. */
    synchronized Tally tally() {
        Tally sum = new Tally(finished.firings.length);
        sum.add(finished);
        lanes.forEach(lane -> sum.add(lane.tally()));
        return sum;
    }

    /** Whatever ends the first member to fail ends the swarm. The others stop, and their own failures are dropped. */
    private void work(Sortie lane, Member member, Runnable checkpoint) {
        try {
            for (long next = started.getAndIncrement(); next < hashing.swarm(); next = started.getAndIncrement()) {
                checkpoint.run();
                try {
                    finish(lane, member.search(lane, hashing.firstSeed() + next, share, checkpoint), false);
                } catch (Halt halt) {
                    if (halt.stop() != Stop.STATE_BUDGET) {
                        throw halt;
                    }
                    finish(lane, Approximation.UNFINISHED, true);
                }
            }
        } catch (RuntimeException | Error thrown) {
            if (failure.compareAndSet(null, thrown)) {
                throw thrown;
            }
        }
    }

    /** The swarm has missed a state only if each member has missed one, and they hash independently. */
    private synchronized void finish(Sortie lane, Approximation estimate, boolean isOverBudget) {
        finished.add(lane.takeTally());
        missChance *= estimate.missChance();
        wasOverBudget |= isOverBudget;
    }
}
