/** The intermediate representation: the one language that file formats are lowered to. */
@NullMarked
package dev.everypath.engine.internal.ir;

import org.jspecify.annotations.NullMarked;
