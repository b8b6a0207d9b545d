package dev.everypath.processor.internal.read;

import dev.everypath.dsl.Constant;
import dev.everypath.dsl.LostOnCrash;
import dev.everypath.dsl.MaxSize;
import dev.everypath.dsl.internal.shape.CollectionKind;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Says why a type cannot be state. */
final class StateTypes {
    private static final String IN_RECORD = "what is inside a record";

    private final TypeElement model;
    private final Types types;
    private final Set<TypeElement> valuesSeen = new HashSet<>();
    private final Set<TypeMirror> enums = new LinkedHashSet<>();
    private final Set<TypeElement> classes = new LinkedHashSet<>();
    private final Set<TypeElement> openComponents = new HashSet<>();
    private final Set<VariableElement> fieldsOfComponents = new LinkedHashSet<>();

    /** What is in a field's type; {@code obstacle} is null if it can be state. */
    record Examined(@Nullable String obstacle, List<VariableElement> fieldsOfComponents) {}

    /** Ends the walk at the first thing that cannot be state. */
    private static final class Obstacle extends RuntimeException {
        private static final long serialVersionUID = 1;
        private String place = "";

        Obstacle(String reason) {
            super(reason, null, false, false);
        }
    }

    StateTypes(TypeElement model, ProcessingEnvironment environment) {
        this.model = model;
        this.types = environment.getTypeUtils();
    }

    static Optional<CollectionKind> collectionKind(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                ? CollectionKind.named(classOf(type).getQualifiedName().toString())
                : Optional.empty();
    }

    /** The type of a field in this model, which fills in the type variables of its superclasses. */
    TypeMirror typeOf(VariableElement field) {
        return types.asMemberOf((DeclaredType) model.asType(), field);
    }

    Examined examine(VariableElement field) {
        String obstacle = obstacleIn(() -> requireState(typeOf(field)));
        return new Examined(obstacle, List.copyOf(fieldsOfComponents));
    }

    /** The enums that have been met, however deep. */
    Set<TypeMirror> enums() {
        return enums;
    }

    /** The user's components and records that have been met, however deep. */
    Set<TypeElement> classes() {
        return classes;
    }

    /** Whether it is immutable, if its collections are. */
    boolean isValue(TypeMirror type) {
        return obstacleIn(() -> requireValue(type, "a value")) == null;
    }

    private @Nullable String obstacleIn(Runnable walk) {
        valuesSeen.clear();
        openComponents.clear();
        fieldsOfComponents.clear();
        try {
            walk.run();
            return null;
        } catch (Obstacle obstacle) {
            return obstacle.place + obstacle.getMessage();
        }
    }

    private void requireState(TypeMirror declared) {
        TypeMirror type = TypeRules.cell(bound(declared));
        if (type.getKind() != TypeKind.DECLARED || isValueClass(classOf(type))) {
            requireValue(type, "a value");
            return;
        }
        CollectionKind kind = collectionKind(type).orElse(null);
        if (kind == null) {
            requireComponent((DeclaredType) type);
        } else if (kind.isSequence()) {
            requireState(argumentsOf(type).get(0));
        } else {
            requireValue(argumentsOf(type).get(0), kind.isMap() ? "the keys of a map" : "the elements of a set");
            argumentsOf(type).stream().skip(1).forEach(this::requireState);
        }
    }

    /** {@code role} is what must be immutable, for the message. */
    private void requireValue(TypeMirror declared, String role) {
        TypeMirror type = bound(declared);
        if (type.getKind().isPrimitive() || type.getKind() == TypeKind.ERROR || isVariableOfValue(type)) {
            return;
        } else if (type.getKind() == TypeKind.ARRAY) {
            throw new Obstacle("an array can change, but " + role + " must be immutable; use a List");
        } else if (type.getKind() != TypeKind.DECLARED) {
            throw new Obstacle(type + " could be anything; put @Model on a subclass that says what it is");
        }
        TypeElement element = classOf(type);
        CollectionKind kind = collectionKind(type).orElse(null);
        if (kind != null && !kind.canBeValue()) {
            throw new Obstacle((kind == CollectionKind.ENUM_SET || kind == CollectionKind.ENUM_MAP ? "an " : "a ")
                    + element.getSimpleName() + " can change, but " + role + " must be immutable; use a "
                    + (kind.isSequence() ? "List" : kind == CollectionKind.ENUM_SET ? "Set" : "Map"));
        } else if (kind == null && !isValueClass(element)) {
            requireOwnClass(type);
            throw new Obstacle(
                    element.getSimpleName() + " can change, but " + role + " must be immutable; make it a record");
        }
        String inner = kind != null ? role : isOptional(element) ? "what an Optional holds" : IN_RECORD;
        argumentsOf(type).forEach(argument -> requireValue(argument, inner));
        requireParts(element);
    }

    /** Checks a record or a sealed interface once, whatever its type arguments are; those are checked where they are given. */
    private void requireParts(TypeElement type) {
        if (type.getKind() == ElementKind.ENUM) {
            enums.add(type.asType());
        }
        if (isJdk(type) || TypeRules.isSimple(type) || !valuesSeen.add(type)) {
            return;
        }
        for (TypeMirror permitted : type.getPermittedSubclasses()) {
            TypeElement choice = classOf(permitted);
            if (!isValueClass(choice)) {
                throw new Obstacle(type.getSimpleName() + " permits " + choice.getSimpleName()
                        + (choice.getKind().isInterface()
                                ? ", which anything could implement; seal it too"
                                : ", which is a class and so can change; make it a record"));
            }
            requireParts(choice);
        }
        if (type.getKind() == ElementKind.RECORD) {
            classes.add(type);
            requireImplicitEquality(type);
            instanceFields(type)
                    .forEach(field -> within(field, () -> {
                        if (Bounds.isBounded(field) || field.getAnnotation(MaxSize.class) != null) {
                            throw new Obstacle(
                                    "bounds are checked on the fields of classes, and not of records; use a @Bound or an @Invariant");
                        } else if (field.getAnnotation(LostOnCrash.class) != null) {
                            throw new Obstacle(
                                    "a crash cannot reset a part of a record; make it a class, or mark the field that holds it");
                        }
                        requireValue(field.asType(), IN_RECORD);
                    }));
        }
    }

    /** The compiler's own are final. One that the user made final too is found in the bytecode, when the model loads. */
    private static void requireImplicitEquality(TypeElement record) {
        for (ExecutableElement method : ElementFilter.methodsIn(record.getEnclosedElements())) {
            if (List.of("equals(java.lang.Object)", "hashCode()").contains(method.toString())
                    && !Members.has(method, Modifier.FINAL)) {
                throw new Obstacle(
                        record.getSimpleName()
                                + " has an equals or a hashCode of its own, so states that differ could pass for one; remove them");
            }
        }
    }

    private void requireComponent(DeclaredType type) {
        TypeElement element = classOf(type);
        String name = element.getSimpleName().toString();
        requireOwnClass(type);
        argumentsOf(type);
        if (Members.has(element, Modifier.ABSTRACT)) {
            throw new Obstacle(
                    name
                            + " is abstract, so its fields are not all known; declare the exact class, or use a sealed interface of records");
        } else if (!openComponents.add(element)) {
            throw new Obstacle(name
                    + " contains itself, but the state is a tree of limited depth; refer to the other by an index or a key, or make "
                    + name + " a record");
        }
        classes.add(element);
        for (TypeElement owner = element; owner != null; owner = superclassOf(owner)) {
            requireNoHiddenState(owner, name);
            for (VariableElement field : instanceFields(owner)) {
                within(field, () -> requireField(field, types.asMemberOf(type, field), name));
            }
        }
        openComponents.remove(element);
    }

    private void requireField(VariableElement field, TypeMirror type, String component) {
        if (field.getAnnotation(Constant.class) != null) {
            throw new Obstacle(
                    "only the model's own fields can be @Constant; keep it there and pass it to the method, or make "
                            + component + " an inner class of the model");
        } else if (types.isSameType(types.erasure(type), types.erasure(model.asType()))) {
            throw new Obstacle(
                    "the model itself cannot be inside its state; make " + component + " an inner class of it");
        }
        fieldsOfComponents.add(field);
        requireState(type);
    }

    private void requireNoHiddenState(TypeElement owner, String component) {
        Element outer = Objects.requireNonNull(owner.getEnclosingElement());
        if (isJdk(owner)) {
            if (!List.of("Object", "AbstractCollection", "AbstractSet", "AbstractQueue")
                    .contains(owner.getSimpleName().toString())) {
                throw new Obstacle(component + " extends the JDK's " + owner.getSimpleName()
                        + ", which Everypath cannot look into; hold what it needs in fields");
            }
        } else if (owner.getNestingKind().isNested()
                && !Members.has(owner, Modifier.STATIC)
                && !types.isSubtype(types.erasure(model.asType()), types.erasure(outer.asType()))) {
            throw new Obstacle(owner.getSimpleName() + " is an inner class of " + outer.getSimpleName()
                    + ", whose instance would be hidden state; make it static");
        }
    }

    /** Refuses the JDK's classes, and interfaces that are open to any class. */
    private void requireOwnClass(TypeMirror type) {
        TypeElement element = classOf(type);
        if (isJdk(element)) {
            throw new Obstacle(JdkAdvice.of(element, type.toString().replaceAll("\\b(\\p{Ll}\\w*\\.)+", "")));
        } else if (element.getKind().isInterface()) {
            throw new Obstacle("anything could implement " + element.getSimpleName()
                    + "; make it a sealed interface of records and enums");
        }
    }

    private static void within(VariableElement field, Runnable walk) {
        try {
            walk.run();
        } catch (Obstacle obstacle) {
            if (obstacle.place.isEmpty()) {
                obstacle.place = "in '"
                        + Objects.requireNonNull(field.getEnclosingElement()).getSimpleName() + "." + field + "', ";
            }
            throw obstacle;
        }
    }

    private static List<? extends TypeMirror> argumentsOf(TypeMirror type) {
        List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
        if (arguments.size() != classOf(type).getTypeParameters().size()) {
            throw new Obstacle(classOf(type).getSimpleName() + " needs its type arguments");
        }
        return arguments;
    }

    private static TypeMirror bound(TypeMirror type) {
        TypeMirror bound = type.getKind() == TypeKind.WILDCARD ? ((WildcardType) type).getExtendsBound() : type;
        if (bound == null) {
            throw new Obstacle("'" + type + "' could be anything; name the type");
        }
        return bound;
    }

    private boolean isVariableOfValue(TypeMirror type) {
        return type.getKind() == TypeKind.TYPEVAR
                && Objects.requireNonNull(types.asElement(type)).getEnclosingElement() instanceof TypeElement owner
                && owner.getKind() == ElementKind.RECORD;
    }

    private static boolean isValueClass(TypeElement type) {
        return TypeRules.isSimple(type)
                || isOptional(type)
                || type.getKind() == ElementKind.RECORD
                || (type.getKind() == ElementKind.INTERFACE
                        && !type.getPermittedSubclasses().isEmpty()
                        && !isJdk(type));
    }

    private static boolean isOptional(TypeElement type) {
        return type.getQualifiedName().contentEquals("java.util.Optional");
    }

    private static boolean isJdk(TypeElement type) {
        return type.getQualifiedName().toString().matches("(java|javax|jdk|sun)\\..*");
    }

    private static List<VariableElement> instanceFields(TypeElement type) {
        return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .filter(field -> !Members.has(field, Modifier.STATIC))
                .toList();
    }

    private static @Nullable TypeElement superclassOf(TypeElement type) {
        return type.getSuperclass().getKind() == TypeKind.DECLARED ? classOf(type.getSuperclass()) : null;
    }

    private static TypeElement classOf(TypeMirror type) {
        return (TypeElement) ((DeclaredType) type).asElement();
    }
}
