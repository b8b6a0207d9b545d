/** Pictures of a model as nodes and arrows without coordinates, and their text for Graphviz. */
@NullMarked
package dev.everypath.frontends.internal.diagram;

import org.jspecify.annotations.NullMarked;
