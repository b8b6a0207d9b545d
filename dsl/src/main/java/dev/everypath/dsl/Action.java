package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * One atomic step, tried in every state with every combination of its parameters' values.
 *
 * <p>The method returns {@code false} if it is not enabled, and whatever it wrote is then discarded. A {@code void}
 * action is always enabled. A step that changes nothing is still a step. Any exception violates the {@code assert}
 * property, and gives no successor.
 *
 * <p>An enum or boolean parameter takes all its values. Others need {@link IndexOf}, {@link Range} or {@link From}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Action {}
