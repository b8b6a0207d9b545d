package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.frontends.internal.promela.syntax.PromelaParser.BinaryContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ExprContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.GroupContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.RunContext;
import dev.everypath.frontends.internal.promela.syntax.Word;
import dev.everypath.frontends.internal.promela.text.Limits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.antlr.v4.runtime.ParserRuleContext;

/**
 * One way through a statement such as {@code x = (c -> run A() : 0)}. An edge starts a fixed list of processes, so
 * each way becomes an edge of its own, and just one of them is enabled.
 *
 * @param outcomes the truth of each condition that decides whether a {@code run} happens
 * @param runs how many do happen
 */
record RunCase(Map<ExprContext, Boolean> outcomes, int runs) {
    private static final int MOST = 256;
    private static final List<RunCase> WITHOUT_RUN = List.of(new RunCase(Map.of(), 0));

    static List<RunCase> in(ParserRuleContext statement) {
        boolean hasRun =
                Word.in(statement).stream().anyMatch(word -> word.getText().equals("run"));
        return hasRun ? of(statement) : WITHOUT_RUN;
    }

    /** What tells this way from the others, after the text of the statement. */
    String remark() {
        StringJoiner text = new StringJoiner(", ", " [", "]").setEmptyValue("");
        outcomes.forEach((condition, truth) -> text.add(Word.text(condition) + " is " + truth));
        return text.toString();
    }

    private static List<RunCase> of(ParserRuleContext construct) {
        if (construct instanceof GroupContext group && group.then != null) {
            return fork(group.expr(0), of(group.then), of(group.otherwise));
        } else if (construct instanceof BinaryContext binary) {
            ExprContext left = binary.expr(0);
            List<RunCase> right = of(binary.expr(1));
            return switch (binary.op.getText()) {
                case "&&", "/\\" -> fork(left, right, WITHOUT_RUN);
                case "||", "\\/" -> fork(left, WITHOUT_RUN, right);
                default -> inTurn(of(left), right, binary);
            };
        }
        List<RunCase> cases = WITHOUT_RUN;
        for (ParserRuleContext part : construct.getRuleContexts(ParserRuleContext.class)) {
            cases = inTurn(cases, of(part), construct);
        }
        return construct instanceof RunContext ? inTurn(cases, List.of(new RunCase(Map.of(), 1)), construct) : cases;
    }

    private static List<RunCase> fork(ExprContext condition, List<RunCase> ifTrue, List<RunCase> ifFalse) {
        if (ifTrue.equals(WITHOUT_RUN) && ifFalse.equals(WITHOUT_RUN)) {
            return of(condition);
        }
        List<RunCase> both = inTurn(List.of(new RunCase(Map.of(condition, true), 0)), ifTrue, condition);
        both.addAll(inTurn(List.of(new RunCase(Map.of(condition, false), 0)), ifFalse, condition));
        return inTurn(of(condition), both, condition);
    }

    private static List<RunCase> inTurn(List<RunCase> first, List<RunCase> second, ParserRuleContext place) {
        if (first.size() * second.size() > MOST) {
            throw Limits.exceeded(Word.of(place), "too many conditions decide which processes start here", MOST);
        }
        List<RunCase> cases = new ArrayList<>();
        for (RunCase earlier : first) {
            for (RunCase later : second) {
                Map<ExprContext, Boolean> outcomes = new LinkedHashMap<>(earlier.outcomes);
                outcomes.putAll(later.outcomes);
                cases.add(new RunCase(outcomes, earlier.runs + later.runs));
            }
        }
        return cases;
    }
}
