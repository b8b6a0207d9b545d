/** Checks a model on Apache Spark. */
@NullMarked
package dev.everypath.cluster.internal;

import org.jspecify.annotations.NullMarked;
