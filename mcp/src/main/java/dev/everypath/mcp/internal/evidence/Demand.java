package dev.everypath.mcp.internal.evidence;

import java.util.List;

/** What must have evidence, of one model or one C program. */
public interface Demand {
    /** For people. */
    String title();

    List<Profile.Wanted> properties();

    boolean is(Subject subject);

    /** Whether it is this subject, or another instance of the same source. */
    boolean hasFileOf(Subject subject);

    /** Whether this gap does not count. */
    boolean accepts(Gap gap);

    /** How a conclusion on the right subject falls short of what is asked. */
    List<Auditor.Reason> unmet(Conclusion conclusion);

    /** The reason for a gap where the only evidence is about something else. */
    String codeOfMismatch();
}
