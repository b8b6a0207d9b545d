package dev.everypath.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A node keeps this field only in memory, so {@link Crashes#crash} resets it. The fields without it are on disk, and
 * survive.
 *
 * <p>It goes on a field of the node's class, or of a component that the node holds in a field. The field may be final.
 *
 * @since 0.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface LostOnCrash {}
