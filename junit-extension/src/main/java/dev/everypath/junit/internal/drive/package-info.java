/** Drives a real object along the paths of its model. */
@NullMarked
package dev.everypath.junit.internal.drive;

import org.jspecify.annotations.NullMarked;
