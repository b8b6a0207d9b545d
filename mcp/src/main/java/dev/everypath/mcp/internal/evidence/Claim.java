package dev.everypath.mcp.internal.evidence;

import dev.everypath.engine.Evidence;
import dev.everypath.engine.Status;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A property and its verdict.
 *
 * @param own whether the model states it, so that one added under the same id cannot pass for it
 * @param requirement the one that it stands for, or empty
 * @param terms a digest of what each of its parts means in the source, so that a change behind an unchanged text shows
 */
public record Claim(
        String id,
        String kind,
        String text,
        boolean own,
        String requirement,
        String status,
        String evidence,
        Map<String, String> terms) {
    /** The kind of a claim that a C function keeps its contract. */
    public static final String FUNCTION = "function";

    /** The kind of a step in the proof of a function. Nothing is concluded about one. */
    public static final String GOAL = "goal";

    /** The evidence for those two kinds, if there is any. */
    public static final String PROOF = "proof";

    /** The term with the digest of the contract that others may rely on. */
    public static final String OFFERS = "@offers";

    /** With an id after it, the term with the digest of a contract that this claim relies on. */
    public static final String USES = "@uses ";

    /** Whether it was shown to hold, whatever the gaps beside it. */
    public boolean holds() {
        return evidence.equals(PROOF)
                || (status.equals(Status.VERIFIED.toString()) && evidence.equals(Evidence.EXHAUSTIVE.toString()));
    }

    /** The terms that say what it promises. */
    public Map<String, String> meaning() {
        Map<String, String> meaning = new LinkedHashMap<>(terms);
        meaning.keySet().removeIf(term -> term.equals(OFFERS) || term.startsWith(USES));
        return meaning;
    }

    /** By id, what it expects each other claim to offer. */
    Map<String, String> uses() {
        Map<String, String> uses = new LinkedHashMap<>();
        terms.forEach((term, digest) -> {
            if (term.startsWith(USES)) {
                uses.put(term.substring(USES.length()), digest);
            }
        });
        return uses;
    }

    public boolean fails() {
        return status.equals(Status.VIOLATED.toString());
    }
}
