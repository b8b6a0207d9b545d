package dev.everypath.frontends.internal.fuzz;

import static dev.everypath.frontends.internal.Checks.source;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Formulas;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.listing.Listing;
import dev.everypath.frontends.internal.log.Silence;
import dev.everypath.frontends.internal.log.Validation;
import dev.everypath.frontends.internal.petri.ContestProperties;
import dev.everypath.frontends.internal.promela.PromelaOptions;
import dev.everypath.frontends.internal.saved.Replayer;
import dev.everypath.frontends.internal.saved.RunReader;
import dev.everypath.frontends.internal.saved.StoredRun;
import dev.everypath.frontends.internal.small.GraphFile;
import dev.everypath.frontends.internal.source.Source;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A parser, with what a command does next with what it has read. */
enum Target {
    PROMELA,
    FORMULAS,
    MCD_IR,
    IR,
    PNML,
    CONTEST,
    LOG,
    RUN,
    GRAPHS,
    MINI,
    KRIPKE_BUCHI,
    NET_JSON;

    static final String FILE = "input";

    /** A mutated {@code #include} must not reach into the machine's files. */
    private static final PromelaOptions NO_INCLUDES = new PromelaOptions(List.of(), List.of(), true, file -> false);

    private static final Budget BRIEF = new Budget(50, Budget.UNLIMITED, 2000, Budget.UNLIMITED);
    private static final Checkable NET = Seeds.model("buffer.json");
    private static final Checkable KITCHEN =
            Format.PROMELA.read(Source.of("m.pml", Seeds.text("kitchen.pml")), NO_INCLUDES, 0);
    private static final GraphFile TS = (GraphFile) Seeds.model("small/lift.ts");
    private static final GraphFile GTS = (GraphFile) Seeds.model("small/job.gts");
    private static final List<Checkable> MODELS = List.of(
            NET,
            KITCHEN,
            TS,
            Seeds.model("small/counter.kripke"),
            Format.load(Source.of("m.json", Seeds.irs().get(0))),
            Format.load(Source.of("m.json", Seeds.mcdIrs().get(0))));

    List<String> seeds() {
        return switch (this) {
            case PROMELA ->
                Seeds.texts(
                        "kitchen.pml",
                        "promela/ticket-lock.pml",
                        "promela/stop-and-wait.pml",
                        "promela/ring-election.pml");
            case FORMULAS -> Seeds.text("formulas.txt").lines().toList();
            case MCD_IR -> Seeds.mcdIrs();
            case IR -> Seeds.irs();
            case PNML -> Seeds.texts("buffer.pnml");
            case CONTEST -> Seeds.texts("buffer.properties.xml");
            case LOG -> Seeds.texts("buffer.jsonl", "kitchen.jsonl", "buffer.spans.json");
            case RUN -> Seeds.texts("buffer.run.json", "kitchen.run.json");
            case GRAPHS ->
                Stream.concat(
                                Seeds.texts("small/lift.ts", "small/job.gts").stream(),
                                Seeds.text("dialects.txt").lines())
                        .toList();
            case MINI -> Seeds.texts("small/login.mini");
            case KRIPKE_BUCHI -> Seeds.texts("small/counter.kripke", "small/starvation.buchi");
            case NET_JSON -> Seeds.texts("buffer.json");
        };
    }

    /** Whether any reader accepts the input. It throws for anything but a result or a message that names a place. */
    boolean accepts(byte[] input) {
        boolean accepted = false;
        for (Runnable reading : readings(input)) {
            try {
                reading.run();
                accepted = true;
            } catch (Rejection refusal) {
                if (!String.valueOf(refusal.getMessage()).contains(FILE + ":")
                        && !String.valueOf(refusal.getMessage()).startsWith(FILE)) {
                    throw new AssertionError("the message names no place", refusal);
                }
            }
        }
        return accepted;
    }

    private List<Runnable> readings(byte[] input) {
        Source source = source(FILE, input);
        return switch (this) {
            case PROMELA -> List.of(model(Format.PROMELA, source));
            case FORMULAS -> formulas(source.text());
            case MCD_IR, IR -> List.of(model(Format.IR, source));
            case PNML -> List.of(model(Format.PNML, source));
            case CONTEST -> List.of(() -> checkSome(NET, ContestProperties.read(source, NET), source.text()));
            case LOG -> List.of(() -> validate(NET, input), () -> validate(KITCHEN, input));
            case RUN -> List.of(() -> replay(NET, source), () -> replay(KITCHEN, source));
            case GRAPHS ->
                List.of(
                        model(Format.TS, source),
                        model(Format.GTS, source),
                        () -> TS.formula(source),
                        () -> GTS.formula(source));
            case MINI -> List.of(model(Format.MINI, source));
            case KRIPKE_BUCHI -> List.of(model(Format.KRIPKE, source), model(Format.BUCHI, source));
            case NET_JSON -> List.of(model(Format.PETRI_JSON, source));
        };
    }

    private static Runnable model(Format format, Source source) {
        return () -> {
            Checkable model = format.read(source, NO_INCLUDES, 100);
            new Listing(model).text();
            checkSome(model, model.goals(), source.text());
        };
    }

    private static List<Runnable> formulas(String text) {
        List<Runnable> readings = new ArrayList<>();
        for (Checkable model : MODELS) {

            readings.add(() -> checkSome(model, List.of(Goal.invariant("p", text, model.condition(text, FILE))), text));
            for (Logic logic : Logic.values()) {
                readings.add(() -> checkSome(
                        model, List.of(Formulas.goal("p", logic, new FormulaSource(text, FILE), model)), text));
            }
        }
        return readings;
    }

    /** A search costs far more than reading, so one input in eight gets one. */
    private static void checkSome(Checkable model, List<Goal> goals, String text) {
        if (text.hashCode() % 8 == 0) {
            SearchOptions options = new SearchOptions(SearchOrder.BFS, BRIEF, true, false, 1, true);
            new Verification(model, goals, options, SearchListener.SILENT).run();
        }
    }

    private static void validate(Checkable model, byte[] log) {
        new Validation(model, FILE, Silence.NONE, BRIEF).run(new ByteArrayInputStream(log));
    }

    private static void replay(Checkable model, Source source) {
        StoredRun run = RunReader.read(new StringReader(source.text()), FILE);
        new Replayer(model, model.goals(), run, run.fairness()).run();
    }
}
