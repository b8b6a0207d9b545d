package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A property that every run must satisfy, in linear temporal logic. It speaks only of the runs that are fair to each
 * {@link Action}.
 *
 * <pre>
 * &#64;Ltl(name = "served", value = "G (waiting(p) -&gt; F eating(p))", forEach = "p")
 * </pre>
 *
 * <p>Its atoms are {@link Proposition}s, the model's other conditions, and comparisons of fields. A subclass inherits
 * it, and replaces it by declaring a formula of the same name.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Ltl.List.class)
public @interface Ltl {
    /** The property's id. */
    String name();

    /** The formula. */
    String value();

    /**
     * Names that the formula passes to a proposition. Each takes every value of that parameter, which is an enum or a
     * boolean, or has {@link IndexOf} or {@link Range}. Each choice is a property of its own, such as {@code served[0]}.
     */
    String[] forEach() default {};

    /** Where the compiler keeps several formulas. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        /** The formulas, in the order of their declarations. */
        Ltl[] value();
    }
}
