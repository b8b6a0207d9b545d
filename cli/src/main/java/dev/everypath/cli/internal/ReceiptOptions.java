package dev.everypath.cli.internal;

import dev.everypath.dsl.internal.check.Selection;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.source.OutputFile;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.assess.Assessment;
import dev.everypath.mcp.internal.evidence.Findings;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.GapKind;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.evidence.Since;
import dev.everypath.mcp.internal.evidence.Subject;
import java.nio.file.Files;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What {@code check} does for {@code --receipt}, {@code --since} and {@code --requirement}. */
final class ReceiptOptions {
    private final Arguments arguments;
    private final Optional<OutputFile> file;
    private Optional<Receipt> earlier = Optional.empty();
    private final Map<String, String> requirements = new HashMap<>();

    /** Refuses at once a file that is not to be replaced. */
    ReceiptOptions(Arguments arguments) {
        this.arguments = arguments;
        if (arguments.has(Flag.ONLY_SYNTAX)) {
            throw Arguments.misuse("--only-syntax checks nothing, so it goes with neither --receipt nor --since");
        }
        file = arguments.outputFile(Flag.RECEIPT);
        for (Flag other : EnumSet.range(Flag.HTML, Flag.SARIF)) {
            if (isAlsoNamedBy(other)) {
                throw Arguments.misuse("--receipt and " + other.spelling() + " name the same file");
            }
        }
        // Which files a model includes is not known until it has been read.
        file.map(OutputFile::path).filter(Files::isRegularFile).ifPresent(path -> {
            String text = Source.read(path).text();
            if (!text.isBlank() && !text.contains(Receipt.SCHEMA_FAMILY)) {
                throw Arguments.misuse("--receipt would overwrite " + path + ", which is no receipt");
            }
        });
    }

    /** Refuses what else would go wrong after the search. */
    void prepare(List<Goal> goals) {
        earlier = arguments.value(Flag.SINCE).map(Source::pathOf).map(Receipt::read);
        for (String pair : arguments.values(Flag.REQUIREMENT)) {
            String[] parts = pair.split("=", 2);
            if (parts.length < 2 || parts[1].isEmpty()) {
                throw Arguments.misuse(
                        "--requirement takes a property and a requirement, as in mutex=REQ-7, not '" + pair + "'");
            }
            Selection.named(List.of(parts[0]), goals).forEach(id -> requirements.put(id, parts[1]));
        }
    }

    /** After a check without verdicts, so that a build does not take earlier ones for its own. An input stays. */
    void withdraw() {
        if (!isAlsoNamedBy(Flag.SINCE)) {
            file.ifPresent(OutputFile::remove);
        }
    }

    /** Returns whether anything has been weakened since the earlier receipt. */
    boolean finish(Checkable model, Report report, Console console, Interruption interruption) {
        List<String> parameters = Subject.parameters(
                arguments.values(Flag.D),
                arguments.values(Flag.ARG),
                arguments.value(Flag.OVERFLOW).filter("error"::equalsIgnoreCase).isPresent());
        arguments.value(Flag.CAP).ifPresent(cap -> parameters.add("--cap " + cap));
        Findings findings = new Assessment(model, null, parameters, requirements, arguments.has(Flag.ONLY))
                .of(report, search -> interruption.deliverTo(search::cancel));

        List<Gap> flags =
                earlier.map(receipt -> Since.between(receipt, findings).flags()).orElse(List.of());
        // Otherwise it would be enough to run the command twice.
        boolean keepsEarlier = !flags.isEmpty() && isAlsoNamedBy(Flag.SINCE);
        if (!keepsEarlier) {
            file.ifPresent(
                    output -> output.write(out -> out.write(Receipt.of(findings).text())));
        }
        console.out().flush();
        for (Gap gap : findings.incomplete()) {
            if (file.isPresent() && GapKind.acceptable().contains(gap.code())) {
                console.complain("the receipt notes a gap, " + gap.code() + ": " + gap.detail());
            }
        }
        flags.forEach(flag -> console.complain("since the earlier receipt, " + flag.code() + ": " + flag.detail()));
        if (keepsEarlier) {
            console.complain("the earlier receipt was kept; to accept the change, check without --since");
        }
        return !flags.isEmpty();
    }

    private boolean isAlsoNamedBy(Flag flag) {
        return file.isPresent()
                && arguments
                        .value(flag)
                        .map(Source::pathOf)
                        .filter(path -> Arguments.isSameFile(path, file.get().path()))
                        .isPresent();
    }
}
