package dev.everypath.dsl.internal.structure;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Bound;
import dev.everypath.dsl.Constant;
import dev.everypath.dsl.Initial;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Proposition;
import dev.everypath.dsl.Reachable;
import dev.everypath.dsl.StepInvariant;
import dev.everypath.dsl.Terminal;
import dev.everypath.dsl.internal.value.ValueTypes;
import dev.everypath.engine.internal.space.Rejection;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The members of a model class, inherited ones included, in the order that the generated code uses. */
public record ModelClass(
        Class<?> type,
        List<Field> state,
        List<Field> constants,
        List<ModelMethod> actions,
        List<ModelMethod> initials,
        List<ModelMethod> conditions,
        List<ModelMethod> sources) {

    private static final List<Class<? extends Annotation>> CONDITIONS = List.of(
            Invariant.class, StepInvariant.class, Reachable.class, Terminal.class, Bound.class, Proposition.class);

    /**
     * Finds the members that an outline names.
     *
     * @throws Rejection if the class has changed since, as a superclass can in an incremental build
     */
    public static ModelClass of(Outline outline) {
        Class<?> type = outline.type();
        try {
            Map<String, Field> constants = instanceFields(type);
            List<Field> state = takeState(outline, constants);
            return new ModelClass(
                    type,
                    state,
                    List.copyOf(constants.values()),
                    annotated(type, outline.actions(), List.of(Action.class)),
                    annotated(type, outline.initials(), List.of(Initial.class)),
                    annotated(type, outline.conditions(), CONDITIONS),
                    sources(type, outline.sources()));
        } catch (InaccessibleObjectException closed) {
            throw closed(type);
        }
    }

    /** One with no members, for reading code that belongs to no annotated class. */
    public static ModelClass empty(Class<?> type) {
        return new ModelClass(type, List.of(), List.of(), List.of(), List.of(), List.of(), List.of());
    }

    /** The class and its superclasses, the most derived first, and then its interfaces. */
    public static List<Class<?>> ancestry(Class<?> type) {
        List<Class<?>> ancestry = new ArrayList<>();
        for (Class<?> each = type; each != null && each != Object.class; each = each.getSuperclass()) {
            ancestry.add(each);
        }
        for (int i = 0; i < ancestry.size(); i++) {
            for (Class<?> implemented : ancestry.get(i).getInterfaces()) {
                if (!ancestry.contains(implemented)) {
                    ancestry.add(implemented);
                }
            }
        }
        return ancestry;
    }

    /** The field of this name, static ones included. */
    public Optional<Field> field(String name) {
        for (Class<?> owner : ancestry(type)) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equals(name) && field.trySetAccessible()) {
                    return Optional.of(field);
                }
            }
        }
        return Optional.empty();
    }

    /** Every method that Everypath calls. */
    public List<ModelMethod> methods() {
        List<ModelMethod> methods = new ArrayList<>(actions);
        methods.addAll(initials);
        methods.addAll(conditions);
        methods.addAll(sources);
        return methods;
    }

    /** The refusal of a class whose module does not let us in. */
    public static Rejection closed(Class<?> type) {
        return new Rejection(
                "usage",
                null,
                "Everypath cannot reach the members of " + type.getName() + "; add 'opens " + type.getPackageName()
                        + ";' to its module-info.java");
    }

    /** The refusal of a model whose member is not as the processor saw it. */
    public static Rejection stale(Class<?> type, String member) {
        return new Rejection(
                "usage",
                null,
                "The code generated for " + type.getName() + " is out of date: '" + member
                        + "' has changed since. Compile " + type.getSimpleName() + " again.");
    }

    private static Map<String, Field> instanceFields(Class<?> type) {
        Map<String, Field> fields = new LinkedHashMap<>();
        for (Class<?> owner : ancestry(type)) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    if (fields.put(field.getName(), field) != null) {
                        throw stale(type, field.getName());
                    }
                }
            }
        }
        return fields;
    }

    /** Removes the state from these fields, and makes sure that only constants remain. */
    private static List<Field> takeState(Outline outline, Map<String, Field> fields) {
        List<Field> state = new ArrayList<>();
        for (String name : outline.state()) {
            Field field = fields.remove(name);
            if (field == null
                    || field.isAnnotationPresent(Constant.class)
                    || (isConstant(field) && ValueTypes.isSimple(field.getType()))) {
                throw stale(outline.type(), name);
            }
            state.add(field);
        }
        for (Field field : fields.values()) {
            if (!isConstant(field)) {
                throw stale(outline.type(), field.getName());
            }
        }
        return List.copyOf(state);
    }

    private static boolean isConstant(Field field) {
        return field.isAnnotationPresent(Constant.class)
                || (Modifier.isFinal(field.getModifiers()) && ValueTypes.isImmutable(field.getType()));
    }

    private static List<ModelMethod> annotated(
            Class<?> type, List<String> signatures, List<Class<? extends Annotation>> roles) {
        Map<String, Method> declared = new HashMap<>();
        for (Method method : declaredMethods(type)) {
            for (Class<? extends Annotation> role : roles) {
                if (method.isAnnotationPresent(role)) {
                    declared.merge(method.getName(), method, ModelClass::moreDerived);
                }
            }
        }
        List<ModelMethod> methods = take(type, signatures, declared);
        if (!declared.isEmpty()) {
            throw stale(type, declared.keySet().iterator().next());
        }
        return methods;
    }

    private static Method moreDerived(Method first, Method second) {
        return first.getDeclaringClass().isAssignableFrom(second.getDeclaringClass()) ? second : first;
    }

    private static List<ModelMethod> sources(Class<?> type, List<String> signatures) {
        Map<String, Method> declared = new HashMap<>();
        for (Method method : declaredMethods(type)) {
            declared.putIfAbsent(method.getName(), method);
        }
        return take(type, signatures, declared);
    }

    private static List<Method> declaredMethods(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> owner : ancestry(type)) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.isSynthetic()) {
                    methods.add(method);
                }
            }
        }
        return methods;
    }

    private static List<ModelMethod> take(Class<?> type, List<String> signatures, Map<String, Method> declared) {
        List<ModelMethod> methods = new ArrayList<>();
        for (String signature : signatures) {
            int open = signature.indexOf('(');
            String name = signature.substring(0, open);
            String names = signature.substring(open + 1, signature.length() - 1).replace(" ", "");
            List<String> parameters = names.isEmpty() ? List.of() : List.of(names.split(",", -1));
            Method method = declared.remove(name);
            if (method == null || method.getParameterCount() != parameters.size()) {
                throw stale(type, name);
            }
            method.setAccessible(true);
            methods.add(new ModelMethod(method, parameters));
        }
        return List.copyOf(methods);
    }
}
