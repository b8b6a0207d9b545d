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
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Action {
    /**
     * Which endless runs that neglect this action are left out when a formula is checked. It holds separately for each
     * tuple of argument values, unless {@link #per} says otherwise. A step that changes nothing does not count: neither
     * as enabled, nor as taken.
     */
    Fairness fairness() default Fairness.NONE;

    /**
     * Actions of one group count as one for their fairness: it is enabled when any is, and a step of any serves it.
     * They need the same fairness, and parameters of the same types to split it.
     */
    String group() default "";

    /**
     * The parameters that split the fairness: calls that agree in these count as one. {@code {}} names none, and
     * {@code "*"} all.
     */
    String[] per() default "*";
}
