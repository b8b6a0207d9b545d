/** The models of the tutorial: a cache that goes stale, a fix that is not enough, and one that is. */
@NullMarked
package dev.everypath.samples.tutorial;

import org.jspecify.annotations.NullMarked;
