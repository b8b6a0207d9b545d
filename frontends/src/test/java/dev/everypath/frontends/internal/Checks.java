package dev.everypath.frontends.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.source.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Shorthands for tests that read a model from a string and check it. */
public final class Checks {
    public static final SearchOptions SWEEP = new SearchOptions(SearchOrder.BFS, Budget.NONE, true, false, 1, false);

    private Checks() {}

    public static Source source(String path, byte[] bytes) {
        try {
            return Source.read(new ByteArrayInputStream(bytes), path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Source source(String path, String text) {
        return source(path, text.getBytes(UTF_8));
    }

    /** A net from its places, transitions and arcs, whose first line is line 2 of {@code net.pnml}. */
    public static Checkable pnml(String content) {
        return Format.load(source("net.pnml", "<pnml><net id='n'>\n" + content + "</net></pnml>"));
    }

    public static String place(String id, int tokens) {
        return "<place id='" + id + "'><initialMarking><text>" + tokens + "</text></initialMarking></place>\n";
    }

    /** A transition with an arc for each id in two lists that are separated by spaces. */
    public static String transition(String id, String inputs, String outputs) {
        StringBuilder xml = new StringBuilder("<transition id='" + id + "'/>");
        words(inputs).forEach(place -> xml.append("<arc source='" + place + "' target='" + id + "'/>"));
        words(outputs).forEach(place -> xml.append("<arc source='" + id + "' target='" + place + "'/>"));
        return xml + "\n";
    }

    public static Report sweep(Checkable model) {
        return sweep(model, model.goals());
    }

    public static Report sweep(Checkable model, List<Goal> goals) {
        return new Verification(model, goals, SWEEP, SearchListener.SILENT).run();
    }

    private static Stream<String> words(String list) {
        return Arrays.stream(list.split(" ", -1)).filter(word -> !word.isEmpty());
    }
}
