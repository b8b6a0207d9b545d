package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.internal.shape.Frozen;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.Snapshot;
import dev.everypath.dsl.internal.value.ValueText;
import dev.everypath.dsl.internal.value.ValueTypes;
import dev.everypath.engine.internal.space.Checkable;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a constructed Java model holds, in words that are the same in every process. Its class files do not settle that,
 * since a constructor or a static initialiser can read a system property or a file.
 */
public final class Premises {
    private Premises() {}

    /** By the name of the field: its constants, the statics that it depends on, and its state as constructed. */
    public static SortedMap<String, String> of(Checkable model) {
        return model instanceof JavaModel java ? java.premises() : new TreeMap<>();
    }

    static SortedMap<String, String> of(Blueprint blueprint, List<String> statics) {
        SortedMap<String, String> premises = new TreeMap<>();
        blueprint.variables().forEach(variable -> premises.put(variable.name(), text(variable.constructed())));
        blueprint
                .model()
                .constants()
                .forEach(field -> premises.put(field.getName(), leaves(blueprint.constantValue(field))));
        for (String name : statics) {
            Statics.field(blueprint.model().type(), name)
                    .ifPresent(field -> premises.put(name.replace('/', '.'), leaves(Statics.value(field))));
        }
        return premises;
    }

    /** The simple values in any object; sorted if it has a set or a map, whose order can differ between processes. */
    private static String leaves(@Nullable Object root) {
        List<Object> reached = new Snapshot(root).reached();
        List<String> leaves =
                reached.stream().filter(Premises::isLeaf).map(Premises::text).toList();
        boolean isUnordered = reached.stream().anyMatch(each -> each instanceof Set<?> || each instanceof Map<?, ?>);
        return (isUnordered ? leaves.stream().sorted().toList() : leaves).toString();
    }

    private static boolean isLeaf(Object value) {
        Class<?> type = value.getClass();
        return type.isArray()
                ? type.getComponentType().isPrimitive()
                : value instanceof Enum<?> || ValueTypes.isSimple(type);
    }

    private static String text(@Nullable Object value) {
        if (value != null && value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> text(Array.get(value, i)))
                    .toList()
                    .toString();
        }
        return value instanceof Frozen ? value.toString() : ValueText.of(value);
    }
}
