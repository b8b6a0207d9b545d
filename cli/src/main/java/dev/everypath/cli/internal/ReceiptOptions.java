package dev.everypath.cli.internal;

import dev.everypath.dsl.internal.check.Selection;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.mcp.internal.assess.Assessment;
import dev.everypath.mcp.internal.evidence.Findings;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.GapKind;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.evidence.Since;
import dev.everypath.mcp.internal.evidence.Subject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What {@code check} does for {@code --receipt}, {@code --since} and {@code --requirement}. */
final class ReceiptOptions {
    private final Arguments arguments;
    private final ReceiptFile file;
    private Optional<Receipt> earlier = Optional.empty();
    private final Map<String, String> requirements = new HashMap<>();

    /** Refuses at once a file that is not to be replaced. */
    ReceiptOptions(Arguments arguments) {
        this.arguments = arguments;
        if (arguments.has(Flag.ONLY_SYNTAX)) {
            throw Arguments.misuse("--only-syntax checks nothing, so it goes with neither --receipt nor --since");
        }
        file = new ReceiptFile(arguments);
    }

    /** Refuses what else would go wrong after the search. */
    void prepare(List<Goal> goals) {
        earlier = file.earlier();
        for (String pair : arguments.values(Flag.REQUIREMENT)) {
            String[] parts = pair.split("=", 2);
            if (parts.length < 2 || parts[1].isEmpty()) {
                throw Arguments.misuse(
                        "--requirement takes a property and a requirement, as in mutex=REQ-7, not '" + pair + "'");
            }
            Selection.named(List.of(parts[0]), goals).forEach(id -> requirements.put(id, parts[1]));
        }
    }

    void withdraw() {
        file.withdraw();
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
        console.out().flush();
        for (Gap gap : findings.incomplete()) {
            if (arguments.has(Flag.RECEIPT) && GapKind.acceptable().contains(gap.code())) {
                console.complain("the receipt notes a gap, " + gap.code() + ": " + gap.detail());
            }
        }
        flags.forEach(flag -> console.complain("since the earlier receipt, " + flag.code() + ": " + flag.detail()));
        file.write(Receipt.of(findings), !flags.isEmpty(), console);
        return !flags.isEmpty();
    }
}
