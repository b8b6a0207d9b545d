package dev.everypath.dsl.internal.structure;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One constructed model: its variables and the values of its parameters. The user's own object is only ever read. */
public final class Blueprint {
    private final ModelClass model;
    private final Object constructed;
    private final Supplier<Object> blanks;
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
        Declarations declarations = new Declarations(model, constructed);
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
        return new Constants(model.constants(), instance);
    }

    /** A new model object with these constants, and a copy of these values as its state. */
    public Object instantiate(Constants constants, @Nullable Object[] values) {
        Object instance = blanks.get();
        constants.copyTo(instance);
        for (int i = 0; i < values.length; i++) {
            Instances.set(variables.get(i).field(), instance, Instances.deepCopy(values[i]));
        }
        return instance;
    }

    /** What an object's state fields hold; arrays are not copied. */
    public @Nullable Object[] valuesOf(Object instance) {
        @Nullable Object[] values = new Object[variables.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = Instances.get(variables.get(i).field(), instance);
        }
        return values;
    }
}
