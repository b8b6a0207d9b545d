package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A class whose instance fields are the state of a system, and whose {@link Action} methods are its steps.
 *
 * <p>The constructor builds the initial state. A state field holds a value, such as a number, a string or a record; a
 * {@code List}, {@code Deque}, {@code Set}, {@code Map} or {@link Multiset}; an object of a class of your own; or an
 * array of those, whose length never changes. Equal contents are one state, and no mutable object may be held twice.
 *
 * <p>Fields and annotated methods are inherited, and may be package-private. Each class that is checked needs this
 * annotation itself, as its elements are not inherited, and Everypath's annotation processor. A model that another
 * holds in a field is mere state there: its actions are not tried, and its properties not checked.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Model {
    /** Whether a state with no enabled action is acceptable. If so, there is no {@code deadlock} property. */
    boolean allowDeadlock() default false;

    /**
     * Whether a run may pause for ever in any state, unless fairness forbids it, as in TLA+. Otherwise a run takes some
     * enabled step whenever there is one. Only formulas can tell the difference.
     */
    boolean stuttering() default false;
}
