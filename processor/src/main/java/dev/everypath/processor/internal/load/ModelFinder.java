package dev.everypath.processor.internal.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Notes the models that a compilation sees, and leaves their annotation to the real processor. */
final class ModelFinder extends AbstractProcessor {
    private final List<String> models = new ArrayList<>();

    /** The binary names of those that can be instantiated. */
    List<String> models() {
        return models;
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of(dev.everypath.dsl.Model.class.getName());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (TypeElement annotation : annotations) {
            for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation))) {
                if (!type.getModifiers().contains(Modifier.ABSTRACT)) {
                    models.add(
                            processingEnv.getElementUtils().getBinaryName(type).toString());
                }
            }
        }
        return false;
    }
}
