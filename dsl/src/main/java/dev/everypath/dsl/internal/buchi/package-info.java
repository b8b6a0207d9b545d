/** What stands behind {@link dev.everypath.dsl.Buchi}. */
@NullMarked
package dev.everypath.dsl.internal.buchi;

import org.jspecify.annotations.NullMarked;
