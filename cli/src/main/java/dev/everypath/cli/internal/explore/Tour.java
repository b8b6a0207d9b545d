package dev.everypath.cli.internal.explore;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.frontends.internal.page.LabelData;
import dev.everypath.frontends.internal.page.RunData;
import dev.everypath.frontends.internal.page.SourceFinder;
import dev.everypath.frontends.internal.page.SourceShelf;
import dev.everypath.frontends.internal.page.Tone;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Captions;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.report.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The run that the person has chosen so far. Every tab of the browser sees the same one. Not thread-safe. */
final class Tour {
    private static final int MOST_STEPS = 100_000;
    private static final long MOST_VALUES = 20_000_000;
    private static final int MOST_LISTED = 1000;
    private static final int LONGEST_NAME = 80;

    /**
     * The whole run.
     *
     * @param revision changes with the run, so that a position on an older one is refused
     */
    record View(
            int revision,
            RunData run,
            List<List<SourceShelf.Excerpt>> sources,
            List<String> starts,
            int start,
            boolean hasMoreStarts) {}

    /** An enabled step; {@code isNext} if the run goes on with it. */
    record Option(LabelData label, List<String> changes, boolean isNext) {}

    /**
     * What can be seen and done at one position.
     *
     * @param sameAs the first position with this state, if it is an earlier one
     */
    record Outlook(
            List<Inspector.Note> notes,
            @Nullable Integer sameAs,
            boolean isInsideMove,
            List<Option> options,
            int unlisted,
            Neighbourhood.Graph graph,
            List<List<SourceShelf.Excerpt>> sources) {}

    private final Inspector inspector;
    private final StateSpace space;
    private final SourceFinder finder;
    private final List<Position> starts;
    private final List<String> startNames;
    private List<Position> positions;
    private int revision;

    /** Throws {@link ModelFault} if the model has no initial state. */
    Tour(Checkable model, List<Goal> goals) {
        inspector = new Inspector(goals);
        space = model.stateSpace(inspector.atoms());
        finder = new SourceFinder(model.info(), Path.of(""));
        starts = Position.starts(space, MOST_LISTED + 1);
        startNames = starts.stream().limit(MOST_LISTED).map(Tour::nameOf).toList();
        positions = List.of(starts.get(0));
    }

    View view() {
        List<TraceStep> steps = new ArrayList<>();
        for (int i = 1; i < positions.size(); i++) {
            steps.add(positions.get(i).stepFrom(positions.get(i - 1)));
        }
        Position first = positions.get(0);
        var shown = new Exhibit.Shown("Your run", null, new Trace(first.label(), first.state(), steps, null, false));
        SourceShelf shelf = new SourceShelf(finder);
        RunData run = RunData.of(shown, Tone.PLAIN, new Captions(Audience.TERMINAL), shelf);

        return new View(revision, run, shelf.sources(), startNames, starts.indexOf(first), starts.size() > MOST_LISTED);
    }

    Outlook outlook(int seenRevision, int at) {
        Position here = position(seenRevision, at);
        List<Position> next = here.next();
        SourceShelf shelf = new SourceShelf(finder);
        int taken = at + 1 < positions.size() ? next.indexOf(positions.get(at + 1)) : -1;
        List<Option> options = new ArrayList<>();
        for (int choice = 0; choice < Math.min(next.size(), MOST_LISTED); choice++) {
            TraceStep step = next.get(choice).stepFrom(here);
            options.add(new Option(LabelData.of(step.label(), shelf), Captions.changes(step), choice == taken));
        }
        int firstVisit = positions.stream().map(Position::identity).toList().indexOf(here.identity());
        Neighbourhood.Graph graph =
                new Neighbourhood(inspector, shelf).around(here, at == 0 ? null : positions.get(at - 1));
        return new Outlook(
                inspector.notes(here, !next.isEmpty()),
                firstVisit < at ? firstVisit : null,
                !here.unfinished().isEmpty(),
                options,
                next.size() - options.size(),
                graph,
                shelf.sources());
    }

    /** Takes these choices in turn from a position, in the place of the steps that came after it. */
    void go(int seenRevision, int at, List<Integer> route) {
        Position here = position(seenRevision, at);
        requireRoom(at + route.size(), here.state());
        List<Position> changed = new ArrayList<>(positions.subList(0, at + 1));
        for (int choice : route) {
            here = pick(here.next(), choice, "step");
            changed.add(here);
        }
        replace(changed);
    }

    void startAt(int start) {
        replace(List.of(pick(starts, start, "initial state")));
    }

    void retrace(Trace run) {
        if (run.first() != null) {
            requireRoom(run.steps().size(), run.first());
        }
        replace(CheckedRun.positions(run, space));
    }

    private void replace(List<Position> changed) {
        positions = changed;
        revision++;
    }

    private Position position(int seenRevision, int at) {
        if (seenRevision != revision) {
            throw new Refusal(409, "The run has been changed in another tab.");
        }
        return pick(positions, at, "position");
    }

    private static String nameOf(Position start) {
        StringJoiner values = new StringJoiner(", ");
        start.state().variables().forEach((name, value) -> values.add(name + " = " + value.text()));
        String name = start.label() == null
                ? start.state().name().orElseGet(values::toString)
                : start.label().command();
        return Wording.shorten(name, LONGEST_NAME);
    }

    private static Position pick(List<Position> among, int number, String what) {
        if (number >= among.size()) {
            throw new Refusal(400, "There is no " + what + " " + number + ".");
        }
        return among.get(number);
    }

    private static void requireRoom(int steps, PlainState sample) {
        long most = Math.min(
                MOST_STEPS, MOST_VALUES / Math.max(1, sample.variables().size()));
        if (steps > most) {
            throw new Refusal(422, "The explorer keeps at most " + Wording.count(most, "step") + " of this model.");
        }
    }
}
