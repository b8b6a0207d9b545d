package dev.everypath.dsl.internal.bytecode;

import dev.everypath.dsl.internal.shape.ComponentShape;
import dev.everypath.dsl.internal.shape.Shape;
import dev.everypath.dsl.internal.shape.Shapes;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.Scalars;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Type;

/** What the analysis knows of a model's state from the types of its fields. */
final class Places {
    private final Map<String, Integer> dimensions = new HashMap<>();
    private final Map<String, Shape> shapes = new HashMap<>();
    private final Set<String> components = new LinkedHashSet<>();
    private final Set<String> linksToModel = new HashSet<>();

    /** For the name of a component's field, whether what each field of that name holds reports its own changes. */
    private final Map<String, Boolean> reporting = new HashMap<>();

    Places(ModelClass model) {
        Shapes resolver = new Shapes(model.type(), field -> null);
        for (Field field : model.state()) {
            dimensions.put(field.getName(), Scalars.dimensions(field.getType()));
            Shape shape = resolver.ofCells(field);
            if (shape != null) {
                shapes.put(field.getName(), shape);
                shape.all().filter(ComponentShape.class::isInstance).forEach(each -> add((ComponentShape) each));
            }
        }
    }

    boolean isState(String field) {
        return dimensions.containsKey(field);
    }

    int dimensions(String field) {
        return dimensions.getOrDefault(field, 0);
    }

    /** Whether the field, or each of its cells, holds a primitive or an enum. */
    boolean isPacked(String field) {
        return !shapes.containsKey(field);
    }

    boolean holdsMoreThanNumbers() {
        return !shapes.isEmpty();
    }

    /** Whether it holds objects whose changes only this analysis can find. */
    boolean holdsObjects(String field) {
        Shape shape = shapes.get(field);
        return shape != null && !shape.reportsChanges();
    }

    /** What a field of the model holds, or the innermost cell at these indices of it. */
    Set<Source> cell(String field, List<Integer> indices) {
        if (isPacked(field)) {
            return Set.of();
        }
        return Set.of(holdsObjects(field) ? new Source(Source.Kind.OBJECT, field, indices) : Source.REPORTING);
    }

    /** What a field of an object in the state may hold. */
    Source fieldOf(Source object, String field) {
        if (linksToModel.contains(field)) {
            return Source.MODEL;
        }
        return reporting.getOrDefault(field, false) ? Source.REPORTING : object;
    }

    /** The classes of the components, by their internal names. The state holds no instance of a subclass. */
    Set<String> components() {
        return components;
    }

    private void add(ComponentShape component) {
        components.add(Type.getInternalName(component.type().raw()));
        component.linksToModel().forEach(link -> linksToModel.add(link.getName()));
        for (int i = 0; i < component.parts().size(); i++) {
            reporting.merge(
                    component.fields().get(i).getName(), component.part(i).reportsChanges(), Boolean::logicalAnd);
        }
    }
}
