package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.frontends.internal.promela.syntax.PromelaParser.AlternativeContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.BlockContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.BodyContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.BreakContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ChoiceContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.DeclarationContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.DeclaratorContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ElseContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ExprContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.GotoContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.GroupContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.LoopContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.NumberContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.PrintfContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.PrintmContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.SelectContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.SequenceContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.SimpleContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.StatementContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.StepContext;
import dev.everypath.frontends.internal.promela.syntax.Word;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Literals;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.antlr.v4.runtime.Token;

/** Builds the nodes of one process's body, and declares its variables on the way. */
final class FlowBuilder {
    private static final int LONGEST_D_STEP_TEXT = 70;

    private record Goto(Node jump, Lexeme label, Names.Block block) {}

    private final Universe universe;
    private final Proctype proctype;
    private final NodeMaker maker;
    private final Declarations declarations;
    private final Loops loops;
    private final List<Goto> gotos = new ArrayList<>();

    /** Whether a statement has been met: from then on, a declaration is a step. */
    private boolean late;

    FlowBuilder(Universe universe, Proctype proctype, Names names) {
        this.universe = universe;
        this.proctype = proctype;
        this.maker = new NodeMaker(universe, proctype, names);
        this.declarations = new Declarations(universe, proctype);
        this.loops = new Loops(maker, declarations);
    }

    /** Returns the first node. */
    Node build(BodyContext body) {
        List<Fragment> statements = statements(body.sequence());
        Node end = maker.node(Node.Kind.END, Word.of(body.getStop()), "-end-");
        end.marks.add(Mark.END);
        statements.add(Fragment.of(end));
        Node first = Fragment.chain(statements).first();
        for (Goto jump : gotos) {
            universe.problems.attempt(() -> jump.jump().next = proctype.labels.find(jump.label(), jump.block()));
        }
        return first;
    }

    private List<Fragment> statements(SequenceContext sequence) {
        List<Fragment> statements = new ArrayList<>();
        for (StepContext step : sequence.step()) {
            Node.Enclosure enclosure = maker.enclosure;
            try {
                step(step, statements);
            } catch (Problem problem) {
                universe.problems.add(problem);
                maker.enclosure = enclosure;
                statements.add(skip(Word.of(step)));
            }
        }
        return statements;
    }

    private void step(StepContext step, List<Fragment> statements) {
        if (step.statement().isEmpty() && !step.labels.isEmpty()) {
            if (step.declaration() != null || step.ownership() != null) {
                throw Word.of(step)
                        .problem(Problem.SEMANTIC, "a label must be followed by a statement, not by a declaration");
            }
            late = true;
            statements.add(labelled(step.labels, skip(Word.of(step))));
        } else if (step.declaration() != null) {
            declare(step.declaration(), statements);
        } else if (step.ownership() != null) {
            step.ownership().reference().forEach(maker.expressions().references()::channel);
        } else {
            if (step.statement(0) instanceof ElseContext && !statements.isEmpty()) {
                universe.warn(Word.of(step), "this 'else' does not open an option; is a '::' missing before it?");
            }
            late = true;
            statements.add(labelled(step.labels, step.escape == null ? statement(step.statement(0)) : unless(step)));
        }
    }

    private void declare(DeclarationContext declaration, List<Fragment> statements) {
        for (DeclaratorContext declarator : declaration.declarator()) {
            Member member = declarations.declare(declaration, declarator, maker.names, late);
            if (late) {
                String text = Word.text(declaration.type()) + " " + Word.text(declarator);
                statements.add(maker.step(Word.of(declarator), text, it -> lateDeclaration(member, declarator, it)));
            }
            maker.names = maker.names.declare(Word.of(declarator), member);
        }
    }

    /** As in SPIN, the step sets a scalar, or the first element of an array, and leaves a structure as it was. */
    private static Action lateDeclaration(Member member, DeclaratorContext declarator, Expressions expressions) {
        if (member.variable() == null) {
            return Action.SKIP;
        }
        ExprContext value = declarator.list == null ? declarator.value : declarator.list.expr(0);
        Member.Place first =
                member.length() == 0 ? member.place() : member.place().index(Arithmetic.FALSE);
        if (value != null) {
            expressions.references().checkMtypeSet(first.cells().get(0), value);
        }
        return Action.assign(first.cells().get(0), value == null ? Arithmetic.FALSE : expressions.value(value));
    }

    /** A jump is no place to stand at, so a label that matters to the search gets a step of its own before it. */
    private Fragment labelled(List<Token> labels, Fragment statement) {
        boolean matters = false;
        for (Token label : labels) {
            String name = label.getText();
            matters |= Mark.of(name).isPresent() || universe.isWatched(proctype.name, name);
        }
        Fragment marked = statement;
        if (matters && statement.anchor().kind == Node.Kind.JUMP) {
            marked = Fragment.chain(List.of(skip(statement.anchor().place), statement));
        }
        for (Token label : labels) {
            proctype.labels.put(Word.of(label), maker.names.block(), marked.anchor());
        }
        return marked;
    }

    private Fragment statement(StatementContext statement) {
        Lexeme place = Word.of(statement);
        if (statement instanceof ChoiceContext choice) {
            return choice(choice);
        } else if (statement instanceof BlockContext block) {
            return block(block, () -> scoped(block.body()));
        } else if (statement instanceof LoopContext loop) {
            return loops.loop(loop, () -> inBraces(loop.body()));
        } else if (statement instanceof SelectContext select) {
            return loops.select(select);
        } else if (statement instanceof BreakContext) {
            return maker.breakOut(place);
        } else if (statement instanceof ElseContext) {
            return Fragment.of(maker.node(Node.Kind.ELSE, place, "else"));
        } else if (statement instanceof GotoContext written) {
            Node jump = maker.node(Node.Kind.JUMP, place, Word.text(written));
            gotos.add(new Goto(jump, Word.of(written.NAME()), maker.names.block()));
            return Fragment.of(jump);
        }
        List<RunCase> cases = RunCase.in(statement);
        return cases.size() == 1
                ? basic(statement, place, cases.get(0))
                : maker.selection(
                        place,
                        () -> cases.stream()
                                .map(way -> basic(statement, place, way))
                                .toList());
    }

    private Fragment basic(StatementContext statement, Lexeme place, RunCase way) {
        Fragment step = maker.step(
                place,
                Word.text(statement) + way.remark(),
                it -> new BasicStatements(universe, it).lower(statement, way));
        step.first().droppable = isSkip(statement);
        step.first().idle =
                isSkip(statement) || statement instanceof PrintfContext || statement instanceof PrintmContext;
        return step;
    }

    private Fragment choice(ChoiceContext choice) {
        Lexeme opener = Word.of(choice.kind);
        String closer = opener.is("if") ? "fi" : "od";
        if (!choice.end.getText().equals(closer)) {
            universe.problems.add(Word.of(choice.end)
                    .problem(
                            Problem.SYNTAX,
                            "expected '" + closer + "', to close the '" + opener.text() + "' of line "
                                    + opener.line()));
        }
        Supplier<List<Fragment>> options = () -> {
            List<Fragment> all = new ArrayList<>();
            for (AlternativeContext alternative : choice.alternative()) {
                all.add(sequence(withoutIdleSkips(statements(alternative.sequence())), Word.of(alternative)));
            }
            return all;
        };
        return opener.is("if") ? maker.selection(opener, options) : maker.repetition(opener, options);
    }

    private Fragment block(BlockContext block, Supplier<Fragment> contents) {
        Node.Enclosure around = maker.enclosure;
        if (!isKind(block, "d_step")) {
            Node node = maker.node(Node.Kind.BLOCK, Word.of(block), "");
            return enclose(node, isKind(block, "atomic") ? atomically(contents) : contents.get());
        }
        Node node = maker.node(Node.Kind.D_STEP, Word.of(block), abridged(Word.text(block)));
        maker.enclosure = new Node.Enclosure(false, node, List.of());
        Fragment inside = contents.get();
        maker.enclosure = around;
        return enclose(node, inside);
    }

    /** Inside a {@code d_step}, every block is a plain one. */
    private boolean isKind(BlockContext block, String keyword) {
        return block.kind != null && block.kind.getText().equals(keyword) && maker.enclosure.dStep() == null;
    }

    private Fragment enclose(Node block, Fragment inside) {
        maker.complete(block);
        block.parts.add(inside.first());
        block.last = inside.last();
        return Fragment.of(block);
    }

    private Fragment atomically(Supplier<Fragment> contents) {
        Node.Enclosure around = maker.enclosure;
        maker.enclosure = new Node.Enclosure(true, null, around.escapes());
        Fragment inside = contents.get();
        maker.enclosure = around;
        if (!around.atomic()) {
            Node wayOut = inside.last();
            while (wayOut.kind == Node.Kind.BLOCK) {
                wayOut = Objects.requireNonNull(wayOut.last);
            }
            wayOut.keepsTurn = false;
        }
        return inside;
    }

    /** SPIN moves the escape of a labelled block into that block, without making it atomic. */
    private Fragment unless(StepContext step) {
        StatementContext body = step.statement(0);
        if (maker.enclosure.dStep() != null) {
            throw Word.of(step.escape)
                    .problem(
                            Problem.SEMANTIC,
                            "nothing can interrupt a d_step, so it cannot hold an 'unless'; use 'atomic'");
        }
        if (!step.labels.isEmpty() && body instanceof BlockContext block && !isKind(block, "d_step")) {
            Supplier<Fragment> contents = () -> scoped(block.body());
            if (isKind(block, "atomic")) {
                Node node = maker.node(Node.Kind.BLOCK, Word.of(block), "");
                return enclose(node, unless(() -> atomically(contents), step));
            }
            return block(block, () -> unless(contents, step));
        }
        Fragment whole = unless(() -> withoutBraces(body), step);
        if (!isBraces(body)) {
            // SPIN completes such a body only once it has read the escape.
            maker.complete(whole.anchor());
        }
        return whole;
    }

    private Fragment unless(Supplier<Fragment> body, StepContext step) {
        StatementContext escape = step.escape;
        Node.Enclosure around = maker.enclosure;
        Node node = maker.node(Node.Kind.UNLESS, Word.of(escape), "");
        Node join = maker.node(Node.Kind.JOIN, Word.of(escape), "");
        List<Node> escapes = new ArrayList<>(around.escapes());
        escapes.add(node);
        maker.enclosure = new Node.Enclosure(around.atomic(), null, escapes);
        Fragment main = body.get();
        maker.enclosure = around;
        // In SPIN, a break in the escape of a labelled loop leaves that loop, and not the one around it.
        boolean labelledLoop = !step.labels.isEmpty()
                && !(step.statement(0) instanceof BlockContext)
                && main.last().kind == Node.Kind.LOOP_EXIT;
        Fragment way =
                labelledLoop ? maker.breakingTo(main.last(), () -> withoutBraces(escape)) : withoutBraces(escape);
        for (Fragment part : List.of(main, way)) {
            node.parts.add(part.first());
            part.last().leadTo(join);
        }
        return new Fragment(node, main.anchor(), join);
    }

    private Fragment withoutBraces(StatementContext statement) {
        return isBraces(statement) ? scoped(((BlockContext) statement).body()) : statement(statement);
    }

    private static boolean isBraces(StatementContext statement) {
        return statement instanceof BlockContext block && block.kind == null;
    }

    /** As in SPIN, since no process ever stands at the first statement of a block, but at the block itself. */
    private Fragment scoped(BodyContext body) {
        Fragment inside = inBraces(body);
        if (inside.first().labelled) {
            throw inside.first()
                    .place
                    .problem(
                            Problem.SEMANTIC,
                            "the first statement of a block or an inline cannot have a label; put the label before the block, or 'skip;' before the label");
        }
        return inside;
    }

    private Fragment inBraces(BodyContext body) {
        Names outside = maker.names;
        maker.names = outside.inner();
        try {
            return sequence(statements(body.sequence()), Word.of(body));
        } finally {
            maker.names = outside;
        }
    }

    private static Fragment sequence(List<Fragment> statements, Lexeme place) {
        if (statements.isEmpty()) {
            throw place.problem(Problem.SEMANTIC, "this needs at least one statement");
        }
        return Fragment.chain(statements);
    }

    /** In an option, SPIN drops a {@code skip} that follows another, or a printf, unless it is the last statement. */
    private static List<Fragment> withoutIdleSkips(List<Fragment> statements) {
        List<Fragment> kept = new ArrayList<>();
        boolean afterIdle = false;
        for (int i = 0; i < statements.size(); i++) {
            Node node = statements.get(i).first();
            boolean idle = node.idle && !node.labelled;
            if (!(idle && afterIdle && node.droppable && i < statements.size() - 1)) {
                kept.add(statements.get(i));
            }
            afterIdle = idle;
        }
        return kept;
    }

    private static boolean isSkip(StatementContext statement) {
        ExprContext expr = statement instanceof SimpleContext simple && simple.op == null ? simple.subject : null;
        while (expr instanceof GroupContext group && group.then == null) {
            expr = group.expr(0);
        }
        return expr instanceof NumberContext && Literals.inPromela(Word.of(expr)) == 1;
    }

    private Fragment skip(Lexeme place) {
        return Fragment.of(maker.node(Node.Kind.STEP, place, "skip"));
    }

    private static String abridged(String text) {
        return text.length() <= LONGEST_D_STEP_TEXT ? text : text.substring(0, LONGEST_D_STEP_TEXT - 6) + " ... }";
    }
}
