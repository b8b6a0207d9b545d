package dev.everypath.mcp.internal.framac;

import dev.everypath.mcp.internal.evidence.Gap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tests of whether some functions are proved only because what is assumed of them cannot happen. */
record Smoke(Project project, List<String> functions) {
    private static final String PROBE = "everypath_never_returns";

    /** WP's own tests miss a function that cannot return, and a contradiction among definitions. */
    WorkingCopy probed() {
        WorkingCopy copy = project.copy();
        for (String name : functions) {
            CFunction function = project.function(name);
            if (project.program().files().contains(function.place().file())) {
                copy = copy.withClause(function, "check ensures " + PROBE + ": \\false;");
            }
        }
        return copy;
    }

    List<Gap> gaps(FramaC.Reply reply) {
        if (!reply.failure().isEmpty()) {
            return List.of(CGap.SMOKE_NOT_RUN.gap("the smoke tests failed to run: " + reply.failure(), functions));
        }
        Set<Gap> gaps = new LinkedHashSet<>();
        Set<Place> explained = new HashSet<>();
        List<Property> results = project.propertiesIn(reply.rows(0));
        for (Property test : results) {
            if (test.kind().startsWith(Property.SMOKE) && test.isDisproved()) {
                gaps.add(gap(test));
                explained.add(test.place());
            }
        }
        for (Message message : reply.messages()) {
            if (message.text().equals("Failed smoke-test") && !explained.contains(message.place())) {
                gaps.add(dead(project.functionAt(message.place()), message.place()));
            }
        }
        for (Property probe : results) {
            boolean isKnown = gaps.stream()
                    .anyMatch(gap -> CGap.PROPERTY_INCONSISTENT.is(gap)
                            && gap.properties().contains(probe.function()));
            if (probe.text().contains(PROBE) && probe.status().startsWith("valid") && !isKnown) {
                gaps.add(CGap.PROPERTY_INCONSISTENT.in(
                        probe.function(),
                        probe.place().prefix() + probe.function()
                                + " never returns, or what it assumes is contradictory"));
            }
        }
        return List.copyOf(gaps);
    }

    private Gap gap(Property test) {
        // The test of a call is listed under the callee.
        Optional<CFunction> around = project.functionWith(test.statement());
        String at = test.place().prefix();
        if (test.statement() < 0) {
            return CGap.PROPERTY_INCONSISTENT.in(
                    test.function(),
                    at
                            + (test.kind().endsWith("_default_requires")
                                    ? "no call can meet the preconditions of "
                                    : "no call can meet a behaviour of ")
                            + test.function());
        }
        return test.kind().endsWith("dead_loop")
                ? CGap.PROPERTY_INCONSISTENT.in(
                        around.map(CFunction::name).orElse(""), at + "no state meets the loop's invariants")
                : dead(around, test.place());
    }

    private static Gap dead(Optional<CFunction> function, Place place) {
        return CGap.PROPERTY_DEAD.in(
                function.map(CFunction::name).orElse(""), place.prefix() + "this is never reached, or never ends");
    }
}
