package dev.everypath.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.everypath.dsl.internal.bytecode.Effects;
import dev.everypath.dsl.internal.bytecode.Written;
import dev.everypath.dsl.internal.fast.Calls;
import dev.everypath.dsl.internal.fast.Choices;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.processor.internal.spec.Operation;
import dev.everypath.processor.internal.spec.Parameter;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** Writes the method that tries one action with every tuple of arguments, and the constants that say what it writes. */
final class ActionWriter {
    private final CursorParts cursor;
    private final Operation action;
    private final List<VariableWriter> variables;
    private final ClassName analysed;
    private final ClassName writes;
    private final TypeSpec.Builder constants;
    private final NameAllocator constantNames = new NameAllocator();
    private final NameAllocator locals;
    private final CodeBlock.Builder code = CodeBlock.builder();

    ActionWriter(CursorParts cursor, Operation action, List<VariableWriter> variables, ClassName analysed) {
        this.cursor = cursor;
        this.action = action;
        this.variables = variables;
        this.analysed = analysed;
        this.writes = cursor.nested(action.name(), "Writes");
        this.constants = TypeSpec.classBuilder(writes).addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
        this.locals = cursor.names.clone();
    }

    /** Adds both to the cursor, the method with and without credits, and returns the method's name. */
    String write(int position) {
        action.parameters().forEach(parameter -> locals.newName(parameter.name(), parameter.name()));
        for (int i = 0; i < action.parameters().size(); i++) {
            openLoop(action.parameters().get(i), i);
        }
        attempt(position);

        String name = cursor.names.newName("attempt" + CursorParts.capitalized(action.name()));
        cursor.type.addType(constants.build());
        cursor.type.addMethod(method(name, CodeBlock.of("")).build());
        cursor.type.addMethod(method(name, credit(position))
                .addParameter(Credits.class, "credits")
                .build());
        return name;
    }

    /** The code so far, then what follows a step, then the ends of the open blocks. */
    private MethodSpec.Builder method(String name, CodeBlock afterStep) {
        CodeBlock.Builder body = code.build().toBuilder().add(afterStep).endControlFlow();
        action.parameters().forEach(parameter -> body.endControlFlow());
        return MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE)
                .addParameter(Successors.class, "out")
                .addException(Throwable.class)
                .addCode(body.build());
    }

    private CodeBlock credit(int position) {
        String calls = cursor.field(
                ClassName.get(Calls.class), action.name() + "Calls", CodeBlock.of("workspace.calls($L)", position));
        CodeBlock.Builder call = CodeBlock.builder().add("this.$N", calls);
        for (Parameter parameter : action.parameters()) {
            CodeBlock value = CodeBlock.of("$N", locals.get(parameter.name()));
            boolean primitive = parameter.type().getKind().isPrimitive();
            call.add(".with($L)", primitive ? cursor.numbers.numberOf(parameter.type(), value) : value);
        }
        return CodeBlock.builder()
                .addStatement("if (enabled && hasMoved(next, at)) credit($L, at, credits)", call.build())
                .build();
    }

    private void openLoop(Parameter parameter, int position) {
        String value = locals.get(parameter.name());
        switch (parameter.supply()) {
            case INDICES ->
                code.beginControlFlow(
                        "for (int $1N = 0; $1N < this.$2N; $1N++)",
                        value,
                        field(parameter, position, TypeName.INT, "Count", "count"));
            case RANGE -> {
                String index = locals.newName(value + "Index");
                String first = field(parameter, position, TypeName.LONG, "First", "first");
                code.beginControlFlow(
                        "for (int $1N = 0; $1N < this.$2N; $1N++)",
                        index,
                        field(parameter, position, TypeName.INT, "Count", "count"));
                declare(
                        parameter,
                        cursor.numbers.valueOf(parameter.type(), CodeBlock.of("(this.$N + $N)", first, index)));
            }
            default ->
                openChoices(parameter, field(parameter, position, ClassName.get(Choices.class), "Choices", "choices"));
        }
    }

    private void openChoices(Parameter parameter, String choices) {
        if (parameter.supply() == Parameter.Supply.STATE_FIELD) {
            code.addStatement("this.$N.fill(model.$N)", choices, parameter.member());
        } else if (parameter.supply() == Parameter.Supply.METHOD) {
            code.addStatement(
                    "this.$N.fill(model.$N($L))",
                    choices,
                    parameter.member(),
                    arguments(parameter.arguments().stream()));
            code.addStatement(
                    "requireUnchanged($L)",
                    constant(Effects.class, "SOURCE_EFFECTS", CodeBlock.of("effects($S)", parameter.member())));
        }
        String index = locals.newName(locals.get(parameter.name()) + "Index");
        code.beginControlFlow("for (int $1N = 0; $1N < this.$2N.size(); $1N++)", index, choices);
        declare(
                parameter,
                parameter.type().getKind().isPrimitive()
                        ? cursor.numbers.valueOf(parameter.type(), CodeBlock.of("this.$N.number($N)", choices, index))
                        : CodeBlock.of("($T) this.$N.object($N)", parameter.type(), choices, index));
    }

    private void declare(Parameter parameter, CodeBlock value) {
        code.addStatement("$T $N = $L", parameter.type(), locals.get(parameter.name()), value);
    }

    private void attempt(int position) {
        CodeBlock effects = constant(Effects.class, "EFFECTS", CodeBlock.of("effects($S)", action.name()));
        CodeBlock call = CodeBlock.of(
                "model.$N($L)",
                action.name(),
                arguments(action.parameters().stream().map(Parameter::name)));
        code.addStatement(action.returnsVoid() ? "boolean enabled = true" : "boolean enabled")
                .beginControlFlow("try")
                .addStatement(action.returnsVoid() ? "$L" : "enabled = $L", call)
                .nextControlFlow("catch ($T thrown)", Throwable.class)
                .addStatement("out.fired($L)", position)
                .addStatement("failStep(thrown, out)")
                .addStatement(action.parameters().isEmpty() ? "return" : "continue")
                .endControlFlow();
        boolean slots = variables.stream().anyMatch(VariableWriter::hasSlots);
        code.beginControlFlow("if (enabled || $L.writesWhenDisabled()$L)", effects, slots ? " || hasMarks()" : "");
        variables.stream().filter(VariableWriter::hasSlots).forEach(variable -> ifWritten(variable, variable::mark));
        code.addStatement("if (enabled) out.fired($L)", position);
        code.addStatement("int at = $L(enabled, $L, out)", slots ? "finishStepWithSlots" : "finishStep", effects)
                .addStatement("long[] next = out.words()");
        variables.stream()
                .filter(variable -> !variable.hasSlots())
                .forEach(variable -> ifWritten(variable, variable::collect));
    }

    private void ifWritten(VariableWriter variable, BiFunction<CodeBlock, String, CodeBlock> call) {
        CodeBlock written = constant(
                Written.class, variable.name(), CodeBlock.of("written($S, $S)", action.name(), variable.name()));
        code.addStatement("if ($L.any()) $L", written, call.apply(written, intArguments()));
    }

    /** The arguments that a {@link Written} can select from, filled up with zeros. */
    private String intArguments() {
        Stream<String> ints = action.parameters().stream()
                .filter(parameter -> parameter.type().getKind() == TypeKind.INT)
                .map(parameter -> locals.get(parameter.name()));
        return Stream.concat(ints, Stream.generate(() -> "0"))
                .limit(Written.PARAMETERS)
                .collect(Collectors.joining(", "));
    }

    private String arguments(Stream<String> parameters) {
        return parameters.map(locals::get).collect(Collectors.joining(", "));
    }

    private String field(Parameter parameter, int position, TypeName type, String suffix, String getter) {
        return cursor.field(
                type,
                action.name() + CursorParts.capitalized(parameter.name()) + suffix,
                CodeBlock.of("workspace.$L($S, $L)", getter, action.name(), position));
    }

    private CodeBlock constant(Class<?> type, String suggestion, CodeBlock query) {
        String name = constantNames.newName(suggestion);
        constants.addField(FieldSpec.builder(type, name, Modifier.STATIC, Modifier.FINAL)
                .initializer("$T.ANALYSIS.$L", analysed, query)
                .build());
        return CodeBlock.of("$T.$N", writes, name);
    }
}
