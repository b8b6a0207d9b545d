/**
 * The plain path, which defines what a Java model means. Every call of a model's method gets a new object with a full
 * copy of the state, and everything is checked afterwards. It uses reflection, and no generated code or write set.
 */
@NullMarked
package dev.everypath.dsl.internal.plain;

import org.jspecify.annotations.NullMarked;
