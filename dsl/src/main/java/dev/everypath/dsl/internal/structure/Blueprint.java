package dev.everypath.dsl.internal.structure;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One constructed model: its variables and the values of its parameters. The user's own object is only ever read. */
public final class Blueprint {
    private final ModelClass model;
    private final Object constructed;
    private final Supplier<Object> blanks;
    private final Declarations declarations;
    private final List<Variable> variables = new ArrayList<>();
    private final Map<String, List<Domain>> domains = new HashMap<>();

    /**
     * Reads a constructed model.
     *
     * @throws Rejection if an array is missing, or a declared range cannot be used
     */
    public Blueprint(ModelClass model, Object constructed) {
        this.model = model;
        this.constructed = constructed;
        this.blanks = Instances.blanks(model.type());
        this.declarations = new Declarations(model, constructed);
        for (Field field : model.state()) {
            variables.add(declarations.variable(field));
        }
        for (List<ModelMethod> methods : List.of(model.actions(), model.initials())) {
            for (ModelMethod method : methods) {
                domains.put(method.name(), declarations.domains(method));
            }
        }
    }

    public ModelClass model() {
        return model;
    }

    public List<Variable> variables() {
        return Collections.unmodifiableList(variables);
    }

    /** The values of each parameter of an action or an initial method. */
    public List<Domain> domains(String method) {
        return Objects.requireNonNull(domains.get(method));
    }

    /** The values of a proposition's parameter; null if it does not say. */
    public Domain.@Nullable Fixed declaredValues(String proposition, int position) {
        ModelMethod method = model.conditions().stream()
                .filter(each -> each.name().equals(proposition)
                        && position < each.parameterNames().size())
                .findFirst()
                .orElseThrow(() -> ModelClass.stale(model.type(), proposition));
        return declarations.declaredValues(
                method.declaration().getParameters()[position],
                method.parameterNames().get(position));
    }

    /** The value of each variable as the constructor left it. */
    public @Nullable Object[] constructedValues() {
        @Nullable Object[] values = new Object[variables.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = Instances.deepCopy(variables.get(i).constructed());
        }
        return values;
    }

    public @Nullable Object constantValue(Field field) {
        return Instances.get(field, constructed);
    }

    public Constants constantsOf(Object instance) {
        return new Constants(model.constants(), instance, Map.of());
    }

    /** A new model object with these constants, and a copy of these values as its state. */
    public Object instantiate(Constants constants, @Nullable Object[] values) {
        Object instance = blanks.get();
        constants.copyTo(instance);
        for (int i = 0; i < values.length; i++) {
            Variable variable = variables.get(i);
            Instances.set(
                    variable.field(),
                    instance,
                    variable.shape() == null
                            ? Instances.deepCopy(values[i])
                            : Contents.thaw(variable.type(), values[i], instance));
        }
        return instance;
    }

    /** The state of a model object that has these constants. */
    public Capture capture(Object instance, Constants constants) {
        return new Capture(variables, instance, constants::outsiderHolding);
    }

    /** The first rule that the constructed state breaks, ranges included; or null. */
    public @Nullable String breachAtStart(Constants constants) {
        return capture(instantiate(constants, constructedValues()), constants).breach();
    }

    /** The classes of the records, enums and components that a state can hold. */
    public Set<Class<?>> classesInState() {
        Set<Class<?>> classes = new LinkedHashSet<>();
        variables.stream()
                .map(Variable::shape)
                .filter(Objects::nonNull)
                .forEach(shape -> classes.addAll(shape.classes()));
        return classes;
    }
}
