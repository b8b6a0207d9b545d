package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A named condition for use in formulas and expressions, such as {@code waiting(0)}.
 *
 * <p>The method returns {@code boolean} and changes nothing. Its parameters are integers, booleans or enums.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Proposition {}
