/** Makes a program in the IR of the variables, channels and processes that Java code declares. */
@NullMarked
package dev.everypath.dsl.internal.process;

import org.jspecify.annotations.NullMarked;
