package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.shape.Composite;
import dev.everypath.dsl.internal.shape.Frozen;
import dev.everypath.dsl.internal.shape.Shape;
import dev.everypath.dsl.internal.structure.Variable;
import dev.everypath.dsl.internal.value.ValueWire;
import dev.everypath.engine.internal.space.Portable;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Wire;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A Java model's state as its values, in the place of the codes that this process has given to them. */
final class PortableValues implements Portable {
    private final FastModel model;
    private final ValueWire values;

    PortableValues(FastModel model) {
        this.model = model;
        Set<Class<?>> classes = new HashSet<>();
        model.blueprint().variables().stream()
                .map(Variable::shape)
                .filter(Objects::nonNull)
                .forEach(shape -> classes.addAll(shape.classes()));
        values = new ValueWire(classes, model.blueprint().model().type());
    }

    @Override
    public void write(long[] words, int offset, Wire out) {
        Layout layout = model.layout();
        List<Variable> variables = model.blueprint().variables();
        for (int i = 0; i < variables.size(); i++) {
            long mask = Layout.maskFor(layout.range(i));
            for (int position : layout.positions(i)) {
                long code = (words[offset + position / Long.SIZE] >>> position) & mask;
                if (variables.get(i).shape() == null) {
                    out.write(code);
                } else {
                    writeContent(
                            layout.table(i).decode((int) code), layout.table(i).shape(), out);
                }
            }
        }
    }

    @Override
    public void read(Wire in, Successors out) {
        Layout layout = model.layout();
        List<Variable> variables = model.blueprint().variables();
        int offset = out.reserve();
        long[] words = out.words();
        Arrays.fill(words, offset, offset + layout.words(), 0);
        for (int i = 0; i < variables.size(); i++) {
            Shape shape = variables.get(i).shape();
            for (int position : layout.positions(i)) {
                long code = shape == null ? in.read() : layout.table(i).encode(readContent(shape, in));
                if (shape != null && !layout.range(i).contains(code)) {
                    throw model.outgrown();
                }
                words[offset + position / Long.SIZE] |= code << position;
            }
        }
    }

    private void writeContent(@Nullable Object content, Shape shape, Wire out) {
        if (!(shape instanceof Composite composite)) {
            values.write(content, out);
        } else if (content instanceof Frozen object) {
            out.write(object.length());
            for (int i = 0; i < object.length(); i++) {
                writeContent(object.part(i), composite.part(i), out);
            }
        } else {
            out.write(-1);
        }
    }

    private @Nullable Object readContent(Shape shape, Wire in) {
        if (!(shape instanceof Composite composite)) {
            return values.read(in);
        }
        int length = in.readInt();
        if (length < 0) {
            return null;
        }
        @Nullable Object[] parts = new Object[length];
        for (int i = 0; i < length; i++) {
            parts[i] = readContent(composite.part(i), in);
        }
        return new Frozen(composite, parts);
    }
}
