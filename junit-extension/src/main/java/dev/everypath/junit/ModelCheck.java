package dev.everypath.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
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
 * as a parameter. This annotation can be put on an annotation of your own.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TestTemplate
@ExtendWith(ModelCheckExtension.class)
public @interface ModelCheck {
    /** The class annotated with {@code @Model}. Give either this or {@link #file}. */
    Class<?> value() default void.class;

    /** The arguments of the model's constructor, as text. */
    String[] args() default {};

    /** A model file: a path, or else a resource beside the test class or at the root of the class path. */
    String file() default "";

    /** The ids of the properties that must be violated, so that a known bug stays findable. */
    String[] violates() default {};

    /** Accepts a property that is inconclusive only because the model's own bounds cut the search. */
    boolean allowBounded() default false;
}
