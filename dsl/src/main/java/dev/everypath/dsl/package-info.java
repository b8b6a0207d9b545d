/**
 * Models written in Java, and the entry point that checks them. Start at {@link dev.everypath.dsl.Model}.
 */
@NullMarked
package dev.everypath.dsl;

import org.jspecify.annotations.NullMarked;
