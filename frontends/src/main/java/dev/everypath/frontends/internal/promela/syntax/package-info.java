/** From words to a parse tree. */
@NullMarked
package dev.everypath.frontends.internal.promela.syntax;

import org.jspecify.annotations.NullMarked;
