/** The safety searches, and what turns their findings into replayed verdicts. */
@NullMarked
package dev.everypath.engine.internal.search;

import org.jspecify.annotations.NullMarked;
