package dev.everypath.processor.internal.read;

import dev.everypath.dsl.internal.structure.Interval;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Which Java types can play which part in a model. */
public final class TypeRules {
    private static final Set<String> IMMUTABLE = Set.of(
            "java.lang.String",
            "java.lang.Boolean",
            "java.lang.Character",
            "java.lang.Byte",
            "java.lang.Short",
            "java.lang.Integer",
            "java.lang.Long",
            "java.lang.Float",
            "java.lang.Double",
            "java.math.BigInteger",
            "java.math.BigDecimal",
            "java.time.Duration",
            "java.time.Instant",
            "java.util.UUID");

    private TypeRules() {}

    /** The type of the innermost cells of an array, or the type itself. */
    public static TypeMirror cell(TypeMirror type) {
        return isArray(type) ? cell(((ArrayType) type).getComponentType()) : type;
    }

    public static int dimensions(TypeMirror type) {
        return isArray(type) ? 1 + dimensions(((ArrayType) type).getComponentType()) : 0;
    }

    public static boolean isEnum(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                && ((DeclaredType) type).asElement().getKind() == ElementKind.ENUM;
    }

    static boolean isArray(TypeMirror type) {
        return type.getKind() == TypeKind.ARRAY;
    }

    static boolean isState(TypeMirror type) {
        return cell(type).getKind().isPrimitive() || isEnum(cell(type));
    }

    static boolean isInteger(TypeMirror type) {
        return switch (type.getKind()) {
            case BYTE, SHORT, CHAR, INT, LONG -> true;
            default -> false;
        };
    }

    /** Whether a parameter of this type takes all its values without being told. */
    static boolean isEnumerable(TypeMirror type) {
        return type.getKind() == TypeKind.BOOLEAN || isEnum(type);
    }

    static Interval valuesOf(TypeMirror integer) {
        return Interval.of(
                switch (integer.getKind()) {
                    case BYTE -> byte.class;
                    case SHORT -> short.class;
                    case CHAR -> char.class;
                    case INT -> int.class;
                    default -> long.class;
                });
    }

    /** Primitives, enums, the JDK's common values, and records and sealed interfaces made of those. */
    static boolean isImmutable(TypeMirror type) {
        return isImmutable(type, new HashSet<>());
    }

    private static boolean isImmutable(TypeMirror type, Set<TypeElement> assumed) {
        if (type.getKind() != TypeKind.DECLARED) {
            return type.getKind().isPrimitive();
        }
        TypeElement element = (TypeElement) ((DeclaredType) type).asElement();
        if (isEnum(type) || IMMUTABLE.contains(element.getQualifiedName().toString()) || !assumed.add(element)) {
            return true;
        } else if (element.getKind() == ElementKind.RECORD) {
            return element.getRecordComponents().stream().allMatch(part -> isImmutable(part.asType(), assumed));
        }
        return element.getKind() == ElementKind.INTERFACE
                && !element.getPermittedSubclasses().isEmpty()
                && element.getPermittedSubclasses().stream().allMatch(each -> isImmutable(each, assumed));
    }
}
