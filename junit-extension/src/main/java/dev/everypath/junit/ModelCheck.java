package dev.everypath.junit;

import dev.everypath.dsl.Fairness;
import dev.everypath.engine.Store;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Checks a model, as one JUnit test for each of its properties. One search serves them all.
 *
 * <pre>
 * &#64;ModelCheck(value = TwoPhaseCommit.class, args = "5")
 * void fiveManagers() {}
 * </pre>
 *
 * <p>A test fails unless its property is verified, and every test fails if the model itself does. The method's body
 * runs once for each property that came out as expected, and may take that {@link dev.everypath.engine.PropertyResult}
 * as a parameter. This annotation can be repeated, as for several sizes, and can be put on an annotation of your own.
 *
 * <p>A budget or other setting that is not set here comes from the {@code Check} that the factory
 * returns, or else from the JUnit configuration parameter of its name, such as {@code everypath.budgetTime}.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Repeatable(ModelCheck.List.class)
@TestTemplate
@ExtendWith(ModelCheckExtension.class)
public @interface ModelCheck {
    /** The class annotated with {@code @Model}. Give one of this, {@link #file} and {@link #factory}. */
    Class<?> value() default void.class;

    /** The arguments of the model's constructor or of the {@link #factory}, as text. */
    String[] args() default {};

    /** A model file: a path, or else a resource beside the test class or at the root of the class path. */
    String file() default "";

    /**
     * A static method that returns a {@link dev.everypath.dsl.Check}, or a new instance of a model class each time it
     * is called. It is in the test class or in one around it, or is named in full: {@code "com.example.Models#lease"}.
     */
    String factory() default "";

    /** The ids of the properties that must be violated, so that a known bug stays findable. */
    String[] violates() default {};

    /** Accepts a property that is inconclusive only because the model's own bounds cut the search. */
    boolean allowBounded() default false;

    /** Accepts a property that is inconclusive only because the search was approximate, and came to its end. */
    boolean allowApproximate() default false;

    /** Stores at most this many states; 0 leaves it unset. */
    long budgetStates() default 0;

    /** Takes no step from a state that is more than this many steps deep; 0 leaves it unset. */
    long budgetDepth() default 0;

    /** Stops the search after this long: a whole number and {@code ms}, {@code s}, {@code m} or {@code h}. */
    String budgetTime() default "";

    /** Keeps the search's own tables within this many mebibytes; 0 leaves it unset. */
    long budgetMemoryMb() default 0;

    /** Searches with at most this many threads; 0 leaves it unset. */
    int workers() default 0;

    /** Treats every action or process at least this fairly, on top of what the model declares. Give one value. */
    Fairness[] fairness() default {};

    /** How states are remembered. Any but the exact store verifies nothing. Give one value. */
    Store[] store() default {};

    /** Looks for violations with this many small searches, and verifies nothing; 0 leaves it unset. */
    int swarm() default 0;

    /** Seeds an approximate {@link #store} or a {@link #swarm}; 0 leaves it unset. */
    long seed() default 0;

    /**
     * Holds the annotations of a method that has several. The compiler writes it.
     *
     * @since 0.1
     */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
    @TestTemplate
    @ExtendWith(ModelCheckExtension.class)
    @interface List {
        /** The checks, in the order of their tests. */
        ModelCheck[] value();
    }
}
