package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Inclusive bounds for an integer, or for each cell of an integer array.
 *
 * <p>On a field they are checked after each enabled step, and leaving them makes the model invalid; narrow bounds make
 * states small. On a parameter they give the values that it takes.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.PARAMETER})
public @interface Range {
    /** The lowest value. */
    long min() default 0;

    /** The highest value. A field with neither this nor {@link #maxFrom} may reach the highest value of its type. */
    long max() default Long.MAX_VALUE;

    /** The name of a constant integer field that holds the highest value, in place of {@link #max}. */
    String maxFrom() default "";
}
