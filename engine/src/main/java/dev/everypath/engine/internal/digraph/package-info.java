/** What is asked of small graphs that lie in arrays, such as automata and control flow. */
@NullMarked
package dev.everypath.engine.internal.digraph;

import org.jspecify.annotations.NullMarked;
