package dev.everypath.frontends.internal.mcdir;

/** The model does something that {@code mcd-ir/1} cannot say, or would say with another meaning. */
final class Inexpressible extends RuntimeException {
    Inexpressible() {
        super(null, null, false, false);
    }

    static void unless(boolean isExpressible) {
        if (!isExpressible) {
            throw new Inexpressible();
        }
    }
}
