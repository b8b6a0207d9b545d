package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Turns the constructed state into initial states, one for each combination of its parameters' values.
 *
 * <p>The method has parameters as an {@link Action} has, and also arrays with {@link SizeOf}. Each call starts from the
 * constructed state, and returning {@code false} discards the result. The initial states are then the union of what
 * all such methods yield.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Initial {}
