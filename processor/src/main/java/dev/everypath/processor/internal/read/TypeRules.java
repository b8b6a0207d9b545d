package dev.everypath.processor.internal.read;

import dev.everypath.dsl.internal.structure.Interval;
import dev.everypath.dsl.internal.value.ValueTypes;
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

    /** Whether its cells are primitives or enums, which a state holds as they are. */
    public static boolean isPacked(TypeMirror type) {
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

    /** Whether it is an enum, or one of the JDK's immutable types that has no parts. */
    static boolean isSimple(TypeElement type) {
        return type.getKind() == ElementKind.ENUM
                || ValueTypes.SIMPLE.stream()
                        .anyMatch(each -> type.getQualifiedName().contentEquals(each.getName()));
    }

    private static boolean isImmutable(TypeMirror type, Set<TypeElement> assumed) {
        if (type.getKind() != TypeKind.DECLARED) {
            return type.getKind().isPrimitive();
        }
        TypeElement element = (TypeElement) ((DeclaredType) type).asElement();
        if (isSimple(element) || !assumed.add(element)) {
            return true;
        } else if (element.getKind() == ElementKind.RECORD) {
            return element.getRecordComponents().stream().allMatch(part -> isImmutable(part.asType(), assumed));
        }
        return element.getKind() == ElementKind.INTERFACE
                && !element.getPermittedSubclasses().isEmpty()
                && element.getPermittedSubclasses().stream().allMatch(each -> isImmutable(each, assumed));
    }
}
