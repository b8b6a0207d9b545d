package dev.everypath.engine.internal.ir.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.function.Consumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Sequences and switches of any length, spread over as many methods as keep each one small. */
final class Flow {
    private static final int GROUPS = 8;
    private static final int MAX_CASES = 200;

    /** Code that either jumps to {@code otherwise} or runs on. It shares no local with the code around it. */
    @FunctionalInterface
    interface Test {
        void emit(Code code, Label otherwise);
    }

    private Flow() {}

    /** Runs every piece, in order. Pieces share no locals. */
    static void all(Code code, List<Consumer<Code>> pieces) {
        int next = 0;
        while (next < pieces.size() && !code.isLong()) {
            pieces.get(next++).accept(code);
        }
        for (List<Consumer<Code>> group : groups(pieces.subList(next, pieces.size()))) {
            code.call(code.assembler.routine("more", Assembler.Returns.NOTHING, inner -> all(inner, group)));
        }
    }

    /** Jumps to {@code success} after the first test that runs on, and runs on itself if none does. */
    static void any(Code code, List<Test> tests, Label success) {
        int next = 0;
        while (next < tests.size() && !code.isLong()) {
            Label otherwise = new Label();
            tests.get(next++).emit(code, otherwise);
            code.jump(Opcodes.GOTO, success).mark(otherwise);
        }
        for (List<Test> group : groups(tests.subList(next, tests.size()))) {
            code.call(anyOf(code.assembler, "more", group)).jump(Opcodes.IFNE, success);
        }
    }

    /** A method that says whether any of the tests ran on. */
    static Assembler.Routine anyOf(Assembler assembler, String purpose, List<Test> tests) {
        return assembler.routine(purpose, Assembler.Returns.BOOLEAN, code -> {
            Label success = new Label();
            any(code, tests, success);
            code.pushInt(0).op(Opcodes.IRETURN).mark(success).pushInt(1);
        });
    }

    /**
     * The body of a method that hands over to the routine for a number, or returns a default if there is none.
     *
     * @param number pushes the int; it must work in any method that has the same state
     */
    static void select(
            Code code,
            Assembler.Returns returns,
            Consumer<Code> number,
            NavigableMap<Integer, Assembler.Routine> cases) {
        while (!cases.isEmpty() && cases.lastKey() - cases.firstKey() >= MAX_CASES) {
            int middle = (cases.firstKey() + cases.lastKey()) / 2;
            NavigableMap<Integer, Assembler.Routine> upper = cases.tailMap(middle, true);
            Label lower = new Label();
            number.accept(code);
            code.pushInt(middle).jump(Opcodes.IF_ICMPLT, lower);
            code.call(code.assembler.routine("select", returns, inner -> select(inner, returns, number, upper)));
            code.op(returns.opcode).mark(lower);
            cases = cases.headMap(middle, false);
        }
        Label otherwise = new Label();
        if (!cases.isEmpty()) {
            int first = cases.firstKey();
            Label[] labels = new Label[cases.lastKey() - first + 1];
            for (int i = 0; i < labels.length; i++) {
                labels[i] = cases.containsKey(first + i) ? new Label() : otherwise;
            }
            number.accept(code);
            code.tableSwitch(first, labels, otherwise);
            cases.forEach((key, routine) ->
                    code.mark(labels[key - first]).call(routine).op(returns.opcode));
        }
        returns.pushDefault(code.mark(otherwise));
    }

    private static <T> List<List<T>> groups(List<T> items) {
        int size = Math.max(GROUPS, (items.size() + GROUPS - 1) / GROUPS);
        List<List<T>> groups = new ArrayList<>();
        for (int from = 0; from < items.size(); from += size) {
            groups.add(items.subList(from, Math.min(items.size(), from + size)));
        }
        return groups;
    }
}
