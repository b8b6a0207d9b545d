package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares ids to be interchangeable, so that the search stores one of all the states that differ only by a renaming.
 *
 * <p>On an enum, the ids are its constants, wherever the state holds them. On an array of the model, with no value, they
 * are its indices. Any other field that uses those indices names the array:
 *
 * <pre>{@code
 * @Symmetric final Node[] nodes;
 * @Symmetric("nodes") final boolean[] up;
 * @Symmetric("nodes") final Set<Integer> suspected;
 * @Symmetric({"nodes", "nodes"}) final boolean[][] linked;
 * }</pre>
 *
 * <p>Actions and properties must treat all ids of a set alike. A model that is seen not to is invalid.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.FIELD})
public @interface Symmetric {
    /**
     * For each array dimension and then each integer in the field's type, from left to right: the array whose indices it
     * holds, or {@code ""} for none. Those at the end may be left out. A number that is no index, such as -1, is never
     * renamed.
     */
    String[] value() default {};
}
