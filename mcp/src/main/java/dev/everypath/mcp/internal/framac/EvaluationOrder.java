package dev.everypath.mcp.internal.framac;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds where a call with side effects has another operand beside it. C leaves their order open, and Frama-C picks one without a
 * word: it moves the call before the statement, and keeps the result in a temporary.
 */
record EvaluationOrder(Project project, CFunction function) {
    private static final Pattern WRITES_NOTHING = Pattern.compile("assigns (\\\\nothing|\\\\result)");

    List<Place> doubtful() {
        Set<String> inTheSource = new HashSet<>();
        List<String> lines = CText.masked(WorkingCopy.stored(function.place().file()))
                .lines()
                .toList();
        for (int line = 1; line <= lines.size(); line++) {
            if (function.contains(new Place(function.place().file(), line))) {
                inTheSource.addAll(CText.words(lines.get(line - 1)));
            }
        }
        Predicate<String> isTemporary = name -> name.matches("tmp(_\\d+)?") && !inTheSource.contains(name);
        Set<String> results = new HashSet<>();
        List<Place> places = new ArrayList<>();
        for (CFunction.Statement statement : function.statements()) {
            List<String> operands = statement.code().operands().stream()
                    .map(Marked::text)
                    .collect(Collectors.toCollection(ArrayList::new));
            boolean calls = operands.stream().anyMatch(this::hasSideEffects);
            Optional<String> result =
                    operands.stream().filter(results::contains).findFirst();
            if (!calls && result.isEmpty()) {
                continue;
            }
            // Arguments are evaluated before their call, and its target is assigned after it.
            String target = statement.head().replaceFirst("^(?:(.*?) = )?.*", "$1");
            operands.removeIf(operand -> operand.equals(result.orElse(""))
                    || function.callees().contains(operand)
                    || (!isTemporary.test(operand) && function.isPrivate(operand)));
            operands.remove(target);
            if (result.isEmpty()) {
                operands.removeIf(operand -> !CText.words(target).contains(operand));
            }
            if (!operands.isEmpty()) {
                places.add(statement.place());
            }
            statement.code().written().stream().filter(isTemporary).forEach(results::add);
        }
        return places.stream().distinct().toList();
    }

    private boolean hasSideEffects(String callee) {
        return function.callees().contains(callee)
                && (!project.hasFrame(callee)
                        || project.propertiesOf(callee).stream()
                                .anyMatch(clause -> clause.kind().equals("assigns")
                                        && !WRITES_NOTHING
                                                .matcher(clause.text())
                                                .matches()));
    }
}
