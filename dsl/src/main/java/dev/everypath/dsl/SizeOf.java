package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * An array parameter of an {@link Initial} method takes every possible content.
 *
 * <p>Its cells are booleans, enums, or integers bounded by {@link Range} or {@link IndexOf} on the same parameter.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface SizeOf {
    /** The name of the array field whose length the parameter has. */
    String value();
}
