package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.search.Lookout;
import dev.everypath.engine.internal.search.Setting;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.Successors;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A breadth-first safety search that holds whole states only while they wait. In each round the workers expand slices
 * of the queue, then add the successors to the table, and then queue the new ones. Use an instance once.
 */
final class Flood {
    /** A quarter of a typical second-level cache. */
    private static final int RECENT_HASHES = 1 << 15;

    private static final int SLICES_FOR_A_WORKER = 8;
    private static final int FEWEST_PARENTS = 64;

    /** What the parents of a slice should yield at most, so that a round stays in the caches. */
    private static final int WORDS_IN_A_SLICE = 1 << 13;

    /** Until the JIT has done its work it needs a core. */
    private static final long STATES_BEFORE_SHARING = 1 << 16;

    private final Setting setting;
    private final Budget budget;
    private final Crew crew;
    private final Crew leaderAlone = Crew.alone();
    private final Encoding encoding;
    private final SeededHash hasher;
    private final Table table;
    private final Tally tally;
    private final Frontier frontier;
    private final Trail trail;
    private final Slice[] slices;
    private final long[] firstNumbers;
    private final @Nullable Worker[] workers;
    private long next;
    private long depth;
    private long mostParents = 1;
    private boolean isOverBudget;

    Flood(Setting setting, Crew crew, Encoding encoding, Table table, Tally tally) {
        this.setting = setting;
        this.budget = setting.options().budget();
        this.crew = crew;
        this.encoding = encoding;
        this.hasher =
                new SeededHash(encoding.words(), setting.options().hashing().firstSeed());
        this.table = table;
        this.tally = tally;
        this.frontier = new Frontier(encoding.words(), setting.ledger());
        this.trail = new Trail(setting.ledger());
        this.slices = new Slice[SLICES_FOR_A_WORKER * crew.size()];
        this.firstNumbers = new long[slices.length];
        this.workers = new Worker[crew.size()];
        Arrays.setAll(slices, i -> new Slice(encoding.words()));
    }

    void run() {
        try {
            worker(Crew.LEADER).start(slices[0]);
            admit(1, leaderAlone);
            for (; next < tally.states; depth++) {
                long layerEnd = tally.states;
                while (next < layerEnd) {
                    visitSome(layerEnd);
                }
            }
        } finally {
            frontier.release();
            trail.release();
            Arrays.stream(workers).filter(Objects::nonNull).forEach(worker -> tally.add(worker.own));
        }
        if (isOverBudget) {
            throw new Halt(Stop.STATE_BUDGET);
        }
    }

    private void visitSome(long layerEnd) {
        long first = next;
        long waiting = layerEnd - first;
        long size = Math.min(mostParents, Math.max(FEWEST_PARENTS, waiting / slices.length + 1));
        int count = (int) Math.min(slices.length, (waiting + size - 1) / size);
        Crew team = first < STATES_BEFORE_SHARING ? leaderAlone : crew;
        team.run(count, (worker, slice) -> {
            long from = first + slice * size;
            worker(worker).visit(slices[slice], from, Math.min(layerEnd, from + size));
        });
        next = Math.min(layerEnd, first + count * size);
        long words = 0;
        for (int slice = 0; slice < count; slice++) {
            words += slices[slice].successors.end();
        }
        tally.transitions += words / encoding.words();
        tally.deepest = expands() ? depth : tally.deepest;
        mostParents = 1 + WORDS_IN_A_SLICE * (next - first) / Math.max(words, next - first);
        admit(count, team);
    }

    private boolean expands() {
        return !isOverBudget && depth <= budget.depth();
    }

    private void admit(int count, Crew team) {
        long offered = 0;
        for (int slice = 0; slice < count; slice++) {
            offered += slices[slice].size();
        }
        table.makeRoom(tally.states + offered);
        if (offered <= budget.states() - tally.states) {
            team.run(count, (worker, slice) -> slices[slice].keepNew(table, Long.MAX_VALUE));
        } else {
            keepWithinBudget(count);
        }
        long end = tally.states;
        for (int slice = 0; slice < count; slice++) {
            firstNumbers[slice] = end;
            end += slices[slice].size();
        }
        frontier.cover(next, end);
        // The trail is written in order, so it is one task, beside those that copy.
        team.run(1 + count, (worker, task) -> {
            if (task == 0) {
                extendTrail(count);
            } else {
                slices[task - 1].copyTo(frontier, firstNumbers[task - 1]);
            }
        });
        tally.states = end;
        tally.entries = end;
    }

    private void keepWithinBudget(int count) {
        long room = budget.states() - tally.states;
        for (int slice = 0; slice < count; slice++) {
            isOverBudget |= !slices[slice].keepNew(table, room);
            room -= slices[slice].size();
        }
    }

    private void extendTrail(int count) {
        for (int slice = 0; slice < count; slice++) {
            slices[slice].noteIn(trail);
        }
    }

    private Worker worker(int number) {
        Worker worker = workers[number];
        if (worker == null) {
            worker = new Worker();
            workers[number] = worker;
        }
        return worker;
    }

    /** What one thread needs to itself. */
    private final class Worker implements Lookout.Route {
        final Tally own = new Tally(tally.firings.length);

        private final Lookout lookout = new Lookout(setting, encoding, this);
        private final long[] recent = new long[RECENT_HASHES];
        private long current;

        void start(Slice slice) {
            slice.begin(Trail.ROOT);
            lookout.initialStates(slice.successors);
            slice.endParent();
            slice.sift(hasher, recent);
        }

        void visit(Slice slice, long first, long end) {
            slice.begin(first);
            slice.successors.countInto(own.firings);
            for (current = first; current < end; current++) {
                setting.brake().haltIfRequested();
                if (!lookout.examine(frontier.page(current), frontier.offset(current))) {
                    own.cutByModel = true;
                } else if (expands()) {
                    lookout.expand(slice.successors);
                } else {
                    own.cutByDepthBudget |= depth > budget.depth();
                }
                slice.endParent();
            }
            slice.sift(hasher, recent);
        }

        /** A model that does not do the same twice may lead elsewhere now. The replay finds that out, and says so. */
        @Override
        public void trace(Successors path) {
            Cursor cursor = encoding.newCursor();
            Successors options = new Successors(encoding.words());
            int[] choices = trail.choicesTo(current);
            try {
                cursor.initialStates(options);
                for (int i = 0; i < choices.length - 1 && choices[i] < options.end() / options.width(); i++) {
                    setting.brake().haltIfRequested();
                    int offset = path.add(options.words(), choices[i] * options.width());
                    cursor.load(path.words(), offset);
                    options.truncate(0);
                    cursor.successors(options);
                }
            } catch (ModelFault | Outgrown notAsBefore) {
                // The path breaks off here.
            }
            path.add(frontier.page(current), frontier.offset(current));
        }
    }
}
