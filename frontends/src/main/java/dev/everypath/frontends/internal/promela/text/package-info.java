/** From files to one stream of words: the C preprocessor, and Promela's inlines. Every word keeps its place. */
@NullMarked
package dev.everypath.frontends.internal.promela.text;

import org.jspecify.annotations.NullMarked;
