package dev.everypath.mcp.internal.framac;

import dev.everypath.mcp.internal.evidence.Auditor;
import dev.everypath.mcp.internal.evidence.Conclusion;
import dev.everypath.mcp.internal.evidence.Demand;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.Profile;
import dev.everypath.mcp.internal.evidence.SourceFile;
import dev.everypath.mcp.internal.evidence.Subject;
import java.util.ArrayList;
import java.util.List;

/** Asks for evidence on every function of a project, for the contracts that it has now. */
record WholeProject(Project project, Contracts contracts) implements Demand {
    WholeProject(Project project) {
        this(project, new Contracts(project));
    }

    @Override
    public String title() {
        return project.subject().title();
    }

    @Override
    public List<Profile.Wanted> properties() {
        return project.definedNames().stream()
                .map(name -> new Profile.Wanted(name, "", "", ""))
                .toList();
    }

    @Override
    public boolean is(Subject subject) {
        return project.program().is(subject);
    }

    @Override
    public boolean hasFileOf(Subject subject) {
        return project.program().sharesAFileWith(subject);
    }

    @Override
    public boolean accepts(Gap gap) {
        return false;
    }

    @Override
    public List<Auditor.Reason> unmet(Conclusion conclusion) {
        List<Auditor.Reason> reasons = new ArrayList<>();
        if (!conclusion.claim().meaning().equals(contracts.meaning(conclusion.property()))) {
            reasons.add(new Auditor.Reason("stale_contract", "its contract was edited after the proof"));
        }
        // A new header can hide an old one, and then no file that was read has changed.
        if (!paths(conclusion.subject()).equals(paths(project.subject()))) {
            reasons.add(new Auditor.Reason("stale_source", "other headers are included now"));
        }
        return reasons;
    }

    @Override
    public String codeOfMismatch() {
        return "different_project";
    }

    private static List<String> paths(Subject subject) {
        return subject.sources().stream().map(SourceFile::path).toList();
    }
}
