package dev.everypath.dsl.internal.shape;

import dev.everypath.dsl.internal.value.JavaType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place for a mutable object, whose content is a sequence of parts: its fields, its cells or its elements. */
public abstract sealed class Composite implements Shape permits ComponentShape, ArrayShape, CollectionShape {
    private final JavaType type;
    private final List<Shape> parts;

    Composite(JavaType type, List<Shape> parts) {
        this.type = type;
        this.parts = List.copyOf(parts);
    }

    @Override
    public final JavaType type() {
        return type;
    }

    @Override
    public final List<Shape> parts() {
        return parts;
    }

    @Override
    public boolean reportsChanges() {
        return false;
    }

    public final Shape part(int index) {
        return parts.get(index % parts.size());
    }

    /** The parts of an object in their canonical order, in the spare array if that has the right length. */
    public abstract @Nullable Object[] read(Object live, @Nullable Object[] spare);

    /** A blank object for this many parts, inside this model object. */
    public abstract Object create(int length, Object model);

    /** Gives an object these parts. {@code present} is null, or those that it has, so that equal ones can stay. */
    public abstract void fill(Object live, @Nullable Object[] wanted, @Nullable Object @Nullable [] present);

    /** Whether so many parts are more than a {@code @MaxSize} allows. */
    public boolean isOverfull(int length) {
        return false;
    }

    /** Why this object cannot stand for what {@link #create} makes, as words that follow its name; or null. */
    abstract @Nullable String flaw(Object live);

    abstract Place placeOf(int index, @Nullable Object[] found, Place whole);

    /** The content for people, given the text of each part. */
    abstract String text(List<String> texts);
}
