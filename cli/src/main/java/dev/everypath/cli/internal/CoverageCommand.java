package dev.everypath.cli.internal;

import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.Auditor;
import dev.everypath.mcp.internal.evidence.CoverageReport;
import dev.everypath.mcp.internal.evidence.CoverageTable;
import dev.everypath.mcp.internal.evidence.Ledger;
import dev.everypath.mcp.internal.evidence.Profile;
import dev.everypath.mcp.internal.evidence.Profiles;
import dev.everypath.mcp.internal.framac.CProfile;
import java.util.List;

/** Runs {@code everypath coverage}. */
record CoverageCommand(Arguments arguments, Console console) {
    static Usage usage() {
        return new Usage("Shows which properties and requirements have fresh evidence.")
                .operands("EVIDENCE", "Receipts and a server's conclusions: files, or folders of them.")
                .flag(Flag.PROFILES, Flag.PROFILE, Flag.JSON)
                .exit(ExitCode.VIOLATED, "fresh evidence shows a violation")
                .exit(ExitCode.INCONCLUSIVE, "evidence is missing, stale, incomplete or unreadable")
                .exit(ExitCode.SUCCESS, "everything has fresh evidence");
    }

    static Profiles profiles(Arguments arguments) {
        return arguments
                .value(Flag.PROFILES)
                .map(Source::pathOf)
                .map(file -> Profiles.read(file, CProfile::read))
                .orElse(Profiles.NONE);
    }

    ExitCode run() {
        if (arguments.operands().isEmpty()) {
            throw Arguments.misuse(
                    "name the evidence: files that 'check --receipt' has written, or folders of them or of a server's conclusions");
        }
        Profiles profiles = profiles(arguments);
        List<Profile> asked = arguments
                .value(Flag.PROFILE)
                .map(name -> List.of(profiles.named(name)))
                .orElse(profiles.all());
        Ledger ledger =
                Ledger.read(arguments.operands().stream().map(Source::pathOf).toList(), file -> true);
        CoverageTable table = CoverageTable.of(
                ledger, asked, !arguments.has(Flag.PROFILE), new Auditor(file -> true, subject -> false));
        CoverageReport report = new CoverageReport(table);
        console.out().print(arguments.has(Flag.JSON) ? report.json() : report.text());
        return table.hasViolation() ? ExitCode.VIOLATED : table.complete() ? ExitCode.SUCCESS : ExitCode.INCONCLUSIVE;
    }
}
