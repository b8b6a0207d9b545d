package dev.everypath.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.everypath.dsl.internal.fast.Cells;
import dev.everypath.dsl.internal.fast.Grid;
import dev.everypath.dsl.internal.fast.Rows;
import dev.everypath.dsl.internal.live.Slots;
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
        if (hasSlots()) {
            cells = cursor.field(
                    ClassName.get(Slots.class), name() + "Slots", CodeBlock.of("workspace.slots($L)", position));
        } else if (dimensions == 0) {
            ClassName type = addClass(cellsClass("Cell"), CodeBlock.of("model.$N", name()));
            cells = cursor.field(type, suggestion, CodeBlock.of("workspace.scalar($L, new $T())", position, type));
        } else if (dimensions == 1 && TypeRules.isEnum(cellType())) {
            // Knowing the array's exact type spares the JVM a check at every store.
            TypeSpec.Builder row = cellsClass("Row")
                    .addField(FieldSpec.builder(TypeName.get(field.asType()), "row", Modifier.PRIVATE, Modifier.FINAL)
                            .initializer("model.$N", name())
                            .build());
            ClassName type = addClass(row, CodeBlock.of("row[index]"));
            cells = cursor.field(type, suggestion, CodeBlock.of("workspace.row($L, new $T())", position, type));
        } else if (dimensions == 1) {
            cells = cursor.field(rowClass(), suggestion, CodeBlock.of("($T) workspace.row($L)", rowClass(), position));
        } else {
            cells = cursor.field(ClassName.get(Grid.class), suggestion, CodeBlock.of("workspace.grid($L)", position));
        }
    }

    String name() {
        return field.getSimpleName().toString();
    }

    /** Whether it holds more than primitives and enums, and so is stored by its codes. */
    boolean hasSlots() {
        return !TypeRules.isPacked(field.asType());
    }

    /** The call that marks what {@code written} names, for an action with these int arguments. */
    CodeBlock mark(CodeBlock written, String ints) {
        return CodeBlock.of("$N.mark($L.outerIndex($L))", cells, written, ints);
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
        String kind = cellType().getKind().name().toLowerCase(Locale.ROOT);
        return ClassName.get(Rows.class).nestedClass("Of" + CursorParts.capitalized(kind));
    }

    private TypeMirror cellType() {
        return TypeRules.cell(field.asType());
    }

    private TypeSpec.Builder cellsClass(String suffix) {
        return TypeSpec.classBuilder(cursor.nested(name(), suffix))
                .addModifiers(Modifier.PRIVATE, Modifier.FINAL)
                .superclass(Cells.class);
    }

    private ClassName addClass(TypeSpec.Builder builder, CodeBlock value) {
        TypeSpec type = builder.addMethod(ModelWriter.override("read", Modifier.PROTECTED, TypeName.LONG)
                        .addParameter(int.class, "index")
                        .addStatement("return $L", cursor.numbers.numberOf(cellType(), value))
                        .build())
                .addMethod(writeMethod(value))
                .build();
        cursor.type.addType(type);
        return cursor.name.nestedClass(type.name());
    }

    private MethodSpec writeMethod(CodeBlock target) {
        return ModelWriter.override("write", Modifier.PROTECTED, TypeName.VOID)
                .addParameter(int.class, "index")
                .addParameter(long.class, "number")
                .addStatement("$L = $L", target, cursor.numbers.valueOf(cellType(), CodeBlock.of("number")))
                .build();
    }
}
