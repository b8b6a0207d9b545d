package dev.everypath.processor.internal.write;

import dev.everypath.dsl.internal.model.Assumptions;
import dev.everypath.processor.internal.spec.ModelSpec;
import dev.everypath.processor.internal.spec.Operation;
import dev.everypath.processor.internal.spec.Parameter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** Writes the {@link Assumptions} of the generated code. */
final class AssumptionWriter {
    private AssumptionWriter() {}

    static Stream<String> lines(ModelSpec model) {
        Stream<Operation> methods = Stream.of(model.actions(), model.initials(), model.conditions(), model.sources())
                .flatMap(List::stream);
        return Stream.concat(model.state().stream().map(AssumptionWriter::line), methods.map(AssumptionWriter::line));
    }

    private static String line(VariableElement field) {
        return Assumptions.field(
                field.getSimpleName().toString(),
                field.getModifiers().contains(Modifier.FINAL),
                erased(field.asType()));
    }

    private static String line(Operation method) {
        List<String> parameters = method.parameters().stream()
                .map(parameter -> Assumptions.parameter(
                        erased(parameter.type()), parameter.supply() == Parameter.Supply.INDICES, parameter.member()))
                .toList();
        return Assumptions.method(method.name(), method.returnsVoid(), parameters);
    }

    /** Built by hand, since a type's own text differs between compilers and may hold annotations. */
    private static String erased(TypeMirror type) {
        return switch (type.getKind()) {
            case ARRAY -> erased(((ArrayType) type).getComponentType()) + "[]";
            case DECLARED ->
                ((TypeElement) ((DeclaredType) type).asElement())
                        .getQualifiedName()
                        .toString();
            case TYPEVAR ->
                ((TypeParameterElement) ((TypeVariable) type).asElement())
                        .getBounds().stream()
                                .findFirst()
                                .map(AssumptionWriter::erased)
                                .orElse("java.lang.Object");
            default -> type.getKind().name().toLowerCase(Locale.ROOT);
        };
    }
}
