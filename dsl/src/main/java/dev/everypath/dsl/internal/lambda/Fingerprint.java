package dev.everypath.dsl.internal.lambda;

import dev.everypath.dsl.internal.structure.Instances;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Hashes all that a value holds into 64 bits. It calls neither {@code equals} nor {@code hashCode}, so a field that
 * those forget still tells two states apart, and a change to it is still seen.
 */
final class Fingerprint {
    private static final int MAX_DEPTH = 500;
    private static final long ODD = 0x9E3779B97F4A7C15L;

    /** Something that cannot be state. Its path is filled in on the way out. */
    static final class NoValue extends RuntimeException {
        private static final int LONGEST_PATH = 80;

        private String path = "";

        NoValue(String objection) {
            super(objection, null, false, false);
        }

        NoValue within(String step) {
            path = step + path;
            return this;
        }

        String describe(String whole) {
            String place = path.length() > LONGEST_PATH ? path.substring(0, LONGEST_PATH) + "..." : path;
            return whole + (place.isEmpty() ? "" : " holds '" + place.replaceFirst("^\\.", "") + "', which")
                    + " is not a value: " + getMessage();
        }
    }

    private boolean isFixed = true;

    private Fingerprint() {}

    /** Throws {@link NoValue} if a part has no {@code equals}, or cannot be read. */
    static Held take(Object value) {
        Fingerprint walk = new Fingerprint();
        long bits = walk.hash(value, 0, false);
        return new Held(value, bits, walk.isFixed);
    }

    static long ofText(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = then(hash, text.charAt(i));
        }
        return hash;
    }

    /** With {@code vouched}, a handwritten {@code equals} further out is trusted to compare this by content. */
    @SuppressWarnings("EnumOrdinal") // A fingerprint never outlives the JVM.
    private long hash(@Nullable Object value, int depth, boolean vouched) {
        if (value == null) {
            return ODD;
        } else if (value instanceof Boolean truth) {
            return truth ? ODD + 1 : ODD + 2;
        } else if (depth > MAX_DEPTH) {
            throw new NoValue("it holds itself, or is nested more than " + MAX_DEPTH + " deep");
        }
        Shape shape = Shape.of(value);
        if (shape.objection() != null && (!vouched || shape.kind() == Shape.Kind.UNREADABLE)) {
            throw new NoValue(shape.objection());
        }
        isFixed &= shape.isFixed();
        long contents = switch (shape.kind()) {
            case ENUM -> ((Enum<?>) value).ordinal();
            case WHOLE_NUMBER -> ((Number) value).longValue();
            case TEXT, UNREADABLE -> ofText(value.toString());
            case OPTIONAL -> hash(((Optional<?>) value).orElse(null), depth + 1, vouched);
            case LIST, SEQUENCE -> elements(Shape.elements(value), true, depth + 1, vouched);
            case BAG -> elements((Collection<?>) value, false, depth + 1, vouched);
            case MAP -> entries((Map<?, ?>) value, depth + 1, vouched);
            case FIELDS -> fields(value, shape, depth + 1, vouched || shape.hasOwnEquals());
        };
        return then(shape.salt(), contents);
    }

    private long elements(Collection<?> elements, boolean ordered, int depth, boolean vouched) {
        long hash = elements.size();
        try {
            for (Object element : elements) {
                long part = hash(element, depth, vouched);
                hash = ordered ? then(hash, part) : hash + then(0, part);
            }
        } catch (NoValue part) {
            throw part.within("[...]");
        }
        return hash;
    }

    private long entries(Map<?, ?> map, int depth, boolean vouched) {
        long hash = map.size();
        try {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                hash += then(hash(entry.getKey(), depth, vouched), hash(entry.getValue(), depth, vouched));
            }
        } catch (NoValue part) {
            throw part.within("[...]");
        }
        return hash;
    }

    private long fields(Object owner, Shape shape, int depth, boolean vouched) {
        long hash = 0;
        for (int i = 0; i < shape.fields().size(); i++) {
            Field field = shape.fields().get(i);
            try {
                hash = then(hash, hash(Instances.get(field, owner), depth, vouched));
            } catch (NoValue part) {
                throw part.within("." + field.getName());
            }
        }
        return hash;
    }

    private static long then(long hash, long part) {
        long mixed = (hash + 1) * ODD + part;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 32);
    }
}
