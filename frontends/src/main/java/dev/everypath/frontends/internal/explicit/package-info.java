/** Models whose states are single numbers, among them graphs that are given state by state. */
@NullMarked
package dev.everypath.frontends.internal.explicit;

import org.jspecify.annotations.NullMarked;
