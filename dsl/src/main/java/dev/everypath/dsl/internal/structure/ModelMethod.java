package dev.everypath.dsl.internal.structure;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.List;

/**
 * A method that Everypath calls.
 *
 * @param declaration where the annotations are; a call may run an override of it
 */
public record ModelMethod(Method declaration, List<String> parameterNames) {

    public String name() {
        return declaration.getName();
    }

    /** The position of a parameter that an annotation names. */
    public int position(String parameter) {
        if (!parameterNames.contains(parameter)) {
            throw ModelClass.stale(declaration.getDeclaringClass(), name());
        }
        return parameterNames.indexOf(parameter);
    }

    public boolean is(Class<? extends Annotation> role) {
        return declaration.isAnnotationPresent(role);
    }
}
