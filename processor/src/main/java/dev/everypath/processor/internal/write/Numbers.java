package dev.everypath.processor.internal.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.everypath.dsl.internal.structure.Scalars;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** Writes the conversions between values and their numbers, as {@link Scalars} defines them. */
final class Numbers {
    private final NameAllocator names;
    private final Map<TypeName, String> enumTables = new LinkedHashMap<>();

    Numbers(NameAllocator names) {
        this.names = names;
    }

    CodeBlock numberOf(TypeMirror type, CodeBlock value) {
        return switch (type.getKind()) {
            case BOOLEAN -> CodeBlock.of("$L ? 1 : 0", value);
            case FLOAT -> CodeBlock.of("$T.floatToIntBits($L)", Float.class, value);
            case DOUBLE -> CodeBlock.of("$T.doubleToLongBits($L)", Double.class, value);
            case DECLARED -> CodeBlock.of("$T.number($L)", Scalars.class, value);
            default -> value;
        };
    }

    /** The number is a {@code long} expression that binds as tightly as a cast. */
    CodeBlock valueOf(TypeMirror type, CodeBlock number) {
        return switch (type.getKind()) {
            case BOOLEAN -> CodeBlock.of("$L != 0", number);
            case LONG -> number;
            case FLOAT -> CodeBlock.of("$T.intBitsToFloat((int) $L)", Float.class, number);
            case DOUBLE -> CodeBlock.of("$T.longBitsToDouble($L)", Double.class, number);
            case DECLARED -> CodeBlock.of("$N[(int) $L]", tableOf((ClassName) TypeName.get(type)), number);
            default -> CodeBlock.of("($T) $L", type, number);
        };
    }

    /** The tables that the conversions written so far refer to. */
    List<FieldSpec> tables() {
        List<FieldSpec> tables = new ArrayList<>();
        enumTables.forEach((type, name) -> tables.add(
                FieldSpec.builder(ArrayTypeName.of(type), name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                        .initializer("$T.byNumber($T.values())", Scalars.class, type)
                        .build()));
        return tables;
    }

    private String tableOf(ClassName type) {
        return enumTables.computeIfAbsent(
                type, unused -> names.newName(type.simpleName().toUpperCase(Locale.ROOT) + "_BY_NUMBER"));
    }
}
