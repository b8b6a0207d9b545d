package dev.everypath.junit;

import dev.everypath.dsl.Check;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.dsl.internal.model.TextArguments;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.frontends.internal.expression.Spelling;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** The method that {@link ModelCheck#factory} names, with its arguments. */
record FactoryMethod(Method method, List<Object> arguments) {

    static FactoryMethod find(String reference, List<String> arguments, ExtensionContext context) {
        int hash = reference.indexOf('#');
        String name = reference.substring(hash + 1);
        Collection<Class<?>> owners = hash < 0
                ? testClasses(context)
                : List.of(load(reference.substring(0, hash), context.getRequiredTestClass()));
        Set<String> others = new TreeSet<>();
        for (Class<?> owner : owners) {
            List<Method> methods = ReflectionSupport.findMethods(
                    owner, method -> !method.isSynthetic(), HierarchyTraversalMode.BOTTOM_UP);
            List<Method> named = methods.stream()
                    .filter(method -> method.getName().equals(name))
                    .toList();
            // A test may well have the name of its factory.
            if (named.stream().anyMatch(FactoryMethod::returnsValue)) {
                return choose(named.stream().filter(FactoryMethod::returnsValue).toList(), arguments);
            }
            methods.stream().filter(FactoryMethod::returnsValue).forEach(method -> others.add(method.getName()));
        }
        throw new ExtensionConfigurationException("@ModelCheck cannot find its factory: no method '" + name + "' of "
                + owners.stream().map(Class::getName).collect(Collectors.joining(" or "))
                + " returns a model or a Check" + Spelling.didYouMean(name, others));
    }

    Plan plan() {
        Object made = call();
        if (made instanceof Check check) {
            return Plan.of(check);
        } else if (made != null
                && ModelClass.ancestry(made.getClass()).stream()
                        .anyMatch(type -> type.isAnnotationPresent(Model.class))) {
            return Plan.of(JavaModels.of(this::call));
        }
        throw new ExtensionConfigurationException("The factory " + TextArguments.signature(method) + " returned "
                + (made == null ? "null" : "a " + made.getClass().getName())
                + ". It must return an instance of a class with @Model, or a Check, as Everypath.model(...) does.");
    }

    private @Nullable Object call() {
        return ReflectionSupport.invokeMethod(method, null, arguments.toArray());
    }

    private static FactoryMethod choose(List<Method> named, List<String> arguments) {
        List<FactoryMethod> matching = new ArrayList<>();
        for (Method method : named) {
            TextArguments.convert(arguments, method)
                    .ifPresent(values -> matching.add(new FactoryMethod(method, values)));
        }
        if (matching.size() != 1) {
            throw new ExtensionConfigurationException((matching.isEmpty() ? "No" : "More than one") + " factory '"
                    + named.get(0).getName() + "' takes " + TextArguments.describe(arguments)
                    + ". The args of @ModelCheck must fit exactly one of: "
                    + named.stream().map(TextArguments::signature).sorted().collect(Collectors.joining(", ")));
        }
        FactoryMethod chosen = matching.get(0);
        if (!Modifier.isStatic(chosen.method.getModifiers())) {
            throw new ExtensionConfigurationException("The factory " + TextArguments.signature(chosen.method)
                    + " must be static, as it is called before there is a test instance");
        }
        return chosen;
    }

    private static boolean returnsValue(Method method) {
        return method.getReturnType() != void.class;
    }

    /** The test class, and those that it runs within as a nested test; the innermost first. */
    private static Set<Class<?>> testClasses(ExtensionContext context) {
        Set<Class<?>> classes = new LinkedHashSet<>();
        for (ExtensionContext each = context;
                each != null;
                each = each.getParent().orElse(null)) {
            each.getTestClass().ifPresent(classes::add);
        }
        for (Class<?> outer = context.getRequiredTestClass(); outer != null; outer = outer.getEnclosingClass()) {
            classes.add(outer);
        }
        return classes;
    }

    private static Class<?> load(String name, Class<?> test) {
        try {
            return Class.forName(name, false, test.getClassLoader());
        } catch (ClassNotFoundException missing) {
            throw new ExtensionConfigurationException(
                    "@ModelCheck cannot find its factory: there is no class '" + name
                            + "'. Name it in full, as in \"com.example.Models#lease\".",
                    missing);
        }
    }
}
