package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Owner;
import dev.everypath.engine.internal.ir.reduce.AmpleSets;
import dev.everypath.engine.internal.ir.reduce.Candidate;
import dev.everypath.engine.internal.ir.reduce.Role;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One process of a layout, as an {@link AmpleCursor} reads it from packed states. */
final class Seat {
    private static final int ROLES_AT_HAND = 64;

    /** The process's position in the layout. */
    final int number;

    final int pid;

    private final AmpleSets tables;
    private final Owner owner;
    private final int word;
    private final int shift;
    private final long mask;

    /** By the value of the control field. */
    private final @Nullable Candidate[] candidates;

    private final Field[] key;
    private final int[] keyCells;
    private final boolean hasOneRole;

    /** Recent roles with their keys, by a hash of the key. */
    private final @Nullable Role[] roles;

    private final int[][] keysOfRoles;

    Seat(int number, Layout layout, AmpleSets tables) {
        Region region = layout.processes.get(number);
        this.number = number;
        this.tables = tables;
        this.owner = region.owner;
        this.pid = owner.pid();
        this.word = region.control.word;
        this.shift = region.control.shift;
        this.mask = region.control.mask;
        this.candidates =
                new Candidate[layout.interpreter.type(owner).locations().size() + 1];
        for (int control = 1; control < candidates.length; control++) {
            candidates[control] = tables.candidate(owner.type(), control - 1);
        }
        List<Variable> locals = tables.key(owner.type());
        this.key = new Field[locals.size()];
        int cells = 0;
        boolean isConstant = true;
        for (int i = 0; i < key.length; i++) {
            key[i] = region.field(locals.get(i));
            cells += locals.get(i).cells();
            isConstant &= key[i].isConstant();
        }
        this.keyCells = new int[cells];
        this.hasOneRole = isConstant;
        this.roles = new Role[hasOneRole ? 1 : ROLES_AT_HAND];
        this.keysOfRoles = new int[roles.length][];
    }

    /** Negative while the process is not alive. */
    int location(long[] words, int offset) {
        return (int) ((words[offset + word] >>> shift) & mask) - 1;
    }

    @Nullable
    Candidate candidate(long[] words, int offset) {
        return candidates[location(words, offset) + 1];
    }

    /** The process must be alive. */
    Role role(long[] words, int offset) {
        Role only = hasOneRole ? roles[0] : null;
        return only != null ? only : lookUpRole(words, offset);
    }

    private Role lookUpRole(long[] words, int offset) {
        int end = 0;
        for (Field field : key) {
            for (int cell = 0; cell < field.variable.cells(); cell++) {
                keyCells[end++] = (int) field.get(words, offset, cell);
            }
        }
        int slot = Arrays.hashCode(keyCells) & (roles.length - 1);
        Role role = roles[slot];
        if (role == null || !Arrays.equals(keysOfRoles[slot], keyCells)) {
            keysOfRoles[slot] = keyCells.clone();
            role = tables.role(owner, keysOfRoles[slot]);
            roles[slot] = role;
        }
        return role;
    }
}
