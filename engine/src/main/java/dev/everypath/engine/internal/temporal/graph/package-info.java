/** The state graph with its edges, which grows as far as the searches ask. */
@NullMarked
package dev.everypath.engine.internal.temporal.graph;

import org.jspecify.annotations.NullMarked;
