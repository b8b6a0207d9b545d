package dev.everypath.engine.internal.ir.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.RandomPrograms;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Successors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Where the scout lets the interpreter stand in for compiled code, no search can tell the two apart. */
class SmallProgramsTest {
    private static final int PROGRAMS = Integer.getInteger("everypath.programs", 300);
    private static final Demand SAFETY = new Demand(List.of(), false, 0, 0, Optional.empty());

    @Test
    void giveTheSameSuccessorsInTheSameOrderAndTheSameFirings() {
        int small = 0;
        for (int seed = 0; seed < PROGRAMS; seed++) {
            Program program = new RandomPrograms(seed).program();
            if (isSmall(program)) {
                small++;
                ProgramSpace space = new ProgramSpace(program, List.of(), Optional.empty());
                compare("seed " + seed, space);
                String reduced = "seed " + seed + ", reduced";
                space.reduction(SAFETY).map(Reduction::space).ifPresent(each -> compare(reduced, each));
            }
        }
        assertThat(small).isBetween(PROGRAMS / 10, PROGRAMS - 1);
    }

    private static boolean isSmall(Program program) {
        Interpreter interpreter = new Interpreter(program, List.of());
        Extents extents = new Extents();
        return interpreter.start(extents).target() instanceof IrState initial
                && Scout.explore(interpreter, initial, extents);
    }

    private static void compare(String name, StateSpace space) {
        ProgramEncoding encoding = (ProgramEncoding) space.encoding();
        Cursor compiled = encoding.newCursor();

        assertThat(compiled).isNotInstanceOf(InterpretedCursor.class);
        assertThat(search(space, new InterpretedCursor(encoding))).as(name).isEqualTo(search(space, compiled));
    }

    /** All that a breadth-first search learns from the cursor. */
    private static List<String> search(StateSpace space, Cursor cursor) {
        Successors queue = new Successors(space.encoding().words());
        long[] firings = new long[space.actions().size()];
        queue.countInto(firings);
        cursor.initialStates(queue);
        Set<String> seen = new HashSet<>();
        List<String> log = new ArrayList<>();
        for (int at = 0; at < queue.end(); at += queue.width()) {
            long[] state = Arrays.copyOfRange(queue.words(), at, at + queue.width());
            log.add(Arrays.toString(state));
            if (seen.add(Arrays.toString(state))) {
                cursor.load(state, 0);
                cursor.successors(queue);
                log.add("faults " + queue.takeFaults() + ", firings " + Arrays.toString(firings));
            }
        }
        return log;
    }
}
