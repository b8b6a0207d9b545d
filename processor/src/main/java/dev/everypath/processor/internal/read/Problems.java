package dev.everypath.processor.internal.read;

import java.util.function.Predicate;
import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Reports the mistakes in one model, and remembers whether there were any. */
public final class Problems {
    private final Messager messager;
    private final TypeElement model;
    private Predicate<Element> hasSource;
    private boolean any;

    public Problems(Messager messager, TypeElement model) {
        this.messager = messager;
        this.model = model;
        this.hasSource = element -> outermost(element).equals(outermost(model));
    }

    /** From now on, a mistake in a member that fails this test is reported on the model, which has a line to show. */
    void locateWith(Predicate<Element> test) {
        hasSource = test;
    }

    /** Reports an error as {@code [EverypathTag] message}, with the arguments in place of each {@code %s}. */
    @SuppressWarnings("AnnotateFormatMethod") // the annotation would be one more dependency on users' processor paths
    public void report(Element element, String tag, String message, @Nullable Object... arguments) {
        any = true;
        messager.printMessage(
                Diagnostic.Kind.ERROR,
                text(tag, String.format(message, arguments)),
                hasSource.test(element) ? element : model);
    }

    /** Reports an error on the annotation that declares the formula of this name; javac can place a repeated one only on its class. */
    void reportOnFormula(TypeElement owner, String name, String message) {
        any = true;
        AnnotationMirror annotation = owner.getAnnotationMirrors().stream()
                .filter(each -> hasSource.test(owner) && isNamed(each, name))
                .reduce((first, repeat) -> repeat)
                .orElse(null);
        if (annotation == null) {
            messager.printMessage(
                    Diagnostic.Kind.ERROR, text("Formula", message), hasSource.test(owner) ? owner : model);
        } else {
            messager.printMessage(Diagnostic.Kind.ERROR, text("Formula", message), owner, annotation);
        }
    }

    boolean any() {
        return any;
    }

    private static boolean isNamed(AnnotationMirror annotation, String name) {
        return annotation.getElementValues().entrySet().stream()
                .anyMatch(element -> element.getKey().getSimpleName().contentEquals("name")
                        && element.getValue().getValue().equals(name));
    }

    private static Element outermost(Element element) {
        Element outer = element.getEnclosingElement();
        return outer == null || outer.getKind() == ElementKind.PACKAGE ? element : outermost(outer);
    }

    private static String text(String tag, String message) {
        return "[Everypath" + tag + "] " + message;
    }
}
