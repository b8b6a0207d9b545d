package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.frontends.internal.expression.Operators;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ExprContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.LoopContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.NumberContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ReferenceContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.SelectContext;
import dev.everypath.frontends.internal.promela.syntax.Word;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Spells out {@code for} and {@code select} in the steps that SPIN gives them. */
final class Loops {
    private static final int WIDEST_SINGLE_STEP = 32;

    private final NodeMaker maker;
    private final Declarations declarations;

    Loops(NodeMaker maker, Declarations declarations) {
        this.maker = maker;
        this.declarations = declarations;
    }

    Fragment loop(LoopContext loop, Supplier<Fragment> body) {
        Lexeme place = Word.of(loop);
        if (loop.source == null) {
            return counted(place, counter(loop.counter), bound(loop.from), bound(loop.to), body);
        }
        Member source = maker.expressions().references().whole(loop.source).member();
        boolean overMessages =
                maker.expressions().references().place(loop.counter).member().variable() == null;
        if (overMessages) {
            return overMessages(loop, body);
        }
        if (source.length() == 0) {
            throw Word.of(loop.source)
                    .problem(
                            Problem.SEMANTIC,
                            "'for (... in ...)' takes a number in an array, or a structure in a channel");
        }
        return counted(place, counter(loop.counter), number(0), number(source.length() - 1), body);
    }

    Fragment select(SelectContext select) {
        Lexeme place = Word.of(select);
        Counter counter = counter(select.reference());
        Bound from = bound(select.from);
        Bound to = bound(select.to);
        requireOrder(place, from, to);
        boolean spelledOut = isSpelledOut(select);
        if (spelledOut) {
            long low = maker.expressions().constant(select.from);
            long high = maker.expressions().constant(select.to);
            if (high - low <= WIDEST_SINGLE_STEP) {
                return maker.selection(
                        place,
                        () -> LongStream.rangeClosed(low, high)
                                .mapToObj(value -> start(place, counter, number(value)))
                                .toList());
            }
        }
        Fragment start = start(place, counter, from);
        Fragment whole = start.before(maker.repetition(place, () -> {
            Fragment more = test(place, counter, "<", to).before(increment(place, counter));
            return spelledOut ? List.of(more, maker.breakOut(place)) : List.of(maker.breakOut(place), more);
        }));
        return spelledOut ? new Fragment(whole.first(), start.anchor(), whole.last()) : whole;
    }

    private record Counter(String text, Function<Expressions, Expr.Read> target) {}

    private record Bound(String text, Function<Expressions, Expr> value) {}

    /** SPIN rewrites the text of a select outside an inline, if it is a plain name and two bare numbers. */
    private static boolean isSpelledOut(SelectContext select) {
        return !Word.isInlined(select)
                && Word.in(select.reference()).size() == 1
                && !Word.of(select.reference()).text().contains("_")
                && isDigits(select.from)
                && isDigits(select.to);
    }

    private static boolean isDigits(ExprContext expr) {
        return expr instanceof NumberContext && Word.of(expr).text().chars().allMatch(Character::isDigit);
    }

    private Fragment counted(Lexeme place, Counter counter, Bound from, Bound to, Supplier<Fragment> body) {
        requireOrder(place, from, to);
        return repeat(place, counter, from, () -> test(place, counter, "<=", to).before(body.get()));
    }

    /** Each message is taken from the front and put back at the end, so the channel ends as it began. */
    private Fragment overMessages(LoopContext loop, Supplier<Fragment> body) {
        Lexeme place = Word.of(loop);
        Expr.Read count = Expr.read(declarations.counter("for"));
        Counter counter = new Counter(count.variable().name(), expressions -> count);
        String message = Word.text(loop.counter);
        String name = Word.text(loop.source);
        Function<Expressions, Expr> channel =
                expressions -> expressions.references().channel(loop.source);
        Function<Expressions, List<Expr.Read>> cells =
                expressions -> expressions.references().targets(loop.counter);
        Bound length = new Bound("len(" + name + ")", expressions -> new Expr.Length(channel.apply(expressions)));
        return repeat(
                place,
                counter,
                number(0),
                () -> Fragment.chain(List.of(
                        test(place, counter, "<", length),
                        maker.step(
                                place,
                                name + "?" + message,
                                it -> Action.receive(channel.apply(it), new Patterns(cells.apply(it)), false, false)),
                        maker.step(
                                place,
                                name + "!" + message,
                                it -> Action.send(channel.apply(it), List.copyOf(cells.apply(it)), false)),
                        body.get())));
    }

    private Fragment repeat(Lexeme place, Counter counter, Bound from, Supplier<Fragment> round) {
        return start(place, counter, from)
                .before(maker.repetition(
                        place,
                        () -> List.of(
                                round.get().before(increment(place, counter)),
                                Fragment.of(maker.node(Node.Kind.ELSE, place, "else"))
                                        .before(maker.breakOut(place)))));
    }

    private void requireOrder(Lexeme place, Bound from, Bound to) {
        if (from.text().matches("\\d{1,9}")
                && to.text().matches("\\d{1,9}")
                && Integer.parseInt(from.text()) > Integer.parseInt(to.text())) {
            throw place.problem(Problem.SEMANTIC, "the range " + from.text() + " .. " + to.text() + " is empty");
        }
    }

    private Fragment start(Lexeme place, Counter counter, Bound from) {
        return maker.step(
                place,
                counter.text() + " = " + from.text(),
                it -> Action.assign(counter.target().apply(it), from.value().apply(it)));
    }

    private Fragment test(Lexeme place, Counter counter, String comparison, Bound to) {
        return maker.step(
                place,
                counter.text() + " " + comparison + " " + to.text(),
                it -> Action.when(Arithmetic.binary(
                        Operators.binary(comparison),
                        counter.target().apply(it),
                        to.value().apply(it))));
    }

    private Fragment increment(Lexeme place, Counter counter) {
        return maker.step(place, counter.text() + "++", it -> {
            Expr.Read target = counter.target().apply(it);
            return Action.assign(target, Arithmetic.plus(target, 1));
        });
    }

    private static Counter counter(ReferenceContext reference) {
        return new Counter(
                Word.text(reference), expressions -> expressions.references().target(reference));
    }

    private static Bound bound(ExprContext expr) {
        return new Bound(Word.text(expr), expressions -> expressions.value(expr));
    }

    private static Bound number(long value) {
        return new Bound(Long.toString(value), expressions -> Expr.constant(value));
    }
}
