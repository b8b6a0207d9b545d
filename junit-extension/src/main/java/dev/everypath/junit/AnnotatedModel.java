package dev.everypath.junit;

import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Finds the model that a {@link ModelCheck} names. */
final class AnnotatedModel {
    private AnnotatedModel() {}

    static Checkable load(ModelCheck annotation, ExtensionContext context) {
        boolean hasClass = annotation.value() != void.class;
        if (hasClass != annotation.file().isEmpty()) {
            throw new ExtensionConfigurationException("@ModelCheck needs either a model class or a file");
        }
        if (hasClass) {
            return JavaModels.of(annotation.value(), List.of(annotation.args()));
        }
        if (annotation.args().length > 0) {
            throw new ExtensionConfigurationException(
                    "@ModelCheck has args, but a file has no constructor to take them");
        }
        return Format.load(
                find(annotation.file(), context.getRequiredTestMethod().getDeclaringClass()));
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
