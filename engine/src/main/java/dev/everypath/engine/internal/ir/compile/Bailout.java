package dev.everypath.engine.internal.ir.compile;

/** Compiled code has met something that only the interpreter can explain. */
final class Bailout extends RuntimeException {
    Bailout() {
        super(null, null, false, false);
    }
}
