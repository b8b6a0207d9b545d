/** Translates LTL to small Büchi automata. {@link dev.everypath.engine.internal.translate.Translator} is the way in. */
@NullMarked
package dev.everypath.engine.internal.translate;

import org.jspecify.annotations.NullMarked;
