package dev.everypath.engine.internal.translate;

/** Counts the work of one translation, so that it can be cancelled and cannot run away. */
final class Effort {
    private static final long MAX_STEPS = 200_000_000;
    private static final int STEPS_BETWEEN_CHECKPOINTS = 4_096;

    private final Runnable checkpoint;
    private String phase = "";
    private long steps;
    private long nextCheckpoint;

    Effort(Runnable checkpoint) {
        this.checkpoint = checkpoint;
    }

    /** The name is the subject of the message, if a limit is met. */
    void begin(String newPhase) {
        phase = newPhase;
        steps = 0;
        nextCheckpoint = STEPS_BETWEEN_CHECKPOINTS;
        checkpoint.run();
    }

    void spend(int amount) {
        steps += amount;
        if (steps >= nextCheckpoint) {
            nextCheckpoint = steps + STEPS_BETWEEN_CHECKPOINTS;
            checkpoint.run();
            limit(steps, MAX_STEPS, "steps");
        }
    }

    void limit(long amount, long most, String unit) {
        if (amount > most) {
            throw new TooLarge("the formula is too large: " + phase, most, unit);
        }
    }
}
