package dev.everypath.dsl.internal.structure;

import dev.everypath.dsl.From;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Range;
import dev.everypath.dsl.SizeOf;
import dev.everypath.dsl.internal.shape.Freezer;
import dev.everypath.dsl.internal.shape.Shape;
import dev.everypath.dsl.internal.shape.Shapes;
import dev.everypath.engine.internal.space.Rejection;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out what the annotations on fields and parameters mean for one constructed model. */
final class Declarations {
    private static final int MAX_COMBINATIONS = 1 << 24;

    private final ModelClass model;
    private final Object constructed;

    Declarations(ModelClass model, Object constructed) {
        this.model = model;
        this.constructed = constructed;
    }

    Variable variable(Field field) {
        Object value = Instances.get(field, constructed);
        requireArrays(field.getName(), field.getType(), value);
        Interval range = range(field, field.getName(), Scalars.cellType(field.getType()));
        Shape shape = new Shapes(model.type(), this::declaredRange).ofCells(field);
        Freezer freezer = new Freezer(object -> null);
        Object constructedValue =
                shape == null ? Instances.deepCopy(value) : Contents.freeze(field, shape, value, freezer);
        if (freezer.hasStandIn()) {
            throw reject("after the constructor, " + freezer.breach());
        }
        return new Variable(field, constructedValue, range, shape);
    }

    private @Nullable Interval declaredRange(Field field) {
        return isBounded(field) ? range(field, field.getName(), Scalars.cellType(field.getType())) : null;
    }

    private static boolean isBounded(AnnotatedElement element) {
        return element.isAnnotationPresent(IndexOf.class) || element.isAnnotationPresent(Range.class);
    }

    List<Domain> domains(ModelMethod method) {
        List<Domain> domains = new ArrayList<>();
        double combinations = 1;
        for (Parameter parameter : method.declaration().getParameters()) {
            Domain domain = domain(method, parameter, method.parameterNames().get(domains.size()));
            domains.add(domain);
            combinations *= Math.max(1, size(domain));
        }
        if (combinations > MAX_COMBINATIONS) {
            throw reject("the parameters of '" + method.name() + "' have more than " + MAX_COMBINATIONS
                    + " combinations of values; narrow them, or choose in several steps");
        }
        return List.copyOf(domains);
    }

    Domain.@Nullable Fixed declaredValues(Parameter parameter, String name) {
        boolean declared = parameter.getType().isEnum() || parameter.getType() == boolean.class || isBounded(parameter);
        return declared ? values(parameter, name) : null;
    }

    private static double size(Domain domain) {
        if (domain instanceof Domain.Contents contents) {
            return Math.pow(size(contents.cells()), contents.length());
        }
        return domain instanceof Domain.Fixed fixed ? fixed.numbers().size() : 1;
    }

    private Domain domain(ModelMethod method, Parameter parameter, String name) {
        From from = parameter.getAnnotation(From.class);
        if (from != null) {
            return source(method, parameter.getType(), from.value());
        }
        Domain.Fixed values = values(parameter, name);
        SizeOf sizeOf = parameter.getAnnotation(SizeOf.class);
        return sizeOf == null ? values : new Domain.Contents(values, lengthOf(sizeOf.value()));
    }

    private Domain.Fixed values(Parameter parameter, String name) {
        Class<?> type = Scalars.cellType(parameter.getType());
        return new Domain.Fixed(
                type, type.isEnum() ? new Interval(1, type.getEnumConstants().length) : range(parameter, name, type));
    }

    private Domain source(ModelMethod method, Class<?> type, String member) {
        for (ModelMethod source : model.sources()) {
            if (source.name().equals(member)) {
                List<Integer> arguments = source.parameterNames().stream()
                        .map(method.parameterNames()::indexOf)
                        .toList();
                return new Domain.OfMethod(type, source, arguments);
            }
        }
        if (!model.state().contains(field(member))) {
            valueOf(member); // refuses null
        }
        return new Domain.OfField(type, field(member));
    }

    private Interval range(AnnotatedElement element, String name, Class<?> type) {
        Interval whole = Interval.of(type);
        Interval declared = whole;
        IndexOf indexOf = element.getAnnotation(IndexOf.class);
        Range range = element.getAnnotation(Range.class);
        if (indexOf != null) {
            declared = new Interval(0, lengthOf(indexOf.value()) - 1L);
        } else if (range != null && !range.maxFrom().isEmpty()) {
            declared = new Interval(range.min(), Scalars.number(valueOf(range.maxFrom())));
        } else if (range != null) {
            declared = new Interval(range.min(), Math.min(range.max(), whole.max()));
        }
        if (declared.max() > whole.max()) {
            throw reject("the range " + declared + " of '" + name + "' does not fit its type, " + type);
        }
        return declared;
    }

    private int lengthOf(String array) {
        return Array.getLength(valueOf(array));
    }

    private Object valueOf(String name) {
        Object value = Instances.get(field(name), constructed);
        if (value == null) {
            throw reject("'" + name + "' is null after the constructor, but an annotation needs its value");
        }
        return value;
    }

    private Field field(String name) {
        return model.field(name).orElseThrow(() -> ModelClass.stale(model.type(), name));
    }

    private void requireArrays(String name, Class<?> type, @Nullable Object value) {
        if (type.isArray() && value == null) {
            throw reject(
                    "'" + name + "' is null after the constructor; create every array there, as that fixes its length");
        }
        if (value instanceof Object[] rows && type.getComponentType().isArray()) {
            for (int i = 0; i < rows.length; i++) {
                requireArrays(name + "[" + i + "]", type.getComponentType(), rows[i]);
            }
        }
    }

    private Rejection reject(String problem) {
        return new Rejection("semantic", null, model.type().getSimpleName() + ": " + problem);
    }
}
