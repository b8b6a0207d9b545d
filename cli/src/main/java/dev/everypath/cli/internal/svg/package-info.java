/** Pictures that need no other program: ELK places the parts of a diagram, and we draw them. Only {@code graph} loads ELK. */
@NullMarked
package dev.everypath.cli.internal.svg;

import org.jspecify.annotations.NullMarked;
