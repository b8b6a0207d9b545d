package dev.everypath.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.everypath.dsl.internal.fast.Cells;
import dev.everypath.dsl.internal.fast.Grid;
import dev.everypath.dsl.internal.fast.Rows;
import dev.everypath.processor.internal.read.TypeRules;
import java.util.Locale;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Writes what a cursor needs for one state field: its cells, and the statement that collects them. */
final class VariableWriter {
    private final CursorParts cursor;
    private final VariableElement field;
    private final int dimensions;
    private final String cells;

    VariableWriter(CursorParts cursor, VariableElement field, int position) {
        this.cursor = cursor;
        this.field = field;
        this.dimensions = TypeRules.dimensions(field.asType());
        String suggestion = name() + "Cells";
        if (dimensions == 0) {
            ClassName type = addScalarClass();
            cells = cursor.field(type, suggestion, CodeBlock.of("workspace.scalar($L, new $T())", position, type));
        } else if (dimensions == 1) {
            cells = cursor.field(rowClass(), suggestion, CodeBlock.of("($T) workspace.row($L)", rowClass(), position));
        } else {
            cells = cursor.field(ClassName.get(Grid.class), suggestion, CodeBlock.of("workspace.grid($L)", position));
        }
    }

    String name() {
        return field.getSimpleName().toString();
    }

    /** The call that moves what {@code written} names into the successor, for an action with these int arguments. */
    CodeBlock collect(CodeBlock written, String ints) {
        return switch (dimensions) {
            case 0 -> CodeBlock.of("$N.collectCell(0, next, at)", cells);
            case 1 -> CodeBlock.of("$N.collect($L.outerIndex($L), next, at)", cells, written, ints);
            default ->
                CodeBlock.of("$1N.collect($2L.outerIndex($3L), $2L.innerIndex($3L), next, at)", cells, written, ints);
        };
    }

    private ClassName rowClass() {
        TypeMirror cell = TypeRules.cell(field.asType());
        String kind = TypeRules.isEnum(cell) ? "enum" : cell.getKind().name().toLowerCase(Locale.ROOT);
        return ClassName.get(Rows.class).nestedClass("Of" + CursorParts.capitalized(kind));
    }

    private ClassName addScalarClass() {
        ClassName type = cursor.nested(name(), "Cell");
        CodeBlock value = CodeBlock.of("model.$N", name());
        cursor.type.addType(TypeSpec.classBuilder(type)
                .addModifiers(Modifier.PRIVATE, Modifier.FINAL)
                .superclass(Cells.class)
                .addMethod(ModelWriter.override("read", Modifier.PROTECTED, TypeName.LONG)
                        .addParameter(int.class, "index")
                        .addStatement("return $L", cursor.numbers.numberOf(field.asType(), value))
                        .build())
                .addMethod(writeMethod(value))
                .build());
        return type;
    }

    private MethodSpec writeMethod(CodeBlock target) {
        return ModelWriter.override("write", Modifier.PROTECTED, TypeName.VOID)
                .addParameter(int.class, "index")
                .addParameter(long.class, "number")
                .addStatement("$L = $L", target, cursor.numbers.valueOf(field.asType(), CodeBlock.of("number")))
                .build();
    }
}
