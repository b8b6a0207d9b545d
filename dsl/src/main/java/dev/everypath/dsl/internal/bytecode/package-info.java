/**
 * Reads a model's bytecode to learn what each of its methods can write, and whether it may behave differently twice.
 *
 * <p>A write set that is too large costs speed; one that is too small gives wrong verdicts. So once a reference to the
 * state gets anywhere that is not followed (the heap, the JDK, an unknown override), the answer is "anything".
 */
@NullMarked
package dev.everypath.dsl.internal.bytecode;

import org.jspecify.annotations.NullMarked;
