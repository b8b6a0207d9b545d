package dev.everypath.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.everypath.dsl.internal.fast.ModelCursor;
import dev.everypath.dsl.internal.fast.Workspace;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.processor.internal.read.TypeRules;
import dev.everypath.processor.internal.spec.ModelSpec;
import dev.everypath.processor.internal.spec.Operation;
import dev.everypath.processor.internal.spec.Parameter;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Writes a model's subclass of {@link ModelCursor}. */
final class CursorWriter {
    private final ModelSpec model;
    private final ClassName analysed;
    private final CursorParts cursor;

    CursorWriter(ModelSpec model, ClassName name, ClassName analysed) {
        this.model = model;
        this.analysed = analysed;
        this.cursor = new CursorParts(name);
    }

    TypeSpec write() {
        ClassName modelType = ClassName.get(model.type());
        cursor.type
                .addJavadoc(
                        "Each Writes class holds what the bytecode says of one action, in constants that the JIT folds away.\n")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(ModelCursor.class)
                .addField(modelType, "model", Modifier.PRIVATE, Modifier.FINAL);
        cursor.constructor
                .addParameter(Workspace.class, "workspace")
                .addStatement("super(workspace)")
                .addStatement("model = ($T) workspace.model()", modelType);

        List<VariableWriter> variables = new ArrayList<>();
        model.state().forEach(field -> variables.add(new VariableWriter(cursor, field, variables.size())));
        MethodSpec.Builder tryActions = ModelWriter.override("tryActions", Modifier.PROTECTED, TypeName.VOID)
                .addParameter(Successors.class, "out")
                .addException(Throwable.class);
        MethodSpec.Builder crediting = tryActions.build().toBuilder().addParameter(Credits.class, "credits");
        for (int i = 0; i < model.actions().size(); i++) {
            String attempt = new ActionWriter(cursor, model.actions().get(i), variables, analysed).write(i);
            tryActions.addStatement("$N(out)", attempt);
            crediting.addStatement("$N(out, credits)", attempt);
        }
        return cursor.type
                .addMethod(cursor.constructor.build())
                .addMethod(tryActions.build())
                .addMethod(crediting.build())
                .addMethod(callCondition())
                .addMethod(getArray())
                .addMethod(setArray())
                .addFields(cursor.numbers.tables())
                .build();
    }

    private MethodSpec callCondition() {
        MethodSpec.Builder method = ModelWriter.override("callCondition", Modifier.PROTECTED, TypeName.BOOLEAN)
                .addParameter(int.class, "condition")
                .addException(Throwable.class)
                .beginControlFlow("switch (condition)");
        for (int i = 0; i < model.conditions().size(); i++) {
            method.beginControlFlow("case $L ->", i)
                    .addCode(call(model.conditions().get(i)))
                    .endControlFlow();
        }
        return method.addStatement("default -> throw new $T(condition)", IndexOutOfBoundsException.class)
                .endControlFlow()
                .build();
    }

    private CodeBlock call(Operation condition) {
        NameAllocator locals = cursor.names.clone();
        List<Parameter> parameters = condition.parameters();
        if (condition.isStepInvariant()) {
            return CodeBlock.builder()
                    .addStatement("return model.$N(($T) before())", condition.name(), ClassName.get(model.type()))
                    .build();
        }
        List<String> names = parameters.stream()
                .map(parameter -> locals.newName(parameter.name()))
                .toList();
        CodeBlock.Builder code = CodeBlock.builder();
        for (int i = parameters.size() - 1; i >= 0; i--) {
            Parameter parameter = parameters.get(i);
            code.addStatement(
                    "$T $N = $L",
                    parameter.type(),
                    names.get(i),
                    cursor.numbers.valueOf(parameter.type(), CodeBlock.of("pop()")));
        }
        return code.addStatement("return model.$N($L)", condition.name(), String.join(", ", names))
                .build();
    }

    private MethodSpec getArray() {
        MethodSpec.Builder method = ModelWriter.override("getArray", Modifier.PROTECTED, ClassName.OBJECT)
                .addParameter(int.class, "variable");
        for (VariableElement field : arrays()) {
            method.addStatement(
                    "if (variable == $L) return model.$N", model.state().indexOf(field), field.getSimpleName());
        }
        return method.addStatement("throw new $T(variable)", IndexOutOfBoundsException.class)
                .build();
    }

    private MethodSpec setArray() {
        MethodSpec.Builder method = ModelWriter.override("setArray", Modifier.PROTECTED, TypeName.VOID)
                .addParameter(int.class, "variable")
                .addParameter(Object.class, "array");
        for (VariableElement field : arrays()) {
            if (!field.getModifiers().contains(Modifier.FINAL) && TypeRules.isPacked(field.asType())) {
                method.addStatement(
                        "if (variable == $L) model.$N = ($T) array",
                        model.state().indexOf(field),
                        field.getSimpleName(),
                        field.asType());
            }
        }
        return method.build();
    }

    private List<VariableElement> arrays() {
        return model.state().stream()
                .filter(field -> TypeRules.dimensions(field.asType()) > 0)
                .toList();
    }
}
