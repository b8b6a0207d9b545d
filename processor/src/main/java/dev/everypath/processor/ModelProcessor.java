package dev.everypath.processor;

import com.google.auto.service.AutoService;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Symmetric;
import dev.everypath.processor.internal.read.ModelReader;
import dev.everypath.processor.internal.read.Problems;
import dev.everypath.processor.internal.read.SymmetryReader;
import dev.everypath.processor.internal.spec.ModelSpec;
import dev.everypath.processor.internal.write.ModelWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Checks each {@link Model} class, and generates the code that searches its states. The compiler calls this;
 * only its name is for users. The generated code is tied to its version of Everypath, so compile again after an upgrade.
 *
 * <p>To Gradle it declares itself isolating: each file has one model as its origin, and depends only on declarations
 * that the model's own lead to, never on a method's body.
 *
 * @since 0.1
 */
@AutoService(Processor.class)
public final class ModelProcessor extends AbstractProcessor {
    private final Set<String> waiting = new LinkedHashSet<>();

    /** For the compiler, which finds this class as a service. */
    public ModelProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of(Model.class.getPackageName() + ".*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // javac's -Xlint warns users of annotations that nobody claims
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        List<TypeElement> models = new ArrayList<>(ElementFilter.typesIn(round.getElementsAnnotatedWith(Model.class)));
        waiting.forEach(name -> models.add(processingEnv.getElementUtils().getTypeElement(name)));
        waiting.clear();
        for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(Symmetric.class))) {
            SymmetryReader.checkType(type, new Problems(processingEnv.getMessager(), type));
        }
        for (TypeElement model : models) {
            if (ModelReader.isResolved(model, processingEnv)) {
                new ModelReader(model, processingEnv).read().ifPresent(this::generate);
            } else {
                // Another processor may yet generate the missing type; if none does, the compiler reports it.
                waiting.add(model.getQualifiedName().toString());
            }
        }
        return true;
    }

    private void generate(ModelSpec model) {
        try {
            new ModelWriter(model).file().writeTo(processingEnv.getFiler());
        } catch (IOException e) {
            new Problems(processingEnv.getMessager(), model.type())
                    .report(model.type(), "Output", "Cannot write %s: %s", model.generatedName(), e.getMessage());
        }
    }
}
