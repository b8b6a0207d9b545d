package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits the search, as {@link Bound} does: a state in which this collection has more elements is counted and checked,
 * but not expanded. If any state is cut, the properties that are still undecided are inconclusive.
 *
 * <p>It goes on a field of the model or of one of its components. On an array of collections it limits each.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface MaxSize {
    /** The most elements, or entries of a map. */
    int value();
}
