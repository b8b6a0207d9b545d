package dev.everypath.dsl.internal.shape;

import dev.everypath.dsl.internal.value.Immutables;
import dev.everypath.dsl.internal.value.ValueText;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a mutable object held at one moment. Each part is null, a canonical value or frozen itself. */
public final class Frozen {
    private final Composite shape;
    private final @Nullable Object[] parts;

    /** Takes the array for its own. */
    public Frozen(Composite shape, @Nullable Object[] parts) {
        this.shape = shape;
        this.parts = parts;
    }

    /** A new object for what is frozen, inside this model object. A value is returned as it is. */
    public static @Nullable Object thaw(@Nullable Object content, Object model) {
        if (!(content instanceof Frozen frozen)) {
            return content;
        }
        @Nullable Object[] thawed = new Object[frozen.parts.length];
        for (int i = 0; i < thawed.length; i++) {
            thawed[i] = thaw(frozen.parts[i], model);
        }
        Object live = frozen.shape.create(thawed.length, model);
        frozen.shape.fill(live, thawed, null);
        return live;
    }

    public Composite shape() {
        return shape;
    }

    public int length() {
        return parts.length;
    }

    public @Nullable Object part(int index) {
        return parts[index];
    }

    public Place placeOf(int index, Place whole) {
        return shape.placeOf(index, parts, whole);
    }

    /** Whether some collection in it is larger than its {@code @MaxSize}. */
    public boolean isOverfull() {
        return shape.isOverfull(parts.length)
                || Arrays.stream(parts).anyMatch(part -> part instanceof Frozen inner && inner.isOverfull());
    }

    /** The text of each part. */
    public List<String> texts() {
        return Arrays.stream(parts)
                .map(part -> part instanceof Frozen ? part.toString() : ValueText.of(part))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Frozen that && Arrays.equals(parts, that.parts);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (Object part : parts) {
            hash = Immutables.mix(hash) + Immutables.hash(part);
        }
        return hash;
    }

    @Override
    public String toString() {
        return shape.text(texts());
    }
}
