package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A rule that every step must keep, such as "a term never decreases". Its id is the method's name.
 *
 * <p>The method is {@code boolean m(MyModel before)}. It is called on the state after the step, is given the state
 * before it, and changes neither.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface StepInvariant {}
