package dev.everypath.dsl.internal.value;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes records of one class apart and puts them together. It reads fields, as an accessor may be overridden. */
public final class RecordType {
    private static final ClassValue<RecordType> KNOWN = new ClassValue<>() {
        @Override
        protected RecordType computeValue(Class<?> type) {
            try {
                return new RecordType(type);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    private final Field[] fields;
    private final Constructor<?> constructor;
    private final boolean flat;

    private RecordType(Class<?> type) throws ReflectiveOperationException {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        fields = new Field[components.length];
        for (int i = 0; i < fields.length; i++) {
            types[i] = components[i].getType();
            fields[i] = type.getDeclaredField(components[i].getName());
            fields[i].setAccessible(true);
        }
        constructor = type.getDeclaredConstructor(types);
        constructor.setAccessible(true);
        flat = ValueTypes.isFlat(JavaType.of(type));
    }

    public static RecordType of(Class<?> type) {
        return KNOWN.get(type);
    }

    public int size() {
        return fields.length;
    }

    public List<Field> fields() {
        return List.of(fields);
    }

    public String name(int component) {
        return fields[component].getName();
    }

    public @Nullable Object get(Object record, int component) {
        try {
            return fields[component].get(record);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** As {@link ValueTypes#isFlat}. */
    boolean isFlat() {
        return flat;
    }

    /** The same record with equal components; or the record itself, if its constructor would make another of them. */
    Object rebuilt(Object record, @Nullable Object[] components) {
        Object again = construct(components);
        return again != null && again.equals(record) ? again : record;
    }

    /** What the constructor makes of these components; null if it refuses them. */
    public @Nullable Object construct(@Nullable Object[] components) {
        try {
            return constructor.newInstance(components);
        } catch (ReflectiveOperationException refused) {
            return null;
        }
    }
}
