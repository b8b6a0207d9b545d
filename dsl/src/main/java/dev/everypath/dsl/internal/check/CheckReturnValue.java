package dev.everypath.dsl.internal.check;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks methods whose only effect is their result. Error Prone and IDEs know it by its simple name. It is on public
 * types, but shows neither in their Javadoc nor at run time.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface CheckReturnValue {}
