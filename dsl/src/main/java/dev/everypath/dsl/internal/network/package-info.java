/** What a network and the renaming of its nodes must agree on. */
@NullMarked
package dev.everypath.dsl.internal.network;

import org.jspecify.annotations.NullMarked;
