/** Place/transition nets: their file formats, their formulas, and their lowering to the IR. */
@NullMarked
package dev.everypath.frontends.internal.petri;

import org.jspecify.annotations.NullMarked;
