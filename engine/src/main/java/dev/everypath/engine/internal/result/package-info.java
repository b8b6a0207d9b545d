/** The one result that every output is made from, with the detail that the public interfaces leave out. */
@NullMarked
package dev.everypath.engine.internal.result;

import org.jspecify.annotations.NullMarked;
