package dev.everypath.dsl.internal.shape;

import dev.everypath.dsl.internal.structure.Interval;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.value.JavaType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place for something immutable.
 *
 * @param range what an integer in a component may hold; null if it may hold anything
 * @param flat as {@link ValueTypes#isFlat}
 */
public record ValueShape(JavaType type, @Nullable Interval range, boolean flat) implements Shape {
    @Override
    public List<Shape> parts() {
        return List.of();
    }

    @Override
    public boolean reportsChanges() {
        return true;
    }

    public boolean isInRange(@Nullable Object value) {
        return range == null || range.contains(Scalars.number(value));
    }
}
