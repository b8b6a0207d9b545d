/** Labels the state graph with CTL formulas, and finds the runs that explain a label. */
@NullMarked
package dev.everypath.engine.internal.temporal.ctl;

import org.jspecify.annotations.NullMarked;
