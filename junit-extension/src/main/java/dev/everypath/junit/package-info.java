/** Model checks as JUnit tests, and AssertJ assertions on their results. */
@NullMarked
package dev.everypath.junit;

import org.jspecify.annotations.NullMarked;
