package dev.everypath.cli.internal;

import dev.everypath.dsl.internal.check.SearchSettings;
import dev.everypath.dsl.internal.check.Selection;
import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Store;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.source.OutputFile;
import dev.everypath.frontends.internal.source.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * What the user asked of a command, in the terms of the library.
 *
 * @param operands the model, and whatever else is no option
 * @param options the values of each option that was given; a switch has none
 */
record Arguments(Command command, List<String> operands, Map<Flag, List<String>> options) {
    private static final String REACH_ID = "reach";

    Optional<String> modelFile() {
        return first(operands);
    }

    /**
     * For a command that takes a file after its model.
     *
     * @param example how the user could have named it
     */
    String lastOperand(String what, String example) {
        boolean isOnlyOneEnough = has(Flag.CLASS)
                && operands.size() == 1
                && !Source.extension(operands.get(0)).equals(".java");
        if (operands.size() < 2 && !isOnlyOneEnough) {
            throw misuse("name a model and then " + what + ", as in: everypath " + command.spelling() + " Model.java "
                    + example);
        }
        return operands.get(operands.size() - 1);
    }

    Arguments withoutLastOperand() {
        return new Arguments(command, operands.subList(0, operands.size() - 1), options);
    }

    Optional<Strength> fairness() {
        return choice(Flag.FAIRNESS, List.of("none", "weak", "strong"))
                .map(kind -> Strength.valueOf(kind.toUpperCase(Locale.ROOT)));
    }

    /** What {@code ltl} takes in the place of a model. */
    Optional<String> formula() {
        return modelFile();
    }

    boolean has(Flag flag) {
        return options.containsKey(flag);
    }

    Optional<String> value(Flag flag) {
        return first(values(flag));
    }

    List<String> values(Flag flag) {
        return options.getOrDefault(flag, List.of());
    }

    /** The value in lower case, which must be one of these. */
    Optional<String> choice(Flag flag, List<String> choices) {
        Optional<String> chosen = value(flag).map(text -> text.toLowerCase(Locale.ROOT));
        if (chosen.isPresent() && !choices.contains(chosen.get())) {
            throw misuse(flag.spelling() + " takes one of " + Spelling.list(choices) + ", not '" + chosen.get() + "'");
        }
        return chosen;
    }

    /** The file that a flag names for output, which must be writable and none of the inputs. */
    Optional<OutputFile> outputFile(Flag flag) {
        Optional<Path> path = value(flag).map(Source::pathOf);
        if (path.isPresent()) {
            List<String> inputs = new ArrayList<>(operands);
            inputs.addAll(values(Flag.PROPERTIES));
            for (String input : inputs) {
                if (new File(input).isFile() && isSameFile(path.get(), Source.pathOf(input))) {
                    throw misuse(flag.spelling() + " would overwrite " + input + ", which is an input");
                }
            }
        }
        return path.map(file -> new OutputFile(file).requireWritable());
    }

    static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(
                    one.toAbsolutePath().normalize(), other.toAbsolutePath().normalize());
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    OptionalLong number(Flag flag, int least) {
        Optional<String> text = value(flag);
        if (text.isEmpty()) {
            return OptionalLong.empty();
        } else if (!text.get().matches("0*[0-9]{1,18}") || Long.parseLong(text.get()) < least) {
            throw misuse(flag.spelling() + " takes a whole number from " + least + " up, not '" + text.get() + "'");
        }
        return OptionalLong.of(Long.parseLong(text.get()));
    }

    Selection selection() {
        Selection selection = Selection.OWN;
        int invariants = 0;
        for (String condition : values(Flag.INVARIANT)) {
            selection = selection.invariant("invariant" + ++invariants, condition, Flag.INVARIANT.spelling());
        }
        int reaches = 0;
        for (String condition : values(Flag.REACH)) {
            selection = selection.reach(REACH_ID + ++reaches, condition, Flag.REACH.spelling());
        }
        for (Logic logic : Logic.values()) {
            for (Map.Entry<String, FormulaSource> formula : formulas(logic).entrySet()) {
                selection = selection.formula(formula.getKey(), logic, formula.getValue());
            }
        }
        if (has(Flag.PROGRESS)) {
            selection = selection.progress();
        }
        int formulas = 0;
        for (String formula : operands.subList(Math.min(1, operands.size()), operands.size())) {
            selection = selection.dialect("formula" + ++formulas, formula);
        }
        for (String file : values(Flag.PROPERTIES)) {
            selection = selection.file(Source.read(file));
        }
        return (has(Flag.ONLY) ? selection.only(ids(Flag.ONLY)) : selection).skip(ids(Flag.SKIP));
    }

    /** The formulas of {@code --ltl} or {@code --ctl} by their ids, in order. */
    Map<String, FormulaSource> formulas(Logic logic) {
        Flag flag = logic == Logic.LTL ? Flag.LTL : Flag.CTL;
        Map<String, FormulaSource> formulas = new LinkedHashMap<>();
        for (String text : values(flag)) {
            String id = logic.name().toLowerCase(Locale.ROOT) + (formulas.size() + 1);
            formulas.put(id, new FormulaSource(text, flag.spelling()));
        }
        return formulas;
    }

    /** The properties that the user singled out, and so wants to see the witnesses of. */
    Set<String> namedProperties() {
        Set<String> ids = new HashSet<>(ids(Flag.ONLY));
        for (int i = 1; i <= values(Flag.REACH).size(); i++) {
            ids.add(REACH_ID + i);
        }
        ids.addAll(formulas(Logic.CTL).keySet());
        return ids;
    }

    SearchOptions searchOptions() {
        SearchSettings search = new SearchSettings(SearchOptions.defaults());
        choice(Flag.SEARCH, List.of("auto", "bfs", "dfs"))
                .ifPresent(order -> search.order(SearchOrder.valueOf(order.toUpperCase(Locale.ROOT))));
        choice(Flag.REDUCE, List.of("auto", "none")).ifPresent(mode -> search.reduce(mode.equals("auto")));
        number(Flag.WORKERS, 1).ifPresent(workers -> search.workers((int) Math.min(workers, Integer.MAX_VALUE)));
        number(Flag.BUDGET_STATES, 1).ifPresent(search::states);
        number(Flag.BUDGET_DEPTH, 1).ifPresent(search::depth);
        number(Flag.BUDGET_MS, 1).ifPresent(search::millis);
        number(Flag.BUDGET_MEM_MB, 1).ifPresent(search::megabytes);
        fairness().ifPresent(search::fairness);
        search.satisfying(has(Flag.SATISFYING));
        search.sweep(has(Flag.SWEEP));
        search.failFast(has(Flag.FAIL_FAST));
        hashing(search);
        search.options().requireCoherent();
        return search.options();
    }

    private void hashing(SearchSettings search) {
        Optional<Store> store = choice(Flag.STORE, List.of("exact", "fingerprint", "bitstate"))
                .map(name -> Store.valueOf(name.toUpperCase(Locale.ROOT)));
        if (has(Flag.SWARM) && store.equals(Optional.of(Store.EXACT))) {
            throw misuse("a swarm keeps only hashes of states, so choose either --swarm or --store exact");
        }
        store.ifPresent(search::store);
        number(Flag.SWARM, 1).ifPresent(search::swarm);
        number(Flag.SEED, 0).ifPresent(search::seed);
    }

    static Rejection misuse(String message) {
        return new Rejection("usage", null, message);
    }

    private static Optional<String> first(List<String> words) {
        return words.isEmpty() ? Optional.empty() : Optional.of(words.get(0));
    }

    /** The names of steps that a flag lists. A comma between brackets is part of a name. */
    List<String> names(Flag flag) {
        List<String> names = new ArrayList<>();
        for (String list : values(flag)) {
            int depth = 0;
            int start = 0;
            for (int at = 0; at <= list.length(); at++) {
                char c = at < list.length() ? list.charAt(at) : ',';
                depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
                if (c == ',' && (depth <= 0 || at == list.length())) {
                    names.add(list.substring(start, at).strip());
                    start = at + 1;
                }
            }
        }
        if (names.contains("")) {
            throw misuse(flag.spelling() + " takes the names of actions, and one is empty");
        }
        return names;
    }

    private List<String> ids(Flag flag) {
        List<String> ids = new ArrayList<>();
        for (String list : values(flag)) {
            for (String id : list.split(",", -1)) {
                if (!id.isBlank()) {
                    ids.add(id.strip());
                }
            }
        }
        return ids;
    }
}
