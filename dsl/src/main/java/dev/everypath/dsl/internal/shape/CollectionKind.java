package dev.everypath.dsl.internal.shape;

import dev.everypath.dsl.Multiset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The types with which a mutable collection of the state can be declared. */
public enum CollectionKind {
    LIST(List.class),
    DEQUE(Deque.class),
    QUEUE(Queue.class),
    SET(Set.class),
    MULTISET(Multiset.class),
    MAP(Map.class),
    ENUM_SET(EnumSet.class),
    ENUM_MAP(EnumMap.class);

    private final Class<?> declared;

    CollectionKind(Class<?> declared) {
        this.declared = declared;
    }

    public static Optional<CollectionKind> named(String className) {
        return Arrays.stream(values())
                .filter(kind -> kind.declared.getName().equals(className))
                .findFirst();
    }

    public boolean isMap() {
        return this == MAP || this == ENUM_MAP;
    }

    /** Whether the order is content. If not, elements or keys are values, and lie in the canonical order. */
    public boolean isSequence() {
        return this == LIST || this == DEQUE || this == QUEUE;
    }

    /** Whether it can be inside a value, in an immutable form. */
    public boolean canBeValue() {
        return this == LIST || this == SET || this == MAP;
    }

    /** The usual classes, which have nothing to them but their contents; the first is the one to advise. */
    List<Class<?>> implementations() {
        return switch (this) {
            case LIST -> List.of(ArrayList.class, LinkedList.class);
            case DEQUE, QUEUE -> List.of(ArrayDeque.class, LinkedList.class);
            case SET -> List.of(HashSet.class);
            case MAP -> List.of(HashMap.class, ConcurrentHashMap.class, EnumMap.class);
            case MULTISET, ENUM_SET, ENUM_MAP -> List.of(declared);
        };
    }
}
