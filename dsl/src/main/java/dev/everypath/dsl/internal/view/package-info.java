/** The collections that a model's fields hold on the fast path. Each shows an interned row, and copies it on the first write. */
@NullMarked
package dev.everypath.dsl.internal.view;

import org.jspecify.annotations.NullMarked;
