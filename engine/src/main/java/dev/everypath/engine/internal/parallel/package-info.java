/** The threads of one search. */
@NullMarked
package dev.everypath.engine.internal.parallel;

import org.jspecify.annotations.NullMarked;
