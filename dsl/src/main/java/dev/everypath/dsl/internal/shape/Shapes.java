package dev.everypath.dsl.internal.shape;

import dev.everypath.dsl.Constant;
import dev.everypath.dsl.MaxSize;
import dev.everypath.dsl.internal.structure.Interval;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.value.JavaType;
import dev.everypath.dsl.internal.value.ValueTypes;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Works out the shapes of a model's fields from their types. The processor has explained any type that cannot be state,
 * unless a class has changed since it ran.
 */
public final class Shapes {
    private final Class<?> model;
    private final Map<Type, JavaType> variablesOfModel;
    private final Function<Field, @Nullable Interval> ranges;
    private final Set<Class<?>> open = new HashSet<>();

    /** The function gives the declared range of an integer field in a component. */
    public Shapes(Class<?> model, Function<Field, @Nullable Interval> ranges) {
        this.model = model;
        this.variablesOfModel = new JavaType(model, List.of()).variables(Map.of());
        this.ranges = ranges;
    }

    /** The shape of a state field, or of each cell if it is an array; null for primitives and enums, which are packed. */
    public @Nullable Shape ofCells(Field field) {
        Class<?> declared = Scalars.cellType(field.getType());
        if (declared.isPrimitive() || declared.isEnum()) {
            return null;
        }
        JavaType cell = JavaType.of(field.getGenericType(), variablesOfModel);
        for (int i = Scalars.dimensions(field.getType()); i > 0; i--) {
            cell = cell.argument(0);
        }
        return shape(cell, field, true);
    }

    /** {@code annotated} says whether the field's annotations are meant for this type: its own, or that of its cells. */
    private Shape shape(JavaType type, Field field, boolean annotated) {
        Class<?> raw = type.raw();
        Optional<CollectionKind> kind = CollectionKind.named(raw.getName());
        if (raw.isArray()) {
            return new ArrayShape(type, shape(type.argument(0), field, annotated));
        } else if (ValueTypes.isValue(raw)) {
            return new ValueShape(
                    type, annotated && raw.isPrimitive() ? ranges.apply(field) : null, ValueTypes.isFlat(type));
        } else if (kind.isPresent()) {
            MaxSize limit = annotated ? field.getAnnotation(MaxSize.class) : null;
            return new CollectionShape(
                    type,
                    kind.get(),
                    elements(type, kind.get(), field),
                    limit == null ? Integer.MAX_VALUE : limit.value());
        } else if (isJdk(raw) || Modifier.isAbstract(raw.getModifiers()) || !open.add(raw)) {
            throw ModelClass.stale(model, field.getName());
        }
        Shape component = component(type);
        open.remove(raw);
        return component;
    }

    private List<Shape> elements(JavaType type, CollectionKind kind, Field field) {
        JavaType first = type.argument(0);
        if (kind.isSequence()) {
            return List.of(shape(first, field, false));
        }
        Shape key = new ValueShape(first, null, ValueTypes.isFlat(first));
        return kind.isMap() ? List.of(key, shape(type.argument(1), field, false)) : List.of(key);
    }

    private Shape component(JavaType type) {
        Map<Type, JavaType> variables = type.variables(variablesOfModel);
        List<Field> fields = new ArrayList<>();
        List<Field> links = new ArrayList<>();
        List<Shape> parts = new ArrayList<>();
        for (Field field : instanceFields(type.raw())) {
            if (!field.trySetAccessible()) {
                throw ModelClass.closed(field.getDeclaringClass());
            } else if (field.isSynthetic() && field.getType().isAssignableFrom(model)) {
                links.add(field);
            } else if (field.isSynthetic() || field.isAnnotationPresent(Constant.class)) {
                throw ModelClass.stale(model, field.getName());
            } else {
                fields.add(field);
                parts.add(shape(JavaType.of(field.getGenericType(), variables), field, true));
            }
        }
        return new ComponentShape(type, fields, parts, links);
    }

    private static List<Field> instanceFields(@Nullable Class<?> type) {
        if (type == null) {
            return new ArrayList<>();
        }
        List<Field> fields = instanceFields(type.getSuperclass());
        Arrays.stream(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .forEach(fields::add);
        return fields;
    }

    private static boolean isJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }
}
