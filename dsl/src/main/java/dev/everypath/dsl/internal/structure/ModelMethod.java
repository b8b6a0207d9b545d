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

    public boolean is(Class<? extends Annotation> role) {
        return declaration.isAnnotationPresent(role);
    }
}
