package dev.everypath.frontends.internal.promela.text;

/** A mistake in a model, at one word. */
public final class Problem extends RuntimeException {
    public static final String SYNTAX = "syntax";
    public static final String SEMANTIC = "semantic";
    public static final String UNSUPPORTED = "outside-subset";

    private final String kind;
    private final transient Lexeme place;

    Problem(String kind, Lexeme place, String cause) {
        super(cause, null, false, false);
        this.kind = kind;
        this.place = place;
    }

    String kind() {
        return kind;
    }

    Lexeme place() {
        return place;
    }

    String describe() {
        Lexeme.Expansion expansion = place.expansion();
        String cause = getMessage() + (expansion == null ? "" : " (in the expansion of this macro)");
        Lexeme use = place.inlineUse();
        String context = use == null
                ? ""
                : " (in '" + use.text() + "', used at " + use.origin().fileAndLine() + ")";
        return place.source().describe(place.offset(), cause + context);
    }
}
