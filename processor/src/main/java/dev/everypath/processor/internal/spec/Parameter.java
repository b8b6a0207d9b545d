package dev.everypath.processor.internal.spec;

import java.util.List;
import javax.lang.model.type.TypeMirror;

/**
 * A parameter, and where its values come from.
 *
 * @param member the field or method that a {@code @From} names, or empty
 * @param arguments the earlier parameters that such a method takes
 */
public record Parameter(String name, TypeMirror type, Supply supply, String member, List<String> arguments) {

    /** Where values come from. */
    public enum Supply {
        /** The caller gives them. */
        CALLER,
        /** The model as it was before a step. */
        STATE_BEFORE,
        /** The indices of an array. */
        INDICES,
        /** A range, or all values of the type. */
        RANGE,
        CONSTANT_FIELD,
        STATE_FIELD,
        METHOD
    }

    public static Parameter of(String name, TypeMirror type, Supply supply) {
        return new Parameter(name, type, supply, "", List.of());
    }
}
