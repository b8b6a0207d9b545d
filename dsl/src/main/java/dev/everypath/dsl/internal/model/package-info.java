/** Turns an annotated class into something that the engine can check. */
@NullMarked
package dev.everypath.dsl.internal.model;

import org.jspecify.annotations.NullMarked;
