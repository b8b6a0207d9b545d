/** A plain description of a valid model class, between the code that reads one and the code that writes for it. */
@NullMarked
package dev.everypath.processor.internal.spec;

import org.jspecify.annotations.NullMarked;
