package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Variable;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the properties and other processes can see of a process itself: its location and its locals. */
final class Onlookers {
    private final BitSet[] locations;
    private final Set<Variable> readFromOutside = new HashSet<>();
    private final Set<Variable> writtenFromOutside = new HashSet<>();
    private @Nullable String obstacle;

    Onlookers(Inventory inventory, Uses ofAtoms) {
        this.locations = new BitSet[inventory.types.size()];
        for (int type = 0; type < locations.length; type++) {
            locations[type] = new BitSet();
        }
        note(ofAtoms, "a property uses ");
        for (Uses uses : inventory.allUses) {
            note(uses, "the model uses ");
        }
        if (ofAtoms.readsTimeout) {
            obstacle = "a property uses timeout";
        }
        if (inventory.program.priority() != null) {
            obstacle = "the model uses priorities";
        }
    }

    /** Why no step at all goes unseen, if that is so. */
    Optional<String> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    boolean seeLocation(TypeCode code, int location) {
        return locations[code.index].get(location);
    }

    /** Whether the edge touches a local that is not its own alone, or what belongs to another process. */
    boolean takePartIn(Uses uses) {
        for (Expr.Read target : uses.writes) {
            if (readFromOutside.contains(target.variable()) || writtenFromOutside.contains(target.variable())) {
                return true;
            }
        }
        for (Expr.Read read : uses.reads) {
            if (writtenFromOutside.contains(read.variable())) {
                return true;
            }
        }
        return uses.looksAtOthers();
    }

    private void note(Uses uses, String subject) {
        readFromOutside.addAll(uses.remoteReads);
        writtenFromOutside.addAll(uses.remoteWrites);
        for (Expr.AnyAt place : uses.places) {
            for (int location : place.locations()) {
                if (location >= 0 && place.type() >= 0 && place.type() < locations.length) {
                    locations[place.type()].set(location);
                }
            }
        }
        if (uses.obstacle != null) {
            obstacle = subject + uses.obstacle;
        }
    }
}
