package dev.everypath.dsl.internal.shape;

import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.value.JavaType;
import java.lang.reflect.Field;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An instance of exactly one of the user's classes, whose instance fields are its parts. */
public final class ComponentShape extends Composite {
    private final Field[] fields;
    private final List<Field> linksToModel;
    private final Supplier<Object> blanks;

    ComponentShape(JavaType type, List<Field> fields, List<Shape> parts, List<Field> linksToModel) {
        super(type, parts);
        this.fields = fields.toArray(new Field[0]);
        this.linksToModel = List.copyOf(linksToModel);
        this.blanks = Instances.blanks(type.raw());
    }

    public List<Field> fields() {
        return List.of(fields);
    }

    /** The hidden fields by which an inner class of the model reaches it. They are no parts. */
    public List<Field> linksToModel() {
        return linksToModel;
    }

    @Override
    public @Nullable Object[] read(Object live, @Nullable Object[] spare) {
        @Nullable Object[] found = spare.length == fields.length ? spare : new Object[fields.length];
        for (int i = 0; i < found.length; i++) {
            found[i] = Instances.get(fields[i], live);
        }
        return found;
    }

    @Override
    public Object create(int length, Object model) {
        Object blank = blanks.get();
        linksToModel.forEach(link -> Instances.set(link, blank, model));
        return blank;
    }

    @Override
    public void fill(Object live, @Nullable Object[] wanted, @Nullable Object @Nullable [] present) {
        for (int i = 0; i < wanted.length; i++) {
            if (present == null || present[i] != wanted[i]) {
                Instances.set(fields[i], live, wanted[i]);
            }
        }
    }

    @Override
    @Nullable
    String flaw(Object live) {
        return live.getClass() == type().raw()
                ? null
                : "holds an instance of " + live.getClass().getName() + ", but only the fields of "
                        + type().raw().getSimpleName() + " are state; declare it with its exact class";
    }

    @Override
    Place placeOf(int index, @Nullable Object[] found, Place whole) {
        return whole.member(fields[index].getName());
    }

    @Override
    String text(List<String> texts) {
        return IntStream.range(0, fields.length)
                .mapToObj(i -> fields[i].getName() + "=" + texts.get(i))
                .collect(Collectors.joining(", ", type().raw().getSimpleName() + "[", "]"));
    }
}
