package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.internal.bytecode.Analysis;
import dev.everypath.dsl.internal.bytecode.Survey;
import dev.everypath.dsl.internal.fast.GeneratedModel;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.Constants;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.structure.Snapshot;
import dev.everypath.engine.internal.space.Rejection;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.MathContext;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import org.jspecify.annotations.Nullable;

/** Shows a {@link Survey} the objects that a model can reach, and switches on assertions in the code that it finds. */
final class Holdings {
    /** The JDK's types that cannot be looked into, but carry nothing from step to step unless a call shows it. */
    private static final List<Class<?>> HARMLESS = List.of(
            Charset.class,
            Lock.class,
            MathContext.class,
            Path.class,
            ReadWriteLock.class,
            ThreadLocal.class,
            Throwable.class);

    private final Class<?> model;
    private final Survey survey;
    private final Set<Object> enumsSeen = new HashSet<>();

    private Holdings(Class<?> model, Survey survey) {
        this.model = model;
        this.survey = survey;
    }

    /**
     * The finished survey of one constructed model.
     *
     * @throws Rejection if an {@code assert} may be off, or a record in the state defines its own equality
     */
    static Survey survey(Blueprint blueprint, Constants constants, GeneratedModel generated) {
        ModelClass model = blueprint.model();
        Survey survey = generated.analysis().survey();
        Holdings holdings = new Holdings(model.type(), survey);
        constants.contents().forEach(contents -> holdings.show(contents, null));
        model.state().forEach(field -> holdings.showEnum(field.getType()));
        blueprint.classesInState().forEach(holdings::showClassInState);
        model.methods()
                .forEach(method ->
                        List.of(method.declaration().getParameterTypes()).forEach(holdings::showEnum));
        holdings.showStatics();
        if (!survey.hasReadAll()) {
            JavaAssertions.requireEverywhere(model.type(), generated.getClass());
        }
        return survey;
    }

    /** The same for the code of any objects, as far as the loader of this class shows it; only the assertions count. */
    static void enableAssertions(Class<?> beside, Snapshot objects) {
        Holdings holdings = new Holdings(beside, new Analysis(ModelClass.empty(beside)).survey());
        holdings.show(objects, null);
        holdings.showStatics();
    }

    /** What a static holds leads to more code, which may read more statics. */
    private void showStatics() {
        Map<String, Snapshot> shown = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        survey.read();
        while (seen.size() < survey.statics().size()) {
            Set<String> fresh = new LinkedHashSet<>(survey.statics());
            fresh.removeAll(seen);
            seen.addAll(fresh);
            JavaAssertions.enable(model, fresh);
            for (String name : fresh) {
                Statics.field(model, name).ifPresent(field -> shown.put(name, showStatic(name, field)));
            }
            survey.read();
        }
        shown.forEach((name, contents) -> contents.opaque().stream()
                .filter(type -> !isFunction(type) && HARMLESS.stream().noneMatch(each -> each.isAssignableFrom(type)))
                .findFirst()
                .ifPresent(type -> survey.holdsOpaque(name, type)));
    }

    private Snapshot showStatic(String name, Field field) {
        Snapshot contents = new Snapshot(Statics.value(field));
        show(contents, name);
        if (Modifier.isFinal(field.getModifiers()) && contents.isImmutable()) {
            survey.holdsImmutable(name);
        }
        if (contents.reached().stream()
                .map(Object::getClass)
                .anyMatch(type -> type.getClassLoader() == null && isFunction(type))) {
            survey.holdsWrappedFunction(name);
        }
        return contents;
    }

    private static boolean isFunction(Class<?> type) {
        return type.isSynthetic() || Comparator.class.isAssignableFrom(type);
    }

    private void show(Snapshot contents, @Nullable String field) {
        Set<Class<?>> types = new HashSet<>();
        for (Object object : contents.reached()) {
            if (object instanceof Enum<?> constant) {
                showConstant(constant);
            } else if (types.add(object.getClass())) {
                survey.holds(object, field);
            }
        }
    }

    private void showClassInState(Class<?> type) {
        if (type.isRecord() && survey.hasOwnEquality(type)) {
            throw new Rejection(
                    "semantic",
                    null,
                    model.getSimpleName() + ": the record " + type.getSimpleName()
                            + " has an equals or a hashCode of its own, so states that differ could pass for one; remove them");
        }
        showEnum(type);
        survey.holdsInstancesOf(type);
    }

    private void showEnum(Class<?> type) {
        Class<?> cell = Scalars.cellType(type);
        if (cell.isEnum()) {
            show(new Snapshot(cell.getEnumConstants()), null);
        }
    }

    private void showConstant(Enum<?> constant) {
        if (constant.getDeclaringClass().getClassLoader() == null || !enumsSeen.add(constant)) {
            return;
        }
        survey.holds(constant, null);
        String owner = constant.getDeclaringClass().getName().replace('.', '/');
        for (Field field : constant.getDeclaringClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                show(new Snapshot(Instances.get(field, constant)), owner + "." + field.getName());
            }
        }
    }
}
