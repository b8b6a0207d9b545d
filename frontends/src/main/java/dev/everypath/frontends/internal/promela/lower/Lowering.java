package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.ir.Label;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.BodyContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ClaimContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.DeclarationContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.DeclaratorContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ExprContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.LtlContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.MtypesContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ProctypeContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ProgramContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.TypedefContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.UnitContext;
import dev.everypath.frontends.internal.promela.syntax.Word;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Limits;
import dev.everypath.frontends.internal.promela.text.Problem;
import dev.everypath.frontends.internal.promela.text.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Lowers a whole model, and afterwards any conditions on it. */
public final class Lowering {
    /** A temporal property as it is written: an {@code ltl} block, or the body of a never claim. */
    public record Temporal(String id, ParserRuleContext tree) {}

    private final Universe universe;
    private final Problems problems;
    private final List<Supplier<Effect>> starts = new ArrayList<>();
    private final Map<String, Proctype> nevers = new LinkedHashMap<>();
    private final Map<String, Goal> neverClaims = new HashMap<>();
    private final List<Temporal> temporals = new ArrayList<>();
    private final Map<String, Lexeme> propertyNames = new HashMap<>();
    private final String progressId;
    private final Program program;
    private @Nullable Proctype trace;
    private Names globals = new Names();
    private int unnamedFormulas;

    /** Throws a {@link Rejection} with the model's mistakes, if it has any. */
    public Lowering(ProgramContext tree, boolean wraps, boolean isExact, Problems problems) {
        this.problems = problems;
        this.universe = new Universe(tree.unit().isEmpty() ? List.of() : Word.in(tree), wraps, isExact, problems);
        for (UnitContext unit : tree.unit()) {
            problems.attempt(() -> declare(unit));
        }
        PropertyIds ids = new PropertyIds(universe, propertyNames.keySet());
        temporals.replaceAll(temporal -> withFreeId(temporal, ids));
        this.progressId = ids.ofProgress();
        this.program = lowerStatements();
        warnOfProcessCount();
        problems.rejectIfAny();
        if (starts.isEmpty()) {
            throw problems.fatal(Word.of(tree)
                    .problem(
                            Problem.SEMANTIC,
                            "no process ever starts: the model needs an 'init' or an 'active proctype'"));
        }
    }

    /** The program, for a search that evaluates these atoms. */
    public Program program(List<Expr> atoms) {
        return new Program(
                program.globals(),
                program.channels(),
                program.types(),
                program.setup(),
                HiddenVariables.dead(program, universe.hidden, atoms),
                program.priority(),
                program.monitor());
    }

    public Expr proposition(ExprContext atom) {
        refuseTimeout(atom);
        return new Expressions(universe, null, globals).proposition(atom);
    }

    public Expr condition(ExprContext condition) {
        refuseTimeout(condition);
        return new Expressions(universe, null, globals).value(condition);
    }

    public List<Temporal> temporals() {
        return temporals;
    }

    public List<String> warnings() {
        return List.copyOf(universe.warnings);
    }

    public boolean hasTrace() {
        return trace != null;
    }

    /** By id. */
    public Map<String, Goal> neverClaims() {
        return neverClaims;
    }

    public LabelClaims labelClaims() {
        return new LabelClaims(universe, progressId);
    }

    public List<Label> labels() {
        List<Label> labels = new ArrayList<>();
        for (Proctype proctype : universe.proctypes) {
            proctype.labels
                    .byName(globals.block())
                    .forEach((name, node) -> labels.add(new Label(proctype.index, name, locations(proctype, node))));
        }
        return labels;
    }

    public int initialProcesses() {
        return starts.size();
    }

    public int variables() {
        int count = universe.globals.members.size();
        for (Proctype proctype : universe.proctypes) {
            count += proctype.storage.members.size();
        }
        return count;
    }

    /** A circle of jumps is a mistake only if a process or a condition can come to it. */
    private static List<Integer> locations(Proctype proctype, Node labelled) {
        try {
            return Stream.ofNullable(proctype.locationOf(labelled)).toList();
        } catch (Problem circle) {
            return List.of();
        }
    }

    /** It is true only while a step is being chosen, so in a state it would always read as false. */
    private static void refuseTimeout(ExprContext condition) {
        for (Word word : Word.in(condition)) {
            if (word.getText().equals("timeout")) {
                String cause = "a property cannot read 'timeout'; set a variable after the timeout, and read that";
                throw Word.of(word).problem(Problem.SEMANTIC, cause);
            }
        }
    }

    private void declare(UnitContext unit) {
        if (unit.declaration() != null) {
            Declarations declarations = new Declarations(universe, null);
            for (DeclaratorContext declarator : unit.declaration().declarator()) {
                globals = globals.declare(
                        Word.of(declarator), declarations.declare(unit.declaration(), declarator, globals, false));
            }
        } else if (unit.mtypes() != null) {
            MtypesContext mtypes = unit.mtypes();
            universe.mtypes.declare(
                    mtypes.group == null ? "" : mtypes.group.getText(),
                    mtypes.names.stream().map(Word::of).toList());
        } else if (unit.typedef() != null) {
            declare(unit.typedef());
        } else if (unit.proctype() != null) {
            declare(unit.proctype());
        } else if (unit.claim() != null) {
            declare(unit.claim());
        } else {
            LtlContext ltl = unit.ltl();
            addTemporal(
                    ltl.NAME() == null ? "ltl_" + unnamedFormulas++ : ltl.NAME().getText(), ltl, Word.of(ltl));
        }
    }

    private void declare(TypedefContext typedef) {
        Lexeme name = Word.of(typedef.TYPE_NAME());
        int depth = 1;
        for (DeclarationContext field : typedef.declaration()) {
            Universe.Structure inner = universe.structures.get(field.type().name.getText());
            if (field.type().name.getText().equals(name.text())) {
                throw Word.of(field).problem(Problem.SEMANTIC, "a typedef cannot contain itself");
            }
            depth = Math.max(depth, inner == null ? 1 : inner.depth() + 1);
        }
        if (depth > Limits.NESTING) {
            throw Limits.exceeded(name, "typedefs are nested too deeply", Limits.NESTING);
        }
        if (universe.structures.putIfAbsent(name.text(), new Universe.Structure(typedef, globals, depth)) != null) {
            throw name.problem(Problem.SEMANTIC, "the typedef '" + name.text() + "' is defined twice");
        }
    }

    private void declare(ProctypeContext written) {
        Lexeme name = Word.of(written.name);
        for (Proctype other : universe.proctypes) {
            if (name.is(other.name)) {
                throw name.problem(
                        Problem.SEMANTIC,
                        "'" + other.name + "' is already defined, at "
                                + other.place.origin().fileAndLine());
            }
        }
        Proctype proctype = new Proctype(name.text(), universe.proctypes.size(), name);
        universe.proctypes.add(proctype);
        proctype.deterministic = written.kind != null && written.kind.getText().equals("D_proctype");
        Names names = parameters(written, proctype);
        if (written.provided != null) {
            proctype.provided = () -> new Expressions(universe, proctype, names).value(written.provided);
            proctype.providedText = "provided (" + Word.text(written.provided) + ")";
        }
        long copies = start(written, proctype);
        build(proctype, written.body(), names);
        universe.globals.reserve(name, copies * proctype.storage.cells());
    }

    private Names parameters(ProctypeContext written, Proctype proctype) {
        Names names = globals.inner();
        Declarations declarations = new Declarations(universe, proctype);
        for (DeclarationContext declaration : written.declaration()) {
            for (DeclaratorContext declarator : declaration.declarator()) {
                if (declarator.length != null
                        || declarator.value != null
                        || declarator.list != null
                        || declarator.channel() != null) {
                    throw Word.of(declarator)
                            .problem(Problem.SEMANTIC, "a parameter is no array, and has no initial value");
                }
                Member parameter = declarations.declare(declaration, declarator, names, false);
                proctype.parameters.add(parameter);
                names = names.declare(Word.of(declarator), parameter);
            }
        }
        // A structure comes whole from its argument, so its typedef's initial values and channels do not apply.
        proctype.storage.setup.clear();
        proctype.storage.channels.clear();
        return names;
    }

    /** Returns how many copies start with the model. */
    private long start(ProctypeContext written, Proctype proctype) {
        Expressions constants = new Expressions(universe, null, globals);
        long count = written.count != null
                ? constants.size(written.count, 0)
                : written.active != null || written.kind == null ? 1 : 0;
        if (starts.size() + count > Program.MAX_PROCESSES) {
            throw Limits.exceeded(Word.of(written), "too many processes start", Program.MAX_PROCESSES);
        }
        int priority = written.priority() == null
                ? 1
                : (int) constants.constant(written.priority().expr());
        for (int i = 0; i < count; i++) {
            proctype.initialPids.add((long) starts.size());
            starts.add(() -> Processes.spawn(universe, proctype, List.of(), priority));
        }
        return count;
    }

    private void declare(ClaimContext written) {
        Lexeme kind = Word.of(written.kind);
        Proctype claim = new Proctype(kind.text(), -1, kind);
        if (kind.is("never")) {
            String own = written.NAME() == null
                    ? "never_" + nevers.size()
                    : written.NAME().getText();
            String id = nevers.isEmpty() ? "never" : own;
            addTemporal(id, written.body(), kind);
            nevers.put(id, claim);
        } else if (trace == null) {
            trace = claim;
        } else {
            throw kind.problem(Problem.SEMANTIC, "a model can have only one trace or notrace");
        }
        build(claim, written.body(), globals.inner());
    }

    private void addTemporal(String id, ParserRuleContext tree, Lexeme place) {
        if (propertyNames.putIfAbsent(id, place) != null) {
            throw place.problem(Problem.SEMANTIC, "there is already a property called '" + id + "'");
        }
        temporals.add(new Temporal(id, tree));
    }

    private Temporal withFreeId(Temporal temporal, PropertyIds ids) {
        Proctype never = nevers.remove(temporal.id());
        Lexeme place = Objects.requireNonNull(propertyNames.get(temporal.id()));
        String id = ids.of(temporal.id(), never == null ? "ltl" : "never", place);
        if (never != null) {
            nevers.put(id, never);
        }
        return new Temporal(id, temporal.tree());
    }

    private void warnOfProcessCount() {
        Lexeme place = universe.firstProcessCount;
        if (place != null && !temporals.isEmpty()) {
            universe.warn(place, "_nr_pr counts the processes alone; SPIN adds one for the claim that it checks");
        }
    }

    private void build(Proctype proctype, BodyContext body, Names names) {
        int before = problems.count();
        Node first = new FlowBuilder(universe, proctype, names).build(body);
        if (problems.count() == before) {
            ControlFlow.settle(proctype, first);
        }
    }

    private Program lowerStatements() {
        TraceMonitor monitor = trace == null ? null : new TraceMonitor(universe, trace, trace.place.is("notrace"));
        UnaryOperator<Action> observed = monitor == null ? UnaryOperator.identity() : monitor::observe;
        List<ProcessType> types = new ArrayList<>();
        for (Proctype proctype : universe.proctypes) {
            Processes processes = new Processes(universe, proctype, observed);
            problems.attempt(() -> types.add(processes.type()));
        }
        nevers.forEach(
                (id, never) -> problems.attempt(() -> neverClaims.put(id, NeverClaim.goal(id, universe, never))));
        List<Effect> setup = Processes.setup(universe.globals, problems);
        starts.forEach(start -> setup.add(start.get()));
        return new Program(
                universe.globals.variables,
                universe.globals.channels,
                types,
                setup,
                List.of(),
                universe.priority,
                monitor == null ? null : monitor.monitor());
    }
}
