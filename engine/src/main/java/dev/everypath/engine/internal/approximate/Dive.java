package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.simulate.Dice;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.IntPages;
import dev.everypath.engine.internal.store.MemoryLedger;
import java.util.Arrays;

/**
 * A depth-first search on one thread, with only hashes of the nodes that it has left. Use an instance once.
 *
 * <p>It is nested, for a terrain with accepting nodes. When it backs out of one, an inner search looks for a way from
 * there back into the stack. Inner searches enter their nodes in the table under other hashes, and share them.
 */
final class Dive {
    /** The successors of the topmost frames are kept. Those of the others are generated again on return. */
    private static final int LEVELS = 32;

    private static final int ALL_TRIED = Integer.MAX_VALUE;
    private static final int NONE = -1;
    private static final int MOST_FRAMES = (1 << 30) - 1;

    /**
     * How one search is to go.
     *
     * @param checkpoint runs before each step, and may throw
     */
    record Orders(Tactic tactic, Budget budget, long stackBytes, MemoryLedger ledger, Runnable checkpoint) {}

    private final Orders orders;
    private final Table table;
    private final Tally tally;
    private final DiveStack stack;
    private final Terrain terrain;
    private final SeededHash hasher;
    private final StackIndex index;
    private final Dice dice;
    private final long maxDepth;
    private final Level[] levels = new Level[LEVELS];

    /** The accepting frames of the outer search, from the bottom up. */
    private final IntPages accepting;

    private int acceptingCount;

    /** The frame from which an inner search has set out. */
    private int seed = NONE;

    @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the loads that warm the cache.
    private long touched;

    Dive(Orders orders, Terrain.Maker maker, Encoding encoding, Table table, Tally tally) {
        this.orders = orders;
        this.table = table;
        this.tally = tally;
        this.stack = new DiveStack(orders.ledger());
        this.terrain = maker.make(encoding, stack);
        stack.holdNodesOf(terrain.width());
        this.hasher = new SeededHash(terrain.width(), orders.tactic().seed);
        this.index = new StackIndex(stack, hasher, terrain.width(), orders.ledger());
        this.accepting = new IntPages(orders.ledger());
        this.dice = new Dice(~orders.tactic().seed);
        long frames = orders.stackBytes() / (stack.frameBytes() + StackIndex.BYTES_FOR_A_FRAME + Integer.BYTES);
        this.maxDepth = Math.min(Math.min(frames, MOST_FRAMES), orders.tactic().maxDepth);
        Arrays.setAll(levels, i -> new Level());
    }

    void run() {
        try {
            Level roots = new Level();
            terrain.roots(roots.nodes);
            roots.hash(NONE);
            int turn = orders.tactic().turn(dice);
            for (int tried = 0; tried < roots.count; tried++) {
                int position = Tactic.position(turn, tried, roots.count);
                if (isNew(roots.hashes[position])) {
                    enter(roots, position);
                }
                while (stack.top() != NONE) {
                    step();
                }
            }
        } finally {
            stack.release();
            index.release();
            accepting.release();
        }
    }

    private void step() {
        orders.checkpoint().run();
        int tried = stack.tried();
        if (tried != ALL_TRIED) {
            Level level = topLevel();
            int turn = stack.turn();
            while (tried < level.count) {
                int position = Tactic.position(turn, tried++, level.count);
                if (isNew(level.hashes[position])) {
                    stack.setTried(tried == level.count ? ALL_TRIED : tried);
                    enter(level, position);
                    return;
                }
            }
        }
        backOut();
    }

    private boolean isNew(long hash) {
        table.makeRoom(tally.entries + 1);
        if (!table.add(seed == NONE ? hash : Dice.mix(hash))) {
            return false;
        } else if (seed == NONE && tally.states == orders.budget().states()) {
            throw new Halt(Stop.STATE_BUDGET);
        }
        tally.entries++;
        tally.states += seed == NONE ? 1 : 0;
        return true;
    }

    private void enter(Level parent, int position) {
        stack.push(
                parent.nodes.words(),
                position * terrain.width(),
                orders.tactic().turn(dice));
        int frame = stack.top();
        if (seed == NONE && !terrain.examine(stack.page(frame), stack.offset(frame))) {
            tally.cutByModel = true;
            stack.pop();
        } else if (frame > Math.min(maxDepth, orders.budget().depth())) {
            tally.cutByDepthBudget |= frame > orders.budget().depth();
            tally.cutByOwnLimit |= frame > maxDepth;
            stack.pop();
        } else if (seed == NONE) {
            expandFirst(frame);
        } else {
            lookForLoop(expandAgain(frame), seed);
        }
    }

    private void expandFirst(int frame) {
        Level level = levels[frame % LEVELS];
        level.nodes.truncate(0);
        level.nodes.countInto(tally.firings);
        terrain.expand(level.nodes);
        level.hash(frame);
        tally.transitions += level.count;
        tally.deepest = Math.max(tally.deepest, frame);
        if (terrain.isAccepting(stack.page(frame), stack.offset(frame))) {
            accepting.set(acceptingCount++, frame);
            index.coverUpTo(frame);
        }
        if (acceptingCount > 0) {
            lookForLoop(level, accepting.get(acceptingCount - 1));
        }
    }

    private Level topLevel() {
        Level level = levels[stack.top() % LEVELS];
        return level.frame == stack.top() ? level : expandAgain(stack.top());
    }

    private Level expandAgain(int frame) {
        Level level = levels[frame % LEVELS];
        level.nodes.truncate(0);
        level.nodes.stopCounting();
        terrain.expandAgain(stack.page(frame), stack.offset(frame), level.nodes);
        level.hash(frame);
        return level;
    }

    private void lookForLoop(Level level, int acceptingFrame) {
        for (int i = 0; i < level.count; i++) {
            int frame = index.find(level.nodes.words(), i * terrain.width(), level.hashes[i]);
            if (frame != StackIndex.ABSENT && frame <= acceptingFrame) {
                terrain.loopClosed();
                return;
            }
        }
    }

    private void backOut() {
        int frame = stack.top();
        if (frame == seed) {
            seed = NONE;
            acceptingCount--;
        } else if (acceptingCount > 0 && frame == accepting.get(acceptingCount - 1)) {
            seed = frame;
            stack.setTried(0);
            return;
        }
        index.forgetTop();
        stack.pop();
    }

    /** The successors of one frame. */
    private final class Level {
        final Successors nodes = new Successors(terrain.width());
        long[] hashes = {};
        int count;
        int frame = NONE;

        void hash(int owner) {
            frame = owner;
            count = nodes.end() / nodes.width();
            if (count > hashes.length) {
                hashes = new long[2 * count];
            }
            for (int i = 0; i < count; i++) {
                hashes[i] = hasher.of(nodes.words(), i * nodes.width());
            }
            touched = table.touch(hashes, 0, count);
        }
    }
}
