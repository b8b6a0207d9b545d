/** What a check found, as text for people and as JSON for programs. */
@NullMarked
package dev.everypath.frontends.internal.report;

import org.jspecify.annotations.NullMarked;
