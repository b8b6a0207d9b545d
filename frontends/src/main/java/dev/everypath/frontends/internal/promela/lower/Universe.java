package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.UnaryOp;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser;
import dev.everypath.frontends.internal.promela.syntax.Word;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Problem;
import dev.everypath.frontends.internal.promela.text.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What every part of one model's lowering may need to know. */
final class Universe {
    /** A typedef, with the names that its lengths and initial values can see. */
    record Structure(PromelaParser.TypedefContext definition, Names names, int depth) {}

    final Problems problems;
    final Mtypes mtypes = new Mtypes();
    final Map<String, Structure> structures = new HashMap<>();
    final Storage globals = new Storage();
    final List<Proctype> proctypes = new ArrayList<>();
    final Set<Variable> hidden = new LinkedHashSet<>();

    /** The variables that are declared with a bare number as their initial value. */
    final Map<Variable, Long> constantInitials = new HashMap<>();

    /** The variables that are declared with a channel, and that channel's capacity. */
    final Map<Variable, Integer> capacities = new HashMap<>();

    final Set<String> warnings = new LinkedHashSet<>();

    /** The mistakes in declarations, by name: using such a name is not a further mistake. */
    final Map<String, Problem> misdeclared = new HashMap<>();

    /** The pid that moved last; in the state only if the model mentions it. */
    final @Nullable Variable last;

    /** In the state only if the model mentions priorities. */
    final @Nullable Variable priority;

    final boolean mentionsEnabled;

    /** Whether values are as in mcd: arithmetic has 64 bits, and a bit is never more than one. */
    final boolean isExact;

    /** Where the model first mentions {@code _nr_pr}. */
    final @Nullable Lexeme firstProcessCount;

    private final boolean wraps;

    private final Set<String> remoteLabels = new HashSet<>();
    private final Set<String> startedByRun = new HashSet<>();

    Universe(List<Word> words, boolean wraps, boolean isExact, Problems problems) {
        this.isExact = isExact;
        this.problems = problems;
        this.wraps = wraps;
        boolean mentionsLast = false;
        boolean mentionsPriority = false;
        for (int i = 0; i < words.size(); i++) {
            switch (words.get(i).getText()) {
                case "_last" -> mentionsLast = true;
                case "priority", "_priority", "get_priority", "set_priority" -> mentionsPriority = true;
                case "run" -> startedByRun.add(words.get(i + 1).getText());
                case "@" ->
                    remoteLabels.add(
                            processBefore(words, i) + "@" + words.get(i + 1).getText());
                default -> {}
            }
        }
        this.mentionsEnabled = words.stream().anyMatch(word -> word.getText().equals("enabled"));
        this.firstProcessCount = words.stream()
                .filter(word -> word.getText().equals("_nr_pr"))
                .findFirst()
                .map(word -> Word.of(word))
                .orElse(null);
        this.last = mentionsLast ? Variable.scalar("_last", 0, Program.MAX_PROCESSES, 0) : null;
        this.priority =
                mentionsPriority ? new Variable("_priority", List.of(), domain(0, 255, Notation.NUMBER), 1) : null;
        if (last != null) {
            globals.variables.add(last);
        }
    }

    void warn(Lexeme place, String text) {
        warnings.add(place.origin().fileAndLine() + ": " + text);
    }

    /** A {@code run} never gives pid 0, which is free only when no process is left. */
    boolean mayHavePid(Proctype proctype, long pid) {
        return proctype.initialPids.contains(pid)
                || (startedByRun.contains(proctype.name) && pid > 0 && pid < Program.MAX_PROCESSES);
    }

    Domain domain(int min, int max, Notation notation) {
        return new Domain(min, max, wraps, notation);
    }

    /** An operator as the user wrote it. */
    Expr apply(BinaryOp op, Expr left, Expr right) {
        return isExact ? Arithmetic.exact(op, left, right) : Arithmetic.binary(op, left, right);
    }

    Expr negate(Expr operand) {
        return isExact
                ? Arithmetic.exact(BinaryOp.SUBTRACT, Arithmetic.FALSE, operand)
                : Arithmetic.unary(UnaryOp.NEGATE, operand);
    }

    boolean isDeclaredRendezvous(Expr channel) {
        return channel instanceof Expr.Read read && capacities.getOrDefault(read.variable(), -1) == 0;
    }

    boolean isDeclaredBuffered(Expr channel) {
        return channel instanceof Expr.Read read && capacities.getOrDefault(read.variable(), -1) > 0;
    }

    /** Whether the model asks anywhere if a process is at this label. */
    boolean isWatched(String proctype, String label) {
        return remoteLabels.contains(proctype + "@" + label);
    }

    /** True where some process stands at such a label. The first pass must be over. */
    Expr anyProcessAt(Mark mark) {
        List<Expr> tests = new ArrayList<>();
        for (Proctype proctype : proctypes) {
            List<Integer> marked = proctype.locationsWith(mark);
            if (!marked.isEmpty()) {
                tests.add(new Expr.AnyAt(proctype.index, marked));
            }
        }
        return Expr.fold(BinaryOp.OR, tests, 0);
    }

    boolean hasLabel(Mark mark) {
        return proctypes.stream().anyMatch(proctype -> proctype.labels.has(mark));
    }

    Proctype proctype(Lexeme name) {
        List<String> known = new ArrayList<>();
        for (Proctype proctype : proctypes) {
            if (name.is(proctype.name)) {
                return proctype;
            }
            known.add(proctype.name);
        }
        throw name.problem(
                Problem.SEMANTIC,
                "there is no proctype '" + name.text() + "'" + Spelling.didYouMean(name.text(), known));
    }

    private static String processBefore(List<Word> words, int at) {
        int position = at - 1;
        int brackets = 0;
        while (position > 0 && (brackets > 0 || words.get(position).getText().equals("]"))) {
            String text = words.get(position--).getText();
            brackets += text.equals("]") ? 1 : text.equals("[") ? -1 : 0;
        }
        return words.get(position).getText();
    }
}
