package dev.everypath.dsl.internal.symmetry;

import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Symmetric;
import dev.everypath.dsl.internal.shape.CollectionKind;
import dev.everypath.dsl.internal.shape.Shape;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.Variable;
import dev.everypath.dsl.internal.value.JavaType;
import dev.everypath.engine.internal.space.Rejection;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code @Symmetric} declares in one constructed model. It does not change once it is read. */
final class IdSets {
    private static final Set<Class<?>> INTEGERS =
            Set.of(byte.class, short.class, int.class, long.class, Byte.class, Short.class, Integer.class, Long.class);

    private final Blueprint blueprint;
    private final List<IdSet> sets = new ArrayList<>();
    private final Map<Class<?>, IdSet> ofEnums = new HashMap<>();
    private final Map<String, IdSet> ofArrays = new HashMap<>();
    private final Map<Field, Marks> marks = new HashMap<>();
    private final Set<String> variablesWithIds = new HashSet<>();

    /** Throws {@link Rejection} if a declaration cannot be used. */
    IdSets(Blueprint blueprint) {
        this.blueprint = blueprint;
        blueprint.variables().forEach(this::declareSets);
        for (Variable variable : blueprint.variables()) {
            boolean hasIds = mark(variable.field());
            for (Class<?> type : classesIn(variable)) {
                hasIds |= ofEnums.containsKey(type);
                for (Class<?> owner : ModelClass.ancestry(type)) {
                    for (Field field : owner.getDeclaredFields()) {
                        hasIds |= mark(field);
                    }
                }
            }
            if (hasIds) {
                variablesWithIds.add(variable.name());
            }
        }
    }

    List<IdSet> all() {
        return sets;
    }

    /** The number of ids in all sets. */
    int size() {
        return sets.isEmpty() ? 0 : sets.get(sets.size() - 1).end();
    }

    @Nullable
    IdSet ofEnum(Class<?> type) {
        return ofEnums.get(type);
    }

    Marks marksOf(Field field) {
        return marks.getOrDefault(field, Marks.NONE);
    }

    /** Whether a renaming can change the variable of this name. */
    boolean affect(String variable) {
        return variablesWithIds.contains(variable);
    }

    Rejection reject(Field field, String problem) {
        return new Rejection(
                "semantic",
                null,
                field.getDeclaringClass().getSimpleName() + ": the field '" + field.getName() + "' " + problem);
    }

    private void declareSets(Variable variable) {
        if (variable.type().isArray() && firstName(variable.field()).equals(variable.name())) {
            ofArrays.put(variable.name(), add(variable.name(), Array.getLength(variable.constructed()), List.of()));
        }
        for (Class<?> type : classesIn(variable)) {
            if (type.isEnum() && type.isAnnotationPresent(Symmetric.class) && !ofEnums.containsKey(type)) {
                List<Enum<?>> constants = List.of((Enum<?>[]) type.getEnumConstants());
                ofEnums.put(type, add(type.getSimpleName(), constants.size(), constants));
            }
        }
    }

    private IdSet add(String name, int size, List<Enum<?>> constants) {
        IdSet set = new IdSet(name, size(), size, constants);
        sets.add(set);
        return set;
    }

    private static Set<Class<?>> classesIn(Variable variable) {
        Shape shape = variable.shape();
        return shape == null ? Set.of(variable.cellType()) : shape.classes();
    }

    /** Reads the annotations of a field, and says whether they give it ids. */
    private boolean mark(Field field) {
        IndexOf indexOf = field.getAnnotation(IndexOf.class);
        IdSet indexed = indexOf == null
                ? null
                : blueprint
                        .model()
                        .field(indexOf.value())
                        .map(array -> ofArrays.get(firstName(array)))
                        .orElse(null);
        Iterator<String> names = namesOn(field).iterator();
        if (indexed == null && !names.hasNext()) {
            return false;
        }
        Marks found = read(field, JavaType.of(field.getGenericType()), names, indexed);
        if (names.hasNext()) {
            throw reject(field, "has more names in its @Symmetric than array dimensions and integers in its type");
        }
        marks.put(field, found);
        return found.any();
    }

    private Marks read(Field field, JavaType type, Iterator<String> names, @Nullable IdSet indexed) {
        Class<?> raw = type.raw();
        if (INTEGERS.contains(raw)) {
            IdSet named = next(field, names);
            return new Marks(named == null ? indexed : named, List.of());
        }
        Optional<Marks> ofPart = ProtocolParts.marks(type, inner -> read(field, inner, names, indexed));
        if (ofPart.isPresent()) {
            return ofPart.get();
        }
        IdSet indices = raw.isArray() ? next(field, names) : null;
        List<Marks> parts = new ArrayList<>();
        if (raw.isArray()
                || raw == Optional.class
                || CollectionKind.named(raw.getName()).isPresent()) {
            type.arguments().forEach(part -> parts.add(read(field, part, names, indexed)));
        }
        return new Marks(indices, parts);
    }

    private @Nullable IdSet next(Field field, Iterator<String> names) {
        String name = names.hasNext() ? names.next() : "";
        if (!name.isEmpty() && !ofArrays.containsKey(name)) {
            throw reject(
                    field,
                    "uses the indices of '" + name + "', but "
                            + blueprint.model().type().getSimpleName()
                            + " has no array of that name with a plain @Symmetric");
        }
        return ofArrays.get(name);
    }

    private static String firstName(Field field) {
        return namesOn(field).stream().findFirst().orElse("");
    }

    private static List<String> namesOn(Field field) {
        Symmetric declared = field.getAnnotation(Symmetric.class);
        if (declared == null) {
            return List.of();
        }
        return declared.value().length == 0 ? List.of(field.getName()) : List.of(declared.value());
    }
}
