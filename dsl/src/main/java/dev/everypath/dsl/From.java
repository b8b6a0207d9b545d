package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A parameter takes each distinct element of an array or an {@link Iterable}, as it is before the step.
 *
 * <p>Only elements that are instances of the parameter's type are taken, so {@code null} never is.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface From {
    /** The name of a field, or of a method that changes nothing. The method may take earlier parameters, by name. */
    String value();
}
