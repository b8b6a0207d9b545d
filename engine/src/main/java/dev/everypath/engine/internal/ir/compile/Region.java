package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Owner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fields of one owner. All their bits are zero while that process is not alive. */
final class Region {
    final Owner owner;

    /** For a process, one more than its location, or 0 while it is not alive. */
    final Field control;

    /** In the order of the owner's {@link FrameShape}. */
    final List<Field> fields;

    private final Map<Variable, Field> byVariable = new HashMap<>();

    Region(Owner owner, int locations, List<Field> fields) {
        this.owner = owner;
        this.control = Field.covering(Variable.scalar("location", 0, locations, 0), 0, locations, 0);
        this.fields = fields;
        for (Field field : fields) {
            byVariable.put(field.variable, field);
        }
    }

    @Nullable
    Field find(Variable variable) {
        return byVariable.get(variable);
    }

    Field field(Variable variable) {
        return Objects.requireNonNull(find(variable), variable.name());
    }

    boolean isAlive(long[] words, int offset) {
        return !owner.isProcess() || control.get(words, offset, 0) != 0;
    }
}
