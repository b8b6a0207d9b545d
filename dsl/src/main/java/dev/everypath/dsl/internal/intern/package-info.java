/** Gives each distinct value and each distinct content of an object a small number. All workers share these tables. */
@NullMarked
package dev.everypath.dsl.internal.intern;

import org.jspecify.annotations.NullMarked;
