package dev.everypath.frontends.internal.promela.text;

import dev.everypath.engine.internal.ir.Expr;

/** How large a Promela model may be. Each limit is there to turn a hang or a crash into a message. */
public final class Limits {
    public static final int NESTING = Expr.MAX_HEIGHT;
    public static final int INCLUDE_DEPTH = 200;

    /** In the whole model, after macros and again after inlines. */
    public static final int WORDS = 4_000_000;

    /** In one argument of a macro or one directive, which is held whole while it is expanded. */
    public static final int ARGUMENT_WORDS = 1_000_000;

    public static final int ARRAY_LENGTH = 1 << 20;
    public static final int STATE_CELLS = 1 << 20;
    public static final int CHANNEL_CAPACITY = 65_535;
    public static final int MTYPE_NAMES = 255;
    public static final int VARIABLES = 50_000;

    private Limits() {}

    public static Problem exceeded(Lexeme place, String what, long limit) {
        return place.problem(Problem.UNSUPPORTED, what + ": the limit of the engine is " + limit);
    }
}
