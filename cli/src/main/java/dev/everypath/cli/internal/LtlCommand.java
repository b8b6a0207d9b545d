package dev.everypath.cli.internal;

import dev.everypath.engine.internal.translate.Translator;
import dev.everypath.frontends.internal.automaton.AutomatonDot;
import dev.everypath.frontends.internal.automaton.Hoa;
import dev.everypath.frontends.internal.automaton.NamedAutomaton;
import dev.everypath.frontends.internal.automaton.NeverClaim;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.formula.ParsedFormula;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs {@code everypath ltl}. */
record LtlCommand(Arguments arguments, Console console, Interruption interruption) {
    static Usage usage() {
        return new Usage("Prints the Büchi automaton of an LTL formula.")
                .operand("FORMULA", "Such as 'G (request -> F grant)'.")
                .flag(Flag.TO, Flag.GENERALIZED)
                .exit(ExitCode.INCONCLUSIVE, "it was interrupted, or the heap is too small")
                .exit(ExitCode.SUCCESS, "the automaton is printed");
    }

    ExitCode run() {
        String form = arguments.choice(Flag.TO, List.of("hoa", "never", "dot")).orElse("hoa");
        String text = arguments
                .formula()
                .orElseThrow(() -> Arguments.misuse("give a formula, as in: everypath ltl 'G (request -> F grant)'"));
        ParsedFormula formula = new FormulaSource(text, "formula").parse(Logic.LTL);
        if (form.equals("never")) {
            if (arguments.has(Flag.GENERALIZED)) {
                throw Arguments.misuse("a never claim cannot be generalized; use --to hoa or --to dot");
            }
            NeverClaim.requireExpressions(formula);
        }
        formula.warnings().forEach(warning -> console.complain("warning: " + warning));
        try {
            NamedAutomaton automaton = translate(formula);
            console.out()
                    .print(
                            switch (form) {
                                case "never" -> NeverClaim.text(automaton);
                                case "dot" -> AutomatonDot.text(automaton);
                                default -> Hoa.text(automaton);
                            });
            return ExitCode.SUCCESS;
        } catch (CancellationException e) {
            console.complain("stopped before the automaton was finished");
            return ExitCode.INCONCLUSIVE;
        }
    }

    private NamedAutomaton translate(ParsedFormula formula) {
        AtomicBoolean stopped = new AtomicBoolean();
        interruption.deliverTo(() -> stopped.set(true));
        Runnable checkpoint = () -> {
            if (stopped.get()) {
                throw new CancellationException();
            }
        };
        return NamedAutomaton.of(
                formula,
                ltl -> arguments.has(Flag.GENERALIZED)
                        ? Translator.translate(ltl, checkpoint)
                        : Translator.translateToBuchi(ltl, checkpoint));
    }
}
