package dev.everypath.engine.internal.temporal.cycles;

import java.util.function.IntPredicate;

/** An automaton that reads the states of the graph. Its own states are called phases, and it starts in phase 0. */
public interface Watcher {
    /**
     * One way to go on.
     *
     * @param isFinal whether the run is accepted whatever follows
     */
    record Turn(int phase, long marks, boolean isFinal) {}

    int phases();

    /** An accepted cycle passes each of these. The top bit is never among them. */
    long allMarks();

    /** How it can go on after reading this state; a final turn comes first. The caller must not change the array. */
    Turn[] turns(int phase, int state);

    /** As {@link #turns}, where that has been asked before. It changes nothing, so any worker may call it. */
    default Turn[] knownTurns(int phase, int state) {
        return turns(phase, state);
    }

    /** Accepts every run that stays within a set of states. */
    static Watcher within(IntPredicate states) {
        Turn[] stay = {new Turn(0, 0, false)};
        Turn[] stop = {};
        return new Watcher() {
            @Override
            public int phases() {
                return 1;
            }

            @Override
            public long allMarks() {
                return 0;
            }

            @Override
            public Turn[] turns(int phase, int state) {
                return states.test(state) ? stay : stop;
            }
        };
    }
}
