package dev.everypath.dsl.internal.condition;

import dev.everypath.dsl.internal.shape.CollectionKind;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.value.JavaType;
import dev.everypath.engine.internal.space.ModelFault;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A resolved part of a condition. Every integer type is given as {@code long}. */
sealed interface Typed {
    Class<?> type();

    /** A number, a truth value or an enum constant. */
    record Single(Class<?> type, Quantity quantity) implements Typed {
        static Single constant(Class<?> type, long number) {
            return new Single(type, state -> number);
        }
    }

    /**
     * An array, a collection, a record, a component or a box, any of which may be null.
     *
     * @param source what to call the condition if it fails
     */
    record Reference(JavaType declared, Function<StateView, @Nullable Object> object, String source) implements Typed {
        @Override
        public Class<?> type() {
            return declared.raw();
        }

        boolean hasCells() {
            return type().isArray() || type() == List.class;
        }

        Single isNull() {
            return new Single(boolean.class, state -> object.apply(state) == null ? 1 : 0);
        }

        /** A box as what it holds; anything else as it is. */
        Typed unboxed() {
            Class<?> primitive = widened(MethodType.methodType(type()).unwrap().returnType());
            return primitive == long.class || primitive == boolean.class
                    ? new Single(primitive, state -> Scalars.number(present(state)))
                    : this;
        }

        Typed cell(Quantity index) {
            Class<?> cell = declared.argument(0).raw();
            if (type().isArray() && isSingle(cell)) {
                return new Single(widened(cell), state -> {
                    Object cells = present(state);
                    return Scalars.numberAt(cells, checked(index.in(state), Array.getLength(cells)));
                });
            }
            return of(declared.argument(0), source, state -> {
                Object cells = present(state);
                return cells instanceof List<?> list
                        ? list.get(checked(index.in(state), list.size()))
                        : Array.get(cells, checked(index.in(state), Array.getLength(cells)));
            });
        }

        /** The length of an array, the size of a collection, or the fields of a record or a component. */
        Map<String, Typed> members() {
            if (type().isArray()) {
                return Map.of("length", new Single(long.class, state -> Array.getLength(present(state))));
            } else if (CollectionKind.named(type().getName()).isPresent()) {
                return Map.of("size", new Single(long.class, state -> sizeOf(present(state))));
            }
            Map<Type, JavaType> variables = declared.variables(Map.of());
            Map<String, Typed> members = new LinkedHashMap<>();
            for (Class<?> owner : ModelClass.ancestry(type())) {
                for (Field field : owner.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                        members.putIfAbsent(
                                field.getName(),
                                of(
                                        JavaType.of(field.getGenericType(), variables),
                                        source,
                                        state -> Instances.get(field, present(state))));
                    }
                }
            }
            return members;
        }

        private Object present(StateView state) {
            Object found = object.apply(state);
            if (found == null) {
                throw new ModelFault(
                        source + ": " + describe(type()) + " that it reads is null; test for that first", null);
            }
            return found;
        }

        private int checked(long index, int length) {
            if (index < 0 || index >= length) {
                throw new ModelFault(
                        source + ": index " + index + " is outside " + (type().isArray() ? "an array" : "a list")
                                + " of length " + length,
                        null);
            }
            return (int) index;
        }

        private static int sizeOf(Object collection) {
            return collection instanceof Map<?, ?> map ? map.size() : ((Collection<?>) collection).size();
        }
    }

    /** Whatever a function finds in a state. */
    static Typed of(JavaType type, String source, Function<StateView, @Nullable Object> object) {
        return isSingle(type.raw())
                ? new Single(widened(type.raw()), state -> Scalars.number(object.apply(state)))
                : new Reference(type, object, source);
    }

    static boolean isSingle(Class<?> type) {
        return widened(type) == long.class || type == boolean.class || type.isEnum();
    }

    static Class<?> widened(Class<?> type) {
        return List.of(byte.class, short.class, char.class, int.class).contains(type) ? long.class : type;
    }

    /** What to call a type in a message. */
    static String describe(Class<?> type) {
        if (type.isArray()) {
            return "an array";
        }
        return type == long.class
                ? "a number"
                : type == boolean.class ? "a boolean" : "a value of " + type.getSimpleName();
    }
}
