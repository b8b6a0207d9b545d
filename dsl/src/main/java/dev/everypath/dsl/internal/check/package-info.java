/** What the library, the JUnit extension and the command line share in setting up a check. */
@NullMarked
package dev.everypath.dsl.internal.check;

import org.jspecify.annotations.NullMarked;
