package dev.everypath.cli.internal;

import dev.everypath.dsl.internal.check.Selection;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.lint.Diagnosis;
import dev.everypath.frontends.internal.lint.LintReport;
import dev.everypath.frontends.internal.lint.Subject;
import java.util.ArrayList;
import java.util.List;

/** Runs {@code everypath lint}. */
record LintCommand(Arguments arguments, Console console) {
    static Usage usage() {
        return Usage.onModel("Shows how LTL and CTL formulas are read, and warns of likely mistakes.")
                .orElse("--ltl FORMULA | --ctl FORMULA")
                .flag(Flag.LTL, Flag.CTL, Flag.PROPERTIES, Flag.ONLY, Flag.SKIP, Flag.JSON)
                .exit(ExitCode.VIOLATED, "a formula has a warning")
                .exit(ExitCode.SUCCESS, Usage.NOTHING_PROVED);
    }

    ExitCode run() {
        boolean hasModel = arguments.modelFile().isPresent() || arguments.has(Flag.CLASS);
        List<Subject> subjects = hasModel ? formulasOnModel() : formulasAlone();
        if (subjects.isEmpty()) {
            throw Arguments.misuse("there is no formula to diagnose; give one with --ltl or --ctl");
        }
        LintReport report = new LintReport(subjects.stream().map(Diagnosis::of).toList());
        if (arguments.has(Flag.JSON)) {
            report.writeJson(console.out());
        } else {
            console.out().print(report.text());
        }
        return report.warnings() > 0 ? ExitCode.VIOLATED : ExitCode.SUCCESS;
    }

    private List<Subject> formulasOnModel() {
        Selection selection = new PropertyFlags(arguments).selection();
        return selection.goalsIfAny(new ModelLoader(arguments).load()).stream()
                .flatMap(goal -> Subject.of(goal).stream())
                .toList();
    }

    private List<Subject> formulasAlone() {
        for (Flag flag : usage().flags()) {
            if (arguments.has(flag) && flag != Flag.LTL && flag != Flag.CTL && flag != Flag.JSON) {
                throw Arguments.misuse(flag.spelling() + " needs a model");
            }
        }
        List<Subject> subjects = new ArrayList<>();
        PropertyFlags flags = new PropertyFlags(arguments);
        for (Logic logic : Logic.values()) {
            flags.formulas(logic).forEach((id, formula) -> subjects.add(Subject.of(id, logic, formula)));
        }
        return subjects;
    }
}
