package dev.everypath.dsl.internal.shape;

import dev.everypath.dsl.internal.value.JavaType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one place in the state holds: a value, or an object with further places. Shapes form a finite tree, as no
 * mutable class may contain itself. Any place but that of a primitive may hold null.
 */
public sealed interface Shape permits ValueShape, Composite {
    JavaType type();

    /** The shapes of the places directly inside; those of a collection or an array repeat. */
    List<Shape> parts();

    /** Whether it cannot change, or on the fast path reports its own changes. Otherwise only a comparison finds them. */
    boolean reportsChanges();

    /** This shape, and all the shapes inside it. */
    default Stream<Shape> all() {
        return Stream.concat(Stream.of(this), parts().stream().flatMap(Shape::all));
    }

    /** The classes whose instances can be in this place, however deep. */
    default Set<Class<?>> classes() {
        Set<Class<?>> classes = new LinkedHashSet<>();
        all().forEach(shape -> shape.type().addClasses(classes));
        return classes;
    }
}
