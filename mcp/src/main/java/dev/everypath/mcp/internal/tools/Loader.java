package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.mcd.McdInput;
import dev.everypath.frontends.internal.promela.PromelaOptions;
import dev.everypath.frontends.internal.small.KripkeReader;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.session.Recipe;
import dev.everypath.mcp.internal.session.Session;
import dev.everypath.mcp.internal.session.ToolError;
import dev.everypath.processor.internal.load.ClassPath;
import dev.everypath.processor.internal.load.JavaLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Reads models, and lets them read no file that a client could not. */
record Loader(Workbench bench) {
    private static final String JAVA = "java";
    private static final long MILLIS_TO_MAKE_JAVA = 60_000;
    private static final List<String> KINDS_OF_MCD = List.of("promela", "petri", "ir");

    /** A model for one call. */
    record Loaded(Session session, Recipe recipe, Checkable model) {}

    /** The model that the call gives, which becomes that of its session; or else the one that its session has. */
    Loaded of(ToolCall call) {
        if (!Sources.areGiven(call)) {
            Session session = bench.enter(call);
            call.refuse("a session's model, which has been read already; give the model again", Sources.OPTIONS);
            Recipe recipe = session.model(call.text("sandbox"));
            return new Loaded(session, recipe, read(recipe));
        }
        call.refuse("a new model", "sandbox");
        enterIfNamed(call);
        return adopt(call, new Sources(bench).of(call), (model, input) -> {});
    }

    void enterIfNamed(ToolCall call) {
        if (!call.text("session_id").isEmpty()) {
            bench.enter(call);
        }
    }

    /** Opens a session if the call is in none. {@code describe} can add to the manifest's entry, or refuse the model. */
    Loaded adopt(ToolCall call, Sources.Given given, BiConsumer<Checkable, ObjectNode> describe) {
        Session session = call.session().orElseGet(bench.sessions()::create);
        call.enter(session);
        call.reads(given.input().path("kind").asText());
        Checkable model = read(given.recipe());
        describe.accept(model, given.input());
        session.adopt(given.recipe(), given.input());
        return new Loaded(session, given.recipe(), model);
    }

    Checkable read(Recipe recipe) {
        String kind = kindOf(recipe);
        Source source = recipe.source();
        if (!kind.equals("promela")
                && !recipe.definitions().isEmpty()
                && !bench.settings().isMcd()) {
            throw new ToolError("'defines' is for Promela, and this is " + kind);
        } else if (kind.equals(JAVA)) {
            return java(recipe);
        } else if (!recipe.className().isEmpty() || !recipe.arguments().isEmpty()) {
            throw new ToolError("'class' and 'args' are for Java, and this is " + kind);
        }
        PromelaOptions options =
                new PromelaOptions(recipe.definitions(), List.of(), !recipe.refusesOverflow(), this::mayRead);
        if (kind.equals("ir") || (bench.settings().isMcd() && KINDS_OF_MCD.contains(kind))) {
            return McdInput.read(kind, source, options, recipe.maxProcs());
        }
        return format(kind).read(source, options, KripkeReader.DEFAULT_CAP);
    }

    /** As the protocol calls the format. A net may be in JSON or in PNML. */
    static String kindOf(Recipe recipe) {
        Source source = recipe.source();
        if (recipe.kind().isEmpty() && source.extension().equals(".java")) {
            return JAVA;
        }
        String kind = recipe.kind().isEmpty() ? Format.of(source).id() : recipe.kind();
        if (kind.equals("petri") && source.text().stripLeading().startsWith("<")) {
            return Format.PNML.id();
        }
        return kind.equals(Format.PETRI_JSON.id()) ? "petri" : kind;
    }

    private static Format format(String kind) {
        return kind.equals("petri")
                ? Format.PETRI_JSON
                : Format.withId(kind).orElseThrow(() -> new ToolError("there is no kind '" + kind + "'"));
    }

    private Checkable java(Recipe recipe) {
        ClassPath classPath = bench.settings().javaClassPath();
        if (classPath == null) {
            throw new ToolError(
                    "a Java model is code that runs on this machine, so a person must start the server with --allow-java");
        }
        Optional<String> className = Optional.of(recipe.className()).filter(name -> !name.isEmpty());
        try {
            return Watchdog.run(
                    "making the model",
                    MILLIS_TO_MAKE_JAVA,
                    () -> new JavaLoader(classPath, recipe.arguments(), Exits::refuse)
                            .source(
                                    recipe.source(),
                                    className,
                                    file -> recipe.inlineName() == null
                                            && bench.guard().allows(file)));
        } catch (Rejection rejection) {
            String message = String.valueOf(rejection.getMessage());
            throw rejection.kind().equals("usage")
                            && (message.contains("with --arg") || message.contains("with --class"))
                    ? new ToolError(
                            message.replaceFirst("with --arg.*", "in 'args'.").replace("with --class", "with 'class'"))
                    : rejection;
        }
    }

    private boolean mayRead(Path file) {
        boolean isAllowed = bench.guard().allows(file);
        if (isAllowed) {
            new Sources(bench).requireFit(file);
        }
        return isAllowed;
    }
}
