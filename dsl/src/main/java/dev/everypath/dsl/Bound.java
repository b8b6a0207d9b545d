package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits the search. A state where this is false is counted and checked, but not expanded, and is no deadlock. If any
 * state is cut, the properties that are still undecided are inconclusive.
 *
 * <p>The method returns {@code boolean}, takes no parameters and changes nothing.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Bound {}
