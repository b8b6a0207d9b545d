package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * This field is not state, and nothing that it holds ever changes. A step that changes it makes the model invalid.
 *
 * <p>A {@code final} field of an immutable type (a primitive, a box, a string, an enum, or a record of those) is
 * constant without saying so.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Constant {}
