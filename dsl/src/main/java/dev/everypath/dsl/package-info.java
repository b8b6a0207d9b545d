/**
 * Models written in Java, and the entry point that checks them. Start at {@link dev.everypath.dsl.Model} for an
 * annotated class, or at {@link dev.everypath.dsl.Everypath}.
 *
 * <p>A later version may add constants to an enum, so give a {@code switch} a default. It adds only default methods to
 * the interfaces that you implement. Text that is meant for people may change, and so may anything in a package that
 * has {@code internal} in its name.
 */
@NullMarked
package dev.everypath.dsl;

import org.jspecify.annotations.NullMarked;
