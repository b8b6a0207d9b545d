package dev.everypath.junit;

import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Finds the model that a {@link ModelCheck} names. */
final class AnnotatedModel {
    private AnnotatedModel() {}

    static Plan load(ModelCheck annotation, ExtensionContext context) {
        requireOneModel(annotation);
        List<String> arguments = List.of(annotation.args());
        if (!annotation.factory().isEmpty()) {
            return FactoryMethod.find(annotation.factory(), arguments, context).plan();
        } else if (annotation.file().isEmpty()) {
            return Plan.of(JavaModels.of(annotation.value(), arguments));
        } else if (!arguments.isEmpty()) {
            throw new ExtensionConfigurationException(
                    "@ModelCheck has args, but a file has no constructor to take them");
        }
        return Plan.of(Format.load(
                find(annotation.file(), context.getRequiredTestMethod().getDeclaringClass())));
    }

    /** The model as the annotation gives it, such as {@code TwoPhaseCommit(5)}. */
    static String name(ModelCheck annotation) {
        String name = annotation.value() == void.class
                ? annotation.file() + annotation.factory()
                : annotation.value().getSimpleName();
        return annotation.args().length == 0 ? name : name + "(" + String.join(", ", annotation.args()) + ")";
    }

    private static void requireOneModel(ModelCheck annotation) {
        List<String> given = new ArrayList<>();
        if (annotation.value() != void.class) {
            given.add("the class " + annotation.value().getSimpleName());
        }
        if (!annotation.file().isEmpty()) {
            given.add("the file '" + annotation.file() + "'");
        }
        if (!annotation.factory().isEmpty()) {
            given.add("the factory '" + annotation.factory() + "'");
        }
        if (given.isEmpty()) {
            throw new ExtensionConfigurationException(
                    "@ModelCheck names no model. Give it a model class, a file or a factory, as in @ModelCheck(Lock.class).");
        } else if (given.size() > 1) {
            throw new ExtensionConfigurationException("@ModelCheck takes one model, but has "
                    + String.join(" and ", given) + ". Keep one, or repeat the annotation for each.");
        }
    }

    private static Source find(String file, Class<?> test) {
        Path path = Source.pathOf(file);
        if (Files.exists(path)) {
            return Source.read(path);
        }
        for (String resource : List.of(file, "/" + file)) {
            try (InputStream stream = test.getResourceAsStream(resource)) {
                if (stream != null) {
                    return Source.read(stream, file);
                }
            } catch (IOException e) {
                throw new UncheckedIOException("cannot read the resource " + resource, e);
            }
        }
        throw new ExtensionConfigurationException("@ModelCheck cannot find '" + file + "'. It is not at "
                + path.toAbsolutePath() + ", beside " + test.getName() + " or at the root of the class path.");
    }
}
