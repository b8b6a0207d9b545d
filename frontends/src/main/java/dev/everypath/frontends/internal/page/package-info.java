/** The page on which people step through runs. */
@NullMarked
package dev.everypath.frontends.internal.page;

import org.jspecify.annotations.NullMarked;
