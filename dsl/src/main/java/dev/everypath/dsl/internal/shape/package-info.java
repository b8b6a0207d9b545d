/** What a state field holds if it is more than numbers, and how that is frozen into a value and thawed again. */
@NullMarked
package dev.everypath.dsl.internal.shape;

import org.jspecify.annotations.NullMarked;
