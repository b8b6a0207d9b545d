package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.internal.shape.ArrayShape;
import dev.everypath.dsl.internal.shape.CollectionShape;
import dev.everypath.dsl.internal.shape.ComponentShape;
import dev.everypath.dsl.internal.shape.Shape;
import dev.everypath.dsl.internal.shape.ValueShape;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.Domain;
import dev.everypath.dsl.internal.structure.Interval;
import dev.everypath.dsl.internal.structure.ModelMethod;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.structure.Variable;
import dev.everypath.engine.internal.space.ModelOutline;
import dev.everypath.engine.internal.space.ModelOutline.Operation;
import dev.everypath.engine.internal.space.ModelOutline.Slot;
import dev.everypath.engine.internal.space.Origin;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts what a constructed model declares into words. */
final class Outliner {
    private Outliner() {}

    static ModelOutline outline(Blueprint blueprint, Function<String, Origin> origins) {
        List<Slot> variables = new ArrayList<>();
        for (Variable variable : blueprint.variables()) {
            variables.add(new Slot(variable.name(), typeOf(variable), values(variable)));
            if (variable.shape() != null) {
                addFields(
                        variable.name()
                                + "[]"
                                        .repeat(Scalars.dimensions(
                                                variable.field().getType())),
                        variable.shape(),
                        variables);
            }
        }
        return new ModelOutline(
                variables,
                operations(blueprint.model().initials(), blueprint, origins),
                operations(blueprint.model().actions(), blueprint, origins));
    }

    /** Lists the fields of each component at or inside a place. */
    private static void addFields(String place, Shape shape, List<Slot> slots) {
        if (shape instanceof ComponentShape component) {
            for (int i = 0; i < component.fields().size(); i++) {
                String field = place + "." + component.fields().get(i).getName();
                slots.add(new Slot(field, component.part(i).type().toString(), values(component.part(i))));
                addFields(field, component.part(i), slots);
            }
        } else {
            shape.parts().forEach(part -> addFields(place + "[]", part, slots));
        }
    }

    private static List<Operation> operations(
            List<ModelMethod> methods, Blueprint blueprint, Function<String, Origin> origins) {
        List<Operation> operations = new ArrayList<>();
        for (ModelMethod method : methods) {
            List<Slot> parameters = new ArrayList<>();
            for (Domain domain : blueprint.domains(method.name())) {
                parameters.add(parameter(method.parameterNames().get(parameters.size()), domain));
            }
            operations.add(new Operation(method.name(), parameters, origins.apply(method.name())));
        }
        return operations;
    }

    private static Slot parameter(String name, Domain domain) {
        if (domain instanceof Domain.Fixed fixed) {
            return new Slot(name, fixed.type().getSimpleName(), values(fixed.type(), fixed.numbers()));
        } else if (domain instanceof Domain.Contents array) {
            Slot cell = parameter(name, array.cells());
            return new Slot(name, cell.type() + "[" + array.length() + "]", cell.values());
        } else if (domain instanceof Domain.OfField source) {
            return new Slot(
                    name,
                    source.type().getSimpleName(),
                    "from " + source.field().getName());
        }
        Domain.OfMethod source = (Domain.OfMethod) domain;
        return new Slot(
                name, source.type().getSimpleName(), "from " + source.method().name() + "()");
    }

    /** A dimension whose rows differ in length is left blank. */
    private static String typeOf(Variable variable) {
        StringBuilder type = new StringBuilder(
                variable.shape() == null
                        ? variable.cellType().getSimpleName()
                        : variable.shape().type().toString());
        List<Object> rows = Stream.ofNullable(variable.constructed()).toList();
        for (int left = Scalars.dimensions(variable.field().getType()); left > 0; left--) {
            List<Integer> lengths =
                    rows.stream().map(Array::getLength).distinct().toList();
            type.append(lengths.size() == 1 ? lengths : "[]");
            if (left > 1) {
                rows = rows.stream()
                        .flatMap(row -> Arrays.stream((Object[]) row))
                        .filter(Objects::nonNull)
                        .toList();
            }
        }
        return type.toString();
    }

    private static String values(Variable variable) {
        return variable.shape() == null ? values(variable.cellType(), variable.range()) : values(variable.shape());
    }

    private static String values(Shape shape) {
        if (shape instanceof CollectionShape collection && collection.maxSize().isPresent()) {
            return "size 0.." + collection.maxSize().getAsInt();
        } else if (shape instanceof ValueShape value) {
            Class<?> type = value.type().raw();
            return values(type, Objects.requireNonNullElse(value.range(), Interval.of(type)));
        }
        return shape instanceof ArrayShape array ? values(array.part(0)) : "";
    }

    private static String values(Class<?> type, Interval range) {
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(constant -> ((Enum<?>) constant).name())
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return range.equals(Interval.of(type)) ? "" : range.toString();
    }
}
