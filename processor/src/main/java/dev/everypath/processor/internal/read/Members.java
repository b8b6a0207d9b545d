package dev.everypath.processor.internal.read;

import dev.everypath.dsl.Constant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The fields and methods of a model and of all its supertypes, those of supertypes first. */
final class Members {
    private final TypeElement model;
    private final Types typeUtils;
    private final Elements elements;
    private final Set<TypeElement> ancestry = new LinkedHashSet<>();
    private boolean complete = true;

    Members(TypeElement model, ProcessingEnvironment environment) {
        this.model = model;
        this.typeUtils = environment.getTypeUtils();
        this.elements = environment.getElementUtils();
        addWithSupertypes(model.asType());
    }

    /** Whether the compiler knows every supertype. */
    boolean isComplete() {
        return complete;
    }

    Set<TypeElement> ancestry() {
        return ancestry;
    }

    List<VariableElement> fields() {
        return ancestry.stream()
                .flatMap(type -> ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
                .toList();
    }

    List<ExecutableElement> methods() {
        return ancestry.stream()
                .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
                .toList();
    }

    Optional<VariableElement> field(String name) {
        return fields().stream()
                .filter(field -> field.getSimpleName().contentEquals(name))
                .reduce((hidden, hiding) -> hiding);
    }

    /** The methods of this name, less those that another of them overrides. */
    List<ExecutableElement> methods(String name) {
        return notOverridden(methods().stream()
                .filter(method -> method.getSimpleName().contentEquals(name))
                .toList());
    }

    List<ExecutableElement> notOverridden(List<ExecutableElement> methods) {
        return methods.stream()
                .filter(method -> methods.stream().noneMatch(candidate -> overrides(candidate, method)))
                .toList();
    }

    boolean overrides(ExecutableElement overrider, ExecutableElement overridden) {
        return elements.overrides(overrider, overridden, model) && takesPrecedence(overrider, overridden);
    }

    /** The Eclipse compiler says of two methods with one signature that each overrides the other. */
    private boolean takesPrecedence(ExecutableElement method, ExecutableElement other) {
        Element owner = Objects.requireNonNull(method.getEnclosingElement());
        Element otherOwner = Objects.requireNonNull(other.getEnclosingElement());
        boolean implementsIt = owner.getKind().isClass() && otherOwner.getKind().isInterface();
        return typeUtils.isSubtype(typeUtils.erasure(owner.asType()), typeUtils.erasure(otherOwner.asType()))
                || (implementsIt && !has(method, Modifier.ABSTRACT));
    }

    static boolean isState(VariableElement field) {
        return !has(field, Modifier.STATIC) && !isConstant(field);
    }

    static boolean isConstant(VariableElement field) {
        if (has(field, Modifier.STATIC)) {
            return has(field, Modifier.FINAL);
        }
        return field.getAnnotation(Constant.class) != null
                || (has(field, Modifier.FINAL) && TypeRules.isImmutable(field.asType()));
    }

    static boolean has(Element element, Modifier modifier) {
        return element.getModifiers().contains(modifier);
    }

    /** Whether this is the model's class, or one of its supertypes other than {@code Object}. */
    boolean isModelType(TypeMirror type) {
        return type instanceof DeclaredType declared
                && !declared.toString().equals("java.lang.Object")
                && typeUtils.isAssignable(typeUtils.erasure(model.asType()), typeUtils.erasure(declared));
    }

    /** Reports a member that code in the model's package cannot use. */
    void requireAccess(Element member, String what, Problems problems) {
        if (has(member, Modifier.PRIVATE)) {
            problems.report(
                    member,
                    "Private",
                    "%s '%s' is private, so generated code cannot reach it; remove 'private'",
                    what,
                    member.getSimpleName());
        } else if (!isVisible(member)) {
            problems.report(
                    member,
                    "Inaccessible",
                    "%s '%s' is inherited from %s in another package, so the code generated for %s cannot reach it; make it public, or put both classes in one package",
                    what,
                    member.getSimpleName(),
                    member.getEnclosingElement(),
                    model.getSimpleName());
        }
    }

    /** Reports a type that code in the model's package cannot name. */
    void requireAccess(TypeMirror type, Element user, Problems problems) {
        TypeMirror cell = TypeRules.cell(type);
        Element element = cell.getKind() == TypeKind.DECLARED ? ((DeclaredType) cell).asElement() : null;
        for (; element instanceof TypeElement; element = element.getEnclosingElement()) {
            if (!isVisible(element)) {
                problems.report(
                        user,
                        "Private",
                        "Generated code cannot name the type %s; %s",
                        element.getSimpleName(),
                        has(element, Modifier.PRIVATE) ? "remove its 'private'" : "make it public");
                return;
            }
        }
    }

    private boolean isVisible(Element element) {
        return has(element, Modifier.PUBLIC)
                || (!has(element, Modifier.PRIVATE)
                        && elements.getPackageOf(element).equals(elements.getPackageOf(model)));
    }

    private void addWithSupertypes(TypeMirror type) {
        complete &= type.getKind() != TypeKind.ERROR;
        if (type.getKind() == TypeKind.DECLARED) {
            TypeElement element = (TypeElement) ((DeclaredType) type).asElement();
            if (!element.getQualifiedName().contentEquals("java.lang.Object")) {
                addWithSupertypes(element.getSuperclass());
                element.getInterfaces().forEach(this::addWithSupertypes);
                ancestry.add(element);
            }
        }
    }
}
