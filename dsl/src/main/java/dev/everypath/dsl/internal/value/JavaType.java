package dev.everypath.dsl.internal.value;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A type with its variables filled in. One that is not known is {@code Object}.
 *
 * @param arguments the type arguments, or the component of an array
 */
public record JavaType(Class<?> raw, List<JavaType> arguments) {
    private static final JavaType UNKNOWN = new JavaType(Object.class, List.of());

    public static JavaType of(Type type) {
        return of(type, Map.of());
    }

    public static JavaType of(Type type, Map<Type, JavaType> variables) {
        if (type instanceof Class<?> raw) {
            return new JavaType(raw, raw.isArray() ? List.of(of(raw.getComponentType(), variables)) : List.of());
        } else if (type instanceof ParameterizedType generic) {
            return new JavaType(
                    (Class<?>) generic.getRawType(),
                    Arrays.stream(generic.getActualTypeArguments())
                            .map(each -> of(each, variables))
                            .toList());
        } else if (type instanceof GenericArrayType array) {
            JavaType component = of(array.getGenericComponentType(), variables);
            return new JavaType(component.raw().arrayType(), List.of(component));
        }
        return type instanceof WildcardType wildcard
                ? of(wildcard.getUpperBounds()[0], variables)
                : variables.getOrDefault(type, UNKNOWN);
    }

    public JavaType argument(int position) {
        return position < arguments.size() ? arguments.get(position) : UNKNOWN;
    }

    /** What the type variables of this class and of its superclasses stand for, beside those of its surroundings. */
    public Map<Type, JavaType> variables(Map<Type, JavaType> surroundings) {
        Map<Type, JavaType> variables = new HashMap<>(surroundings);
        for (int i = 0; i < raw.getTypeParameters().length; i++) {
            variables.put(raw.getTypeParameters()[i], argument(i));
        }
        Type parent = raw.getGenericSuperclass();
        return parent == null ? variables : of(parent, variables).variables(variables);
    }

    /** Adds each class that a value of this type can have in it. */
    public void addClasses(Set<Class<?>> classes) {
        arguments.forEach(argument -> argument.addClasses(classes));
        if (raw.isPrimitive() || raw.isArray() || !classes.add(raw) || raw.isEnum()) {
            return;
        }
        Stream<Type> parts = raw.isRecord()
                ? Arrays.stream(raw.getRecordComponents()).map(RecordComponent::getGenericType)
                : raw.isSealed() ? Arrays.<Type>stream(raw.getPermittedSubclasses()) : Stream.empty();
        parts.forEach(part -> of(part).addClasses(classes));
    }

    /** As it is written in source, without packages. */
    @Override
    public String toString() {
        if (raw.isArray()) {
            return argument(0) + "[]";
        }
        return raw.getSimpleName()
                + (arguments.isEmpty()
                        ? ""
                        : arguments.stream().map(JavaType::toString).collect(Collectors.joining(", ", "<", ">")));
    }
}
