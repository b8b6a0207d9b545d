package dev.everypath.processor.internal.read;

import dev.everypath.dsl.Model;
import dev.everypath.dsl.internal.structure.Outline;
import dev.everypath.processor.internal.spec.ModelSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Checks one model class, and describes it if it is valid. */
public final class ModelReader {
    private final TypeElement model;
    private final ProcessingEnvironment environment;
    private final Members members;
    private final Problems problems;

    public ModelReader(TypeElement model, ProcessingEnvironment environment) {
        this.model = model;
        this.environment = environment;
        this.members = new Members(model, environment);
        this.problems = new Problems(environment.getMessager(), model);
    }

    /** Whether the compiler knows every type that the model's members are declared with. */
    public static boolean isResolved(TypeElement model, ProcessingEnvironment environment) {
        Members members = new Members(model, environment);
        List<TypeMirror> types = new ArrayList<>();
        members.fields().forEach(field -> types.add(field.asType()));
        members.methods().forEach(method -> {
            types.add(method.getReturnType());
            method.getParameters().forEach(parameter -> types.add(parameter.asType()));
        });
        return members.isComplete() && types.stream().allMatch(ModelReader::isKnown);
    }

    private static boolean isKnown(TypeMirror type) {
        TypeMirror cell = TypeRules.cell(type);
        return cell.getKind() != TypeKind.ERROR
                && (cell.getKind() != TypeKind.DECLARED
                        || ((DeclaredType) cell).getTypeArguments().stream().allMatch(ModelReader::isKnown));
    }

    /** Empty if anything was reported. */
    public Optional<ModelSpec> read() {
        checkClass();
        if (problems.any()) {
            return Optional.empty();
        }
        // Eclipse may not even have javac's classes, and Gradle wraps the environment.
        boolean isJavac = environment.getClass().getName().startsWith("com.sun.tools.javac.");
        Optional<StateWrites> writes = isJavac ? StateWrites.of(environment, members) : Optional.empty();
        writes.ifPresent(source -> problems.locateWith(source::hasSource));

        StateTypes types = new StateTypes(model, environment);
        List<VariableElement> state = new FieldReader(members, problems, types).state();
        types.classes().forEach(this::checkPart);
        MethodReader methods = new MethodReader(
                members,
                problems,
                new SourceReader(members, problems, types, environment),
                method -> writes.flatMap(source -> source.writtenBy(method)));
        methods.read();
        new SymmetryReader(members, problems).check(writes.isPresent() ? environment : null);
        new FairnessReader(methods.actionMethods, problems, environment.getTypeUtils()).check();
        if (!problems.any()) {
            new FormulaReader(members, problems, methods.conditionMethods, types.enums()).check();
        }
        if (methods.actions.isEmpty() && !problems.any()) {
            problems.report(
                    model,
                    "NoAction",
                    "%s has no steps to take; mark at least one method with @Action",
                    model.getSimpleName());
        }
        String name = Outline.generatedName(
                environment.getElementUtils().getBinaryName(model).toString());
        return problems.any()
                ? Optional.empty()
                : Optional.of(new ModelSpec(
                        model,
                        name,
                        state,
                        methods.actions,
                        methods.initials,
                        methods.conditions,
                        methods.sourceMethods));
    }

    /** A step or a property that is never tried would pass for verified. Those of a model are for its own check. */
    private void checkPart(TypeElement part) {
        if (part.getAnnotation(Model.class) != null) {
            return;
        }
        for (ExecutableElement method : new Members(part, environment).methods()) {
            MethodReader.roles(method).stream()
                    .findFirst()
                    .ifPresent(role -> problems.report(
                            method,
                            "Roles",
                            "'%s' is @%s, but %s is only a part of the state of %s, so it would be ignored; move the annotation to a method of the model that calls it",
                            method.getSimpleName(),
                            role.getSimpleName(),
                            part.getSimpleName(),
                            model.getSimpleName()));
        }
    }

    private void checkClass() {
        if (model.getKind() != ElementKind.CLASS) {
            problems.report(
                    model,
                    "ModelClass",
                    "@Model is for a class whose fields change; make %s a class",
                    model.getSimpleName());
        } else if (Members.has(model, Modifier.ABSTRACT)) {
            problems.report(
                    model,
                    "ModelClass",
                    "%s is abstract, so it cannot be constructed; put @Model on each concrete subclass",
                    model.getSimpleName());
        } else if (model.getNestingKind().isNested() && !Members.has(model, Modifier.STATIC)) {
            problems.report(
                    model,
                    "ModelClass",
                    "%s is an inner class, so its outer object would be hidden state; make it static",
                    model.getSimpleName());
        } else {
            members.requireAccess(model.asType(), model, problems);
        }
    }
}
