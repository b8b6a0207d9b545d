package dev.everypath.frontends.internal.promela.random;

/**
 * What encloses a statement.
 *
 * @param room how many more levels may be nested in it
 * @param indivisible inside a {@code d_step}, where nothing may block or jump out
 * @param inLoop whether a {@code break} has somewhere to go
 * @param repeated whether it can be reached without bound
 */
record Position(int room, boolean atomic, boolean indivisible, boolean inLoop, boolean repeated) {
    Position deeper() {
        return new Position(room - 1, atomic, indivisible, inLoop, repeated);
    }

    Position inAtomic() {
        return new Position(room - 1, true, indivisible, inLoop, repeated);
    }

    Position inDStep() {
        return new Position(room - 1, true, true, false, repeated);
    }

    Position looping() {
        return new Position(room - 1, atomic, indivisible, true, true);
    }
}
