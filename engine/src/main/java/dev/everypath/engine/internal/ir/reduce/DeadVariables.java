package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Frame;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.interpret.Owner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The variables whose values can no longer matter: a local that is overwritten before it is read again, and a global
 * that nothing reads. States that differ only in these behave alike step for step, so a search stores them as zero.
 */
public final class DeadVariables {
    public static final DeadVariables NONE = new DeadVariables(null, List.of(), List.of());

    private final @Nullable Interpreter interpreter;
    private final List<Variable> globals;
    private final List<Liveness> types;

    private DeadVariables(@Nullable Interpreter interpreter, List<Variable> globals, List<Liveness> types) {
        this.interpreter = interpreter;
        this.globals = globals;
        this.types = types;
    }

    /** Those that matter neither to the program nor to any of its interpreter's atoms. */
    public static DeadVariables of(Inventory inventory) {
        List<Uses> readers = new ArrayList<>(inventory.allUses);
        readers.add(Uses.ofConditions(inventory.interpreter.atoms()));
        Set<Variable> read = new HashSet<>();
        Set<Variable> pinned = readByTheSystem(inventory.program);
        for (Uses uses : readers) {
            read.addAll(uses.inputs);
            pinned.addAll(uses.remoteReads);
            pinned.addAll(uses.remoteWrites);
        }
        List<Variable> globals = resettable(inventory.program.globals(), pinned, inventory);
        globals.removeAll(read);
        boolean isAnyDead = !globals.isEmpty();
        List<Liveness> types = new ArrayList<>();
        for (TypeCode code : inventory.types) {
            Liveness liveness = new Liveness(code, resettable(code.type.locals(), pinned, inventory));
            isAnyDead |= liveness.forgetsAnything();
            types.add(liveness);
        }
        return isAnyDead ? new DeadVariables(inventory.interpreter, globals, types) : NONE;
    }

    public boolean isEmpty() {
        return interpreter == null;
    }

    /** These are dead between any two moves. */
    public List<Variable> globals() {
        return globals;
    }

    public List<Variable> localsAt(int type, int location) {
        return isEmpty() ? List.of() : types.get(type).deadAt(location);
    }

    /** What must be zeroed after edges that follow each other, if all that was dead before them was zero. */
    public List<Variable> localsDyingIn(int type, List<Edge> chain) {
        return isEmpty() ? List.of() : types.get(type).dyingIn(chain);
    }

    /** The state that is stored for this one. */
    public IrState zeroedIn(IrState state) {
        if (interpreter == null) {
            return state;
        }
        List<Frame> frames = new ArrayList<>();
        for (Frame frame : state.frames()) {
            Owner owner = frame.owner();
            int[] cells = frame.cells().clone();
            for (Variable variable : owner.isProcess() ? localsAt(owner.type(), frame.location()) : globals) {
                int offset = interpreter.shape(owner).offset(variable);
                Arrays.fill(cells, offset, offset + variable.cells(), 0);
            }
            frames.add(new Frame(owner, frame.location(), cells));
        }
        return new IrState(interpreter, frames);
    }

    /** Scratch variables are among them because they need no second reset. */
    private static Set<Variable> readByTheSystem(Program program) {
        Set<Variable> read = new HashSet<>(program.scratch());
        Variable priority = program.priority();
        Program.Monitor monitor = program.monitor();
        if (priority != null) {
            read.add(priority);
        }
        if (monitor != null) {
            read.add(monitor.location());
        }
        return read;
    }

    /** A variable that never changes may have no bits in a packed state, and so cannot be zeroed. */
    private static List<Variable> resettable(List<Variable> declared, Set<Variable> pinned, Inventory inventory) {
        List<Variable> resettable = new ArrayList<>();
        for (Variable variable : declared) {
            if (inventory.isChanging(variable)
                    && !pinned.contains(variable)
                    && variable.domain().contains(0)) {
                resettable.add(variable);
            }
        }
        return resettable;
    }
}
