package dev.everypath.dsl.internal.process;

import dev.everypath.dsl.internal.typed.Home;
import dev.everypath.dsl.internal.typed.Operand;
import dev.everypath.dsl.internal.typed.Sort;
import dev.everypath.dsl.internal.typed.Tree;
import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One transition. Its parts must be given in the order in which the IR runs them, so that it reads as it behaves. */
public final class EdgeParts {
    private final ProgramParts program;
    private final Home home;
    private final ProcessParts.Spot source;
    private final ProcessParts.Spot target;
    private final Origin origin;
    private final List<Expr> guards = new ArrayList<>();
    private final List<Effect> effects = new ArrayList<>();
    private final List<String> words = new ArrayList<>();
    private @Nullable Transfer transfer;
    private @Nullable String name;
    private boolean isOtherwise;
    private boolean isAtomic;

    EdgeParts(ProgramParts program, ProcessParts.Spot source, ProcessParts.Spot target, Origin origin) {
        this.program = program;
        this.home = program.home();
        this.source = source;
        this.target = target;
        this.origin = origin;
    }

    public void name(String given) {
        home.requireUnbuilt();
        home.requireNew(given, List.of(), "a transition");
        name = given;
    }

    public void when(Tree guard) {
        requireNothingHappened("a guard is tested before the step, so when(...) comes before all else that it does");
        guards.add(program.lower(guard));
        words.add("when " + guard);
    }

    public void otherwise() {
        requireNothingHappened("a guard is tested before the step, so otherwise() comes before all else that it does");
        if (source.edges.stream().anyMatch(edge -> edge.isOtherwise)) {
            throw home.refusal("the location '" + source.name + "' has an otherwise() already");
        }
        isOtherwise = true;
        words.add("otherwise");
    }

    public void send(Link link, List<Object> fields) {
        requireRoomForTransfer(link, fields.size());
        List<Operand> values = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            values.add(link.fields().get(i).admit(fields.get(i), home, link.describe(i)));
        }
        transfer =
                new Transfer.Send(link.id(), values.stream().map(Operand::expr).toList(), false);
        words.add(
                link.channel().name() + "!" + values.stream().map(Operand::text).collect(Collectors.joining(",")));
    }

    public void receive(Link link, List<Reception> fields) {
        requireRoomForTransfer(link, fields.size());
        List<Optional<Expr>> pattern = new ArrayList<>();
        List<Effect> stores = new ArrayList<>();
        StringJoiner text = new StringJoiner(",", link.channel().name() + "?", "");
        for (int i = 0; i < fields.size(); i++) {
            Content content = link.fields().get(i);
            Expr wanted = null;
            if (fields.get(i) instanceof Reception.Stored stored) {
                Operand variable = Operand.of(stored.variable(), content.sort(), home, link.describe(i));
                stores.add(new Effect.Assign((Expr.Read) variable.expr(), new Expr.MessageField(i)));
                text.add(variable.text());
            } else if (fields.get(i) instanceof Reception.Matched matched) {
                Operand value = content.admit(matched.value(), home, link.describe(i));
                wanted = value.expr();
                text.add(wanted instanceof Expr.Constant ? value.text() : "eval(" + value.text() + ")");
            } else {
                text.add("_");
            }
            pattern.add(Optional.ofNullable(wanted));
        }
        transfer = new Transfer.Receive(link.id(), List.copyOf(pattern), false, false);
        effects.addAll(stores);
        words.add(text.toString());
    }

    /** The value is a Java value or an operand. */
    public void set(Operand variable, Object value) {
        home.requireUnbuilt();
        home.requireOwn(variable.home(), variable.text());
        Expr.Read cell = (Expr.Read) variable.expr();
        Operand stored =
                new Content(variable.sort(), cell.variable().domain()).admit(value, home, "'" + variable.text() + "'");
        effects.add(new Effect.Assign(cell, stored.expr()));
        words.add(variable.text() + " = " + stored.text());
    }

    public void setTruth(Operand variable, Tree condition) {
        set(variable, new Operand(home, Sort.BOOLEAN, program.lower(condition), condition.toString(), true));
    }

    public void asserting(Tree condition) {
        home.requireUnbuilt();
        effects.add(
                new Effect.Assert(program.lower(condition), Fault.Kind.ASSERTION, "assertion failed: " + condition));
        words.add("assert " + condition);
    }

    public void atomic() {
        home.requireUnbuilt();
        isAtomic = true;
    }

    Edge build() {
        List<Integer> rivals = IntStream.range(0, isOtherwise ? source.edges.size() : 0)
                .filter(index -> !source.edges.get(index).isOtherwise)
                .boxed()
                .toList();
        return new Edge(
                Expr.fold(BinaryOp.AND, guards, 1),
                transfer,
                List.copyOf(effects),
                target.number,
                isAtomic ? Edge.Continuation.ATOMIC : Edge.Continuation.YIELD,
                rivals,
                name == null ? text() : name,
                origin);
    }

    private String text() {
        String way = source.equals(target) ? source.name : source.name + " -> " + target.name;
        return words.isEmpty() ? way : way + ": " + String.join("; ", words);
    }

    private void requireRoomForTransfer(Link link, int fields) {
        requireNothingHappened(
                transfer == null
                        ? "a send or a receive happens first in a step, so it comes before set(...) and asserting(...)"
                        : "a step has at most one send or receive; make two transitions, and the first atomic()");
        link.requireFits(home, fields);
    }

    private void requireNothingHappened(String rule) {
        home.requireUnbuilt();
        if (transfer != null || !effects.isEmpty()) {
            throw home.refusal(rule);
        }
    }
}
