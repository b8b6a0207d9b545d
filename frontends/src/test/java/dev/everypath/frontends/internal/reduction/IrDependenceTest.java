package dev.everypath.frontends.internal.reduction;

import static dev.everypath.frontends.internal.reduction.LoosePrograms.TURN_TO_EXIT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** As {@link DependenceTest}, for the rules that only an IR can call on. */
class IrDependenceTest {
    private static final Expr TRUE = Expr.constant(1);

    private final Variable global = Variable.scalar("g", 0, 2, 0);
    private final Variable local = Variable.scalar("x", 0, 2, 0);

    @Test
    void onAReadOfALocalThatAnotherProcessWrites() {
        ProcessType reader = process("Reader", List.of(local), tell(2));

        compareInBothOrders(reader, pid -> process("Writer", List.of(), step(TRUE, 2, writeRemotely(pid))));
    }

    @Test
    void onAWriteToALocalThatAnotherProcessWrites() {
        ProcessType owner =
                process("Owner", List.of(local), step(TRUE, 2, set(local, 0)), step(is(global, 1), 3), tell(4));

        compareInBothOrders(
                owner,
                pid -> process("Writer", List.of(), step(TRUE, 2, writeRemotely(pid)), step(TRUE, 3, set(global, 1))));
    }

    @Test
    void onTheConditionOfAnExit() {
        for (Expr guard : List.of(and(is(global, 0), TURN_TO_EXIT), and(TURN_TO_EXIT, is(global, 0)))) {
            compare(TRUE, process("Old", List.of(), step(TRUE, 2, set(global, 1))), leaver(guard));
        }
    }

    @Test
    void onAnExitThatHasAnAlternative() {
        Edge otherwise = new Edge(TRUE, null, List.of(), 2, Edge.Continuation.YIELD, List.of(0), "else", null);
        List<Edge> exitOrElse = List.of(step(TURN_TO_EXIT, 2, new Effect.Exit()).get(0), otherwise);

        compare(TRUE, process("Old", List.of(), exitOrElse), leaver(TURN_TO_EXIT));
    }

    @Test
    void onAnExitThatInterruptsAnAtomicSequence() {
        Edge raise = new Edge(TRUE, null, List.of(set(global, 1)), 2, Edge.Continuation.ATOMIC, List.of(), "up", null);
        ProcessType old =
                process("Old", List.of(), List.of(raise), step(TURN_TO_EXIT, 3, set(global, 0), new Effect.Exit()));

        compare(is(global, 1), old, leaver(TURN_TO_EXIT));
    }

    /** Goes to one of two ends, by the value of the local. */
    private List<Edge> tell(int end) {
        return List.of(
                new Edge(is(local, 0), List.of(), end, "is 0", null),
                new Edge(is(local, 1), List.of(), end + 1, "is 1", null));
    }

    private Effect writeRemotely(int pid) {
        return new Effect.AssignRemote(new Expr.Remote(Expr.constant(pid), Expr.read(local)), TRUE);
    }

    private void compareInBothOrders(ProcessType owner, IntFunction<ProcessType> ofOwnersPid) {
        compare(TRUE, owner, ofOwnersPid.apply(0));
        compare(TRUE, ofOwnersPid.apply(1), owner);
    }

    private void compare(Expr atom, ProcessType older, ProcessType younger) {
        Program program = new Program(List.of(global), List.of(older, younger), List.of(0, 1));
        GraphComparison graphs = new GraphComparison(new Subject(new ProgramModel(program), atom, atom, ""));

        assertThat(graphs.isSmallEnough()).isTrue();
        assertThat(graphs.hasModelError()).isFalse();
        graphs.comparePlainPaths();
    }

    private static ProcessType leaver(Expr guard) {
        return process("Young", List.of(), step(guard, 2, new Effect.Exit()));
    }

    /** Its location 0 has a step that does nothing, then come those with these edges, and then two ends. */
    @SafeVarargs
    private static ProcessType process(String name, List<Variable> locals, List<Edge>... edges) {
        List<Location> locations = new ArrayList<>(List.of(new Location(step(TRUE, 1), false)));
        for (List<Edge> options : edges) {
            locations.add(new Location(options, false));
        }
        locations.addAll(Collections.nCopies(2, new Location(List.of(), true)));
        return new ProcessType(name, locals, locations);
    }

    private static List<Edge> step(Expr guard, int target, Effect... effects) {
        return List.of(new Edge(guard, List.of(effects), target, "to " + target, null));
    }

    private static Effect set(Variable variable, int value) {
        return new Effect.Assign(Expr.read(variable), Expr.constant(value));
    }

    private static Expr is(Variable variable, int value) {
        return new Expr.Binary(BinaryOp.EQUAL, Expr.read(variable), Expr.constant(value));
    }

    private static Expr and(Expr left, Expr right) {
        return new Expr.Binary(BinaryOp.AND, left, right);
    }
}
