package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A property that every initial state must satisfy, in computation tree logic. In all else it is like {@link Ltl}.
 *
 * <pre>
 * &#64;Ctl(name = "canFinish", value = "AG EF decided")
 * </pre>
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Ctl.List.class)
public @interface Ctl {
    /** The property's id. */
    String name();

    /** The formula. */
    String value();

    /** As {@link Ltl#forEach}. */
    String[] forEach() default {};

    /** Where the compiler keeps several formulas. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        /** The formulas, in the order of their declarations. */
        Ctl[] value();
    }
}
