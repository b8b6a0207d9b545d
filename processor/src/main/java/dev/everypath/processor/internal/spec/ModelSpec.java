package dev.everypath.processor.internal.spec;

import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/**
 * A model class that has passed every check.
 *
 * @param generatedName the qualified name of the class to generate
 * @param sources the methods that a {@code @From} names
 */
public record ModelSpec(
        TypeElement type,
        String generatedName,
        List<VariableElement> state,
        List<Operation> actions,
        List<Operation> initials,
        List<Operation> conditions,
        List<Operation> sources) {}
