package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.Model;
import dev.everypath.dsl.internal.fast.GeneratedModel;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.Outline;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import java.util.List;
import java.util.function.Supplier;

/** Loads annotated Java models. */
public final class JavaModels {
    private JavaModels() {}

    /**
     * The model that a factory builds. The factory is called a few times, and what it returns is never changed.
     *
     * @throws Rejection if it fails, or returns something that cannot be checked
     */
    public static Checkable of(Supplier<?> factory) {
        Factory guarded = new Factory("The model's factory", factory::get);
        Object first = guarded.build();
        return new JavaModel(prepare(first.getClass()), guarded, first);
    }

    /**
     * The model that a constructor builds from these arguments, which may be primitives, strings or enum constants.
     *
     * @throws Rejection if no constructor takes them, it fails, or the class cannot be checked
     */
    public static Checkable of(Class<?> type, List<String> arguments) {
        // Before anything initialises the class, while its assertions can still be switched on.
        GeneratedModel generated = prepare(type);
        Factory factory = Constructors.factory(type, arguments);
        return new JavaModel(generated, factory, factory.build());
    }

    private static GeneratedModel prepare(Class<?> type) {
        if (!type.isAnnotationPresent(Model.class)) {
            throw notAModel(type);
        }
        GeneratedModel generated = generatedFor(type);
        ModelClass model = ModelClass.of(generated.outline());
        Assumptions.require(model, generated.assumptions());
        JavaAssertions.enable(model.type(), generated.analysis().statics());
        return generated;
    }

    private static Rejection notAModel(Class<?> type) {
        for (Class<?> parent : ModelClass.ancestry(type)) {
            if (parent.isAnnotationPresent(Model.class)) {
                return new Rejection(
                        "usage",
                        null,
                        type.getName() + " extends the model " + parent.getSimpleName()
                                + ", but is not annotated with @Model itself, so its own fields and overrides would be"
                                + " missed; make it a named class with @Model");
            }
        }
        return new Rejection("usage", null, type.getName() + " is not annotated with @Model");
    }

    private static GeneratedModel generatedFor(Class<?> type) {
        try {
            return Class.forName(Outline.generatedName(type.getName()), true, type.getClassLoader())
                    .asSubclass(GeneratedModel.class)
                    .getConstructor()
                    .newInstance();
        } catch (ClassNotFoundException missing) {
            throw new Rejection(
                    "usage",
                    null,
                    "Everypath's annotation processor has not run on " + type.getName()
                            + ". Add dev.everypath:everypath-processor to the compiler's processor path (in Maven,"
                            + " annotationProcessorPaths; in Gradle, annotationProcessor or testAnnotationProcessor)"
                            + " and compile again.");
        } catch (ReflectiveOperationException | LinkageError broken) {
            throw new Rejection(
                    "usage",
                    null,
                    "The code generated for " + type.getName() + " cannot be loaded (" + broken
                            + "); compile the model again");
        }
    }
}
