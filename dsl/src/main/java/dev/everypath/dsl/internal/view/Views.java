package dev.everypath.dsl.internal.view;

import dev.everypath.dsl.internal.shape.CollectionKind;
import dev.everypath.dsl.internal.shape.CollectionShape;
import java.util.List;

/** Makes the view for each kind of collection. */
public final class Views {
    private Views() {}

    /** {@code elements} has one entry, or for a map two: its keys and its values. */
    public static Object of(CollectionKind kind, Codes codes, List<Elements> elements) {
        Elements first = elements.get(0);
        return switch (kind) {
            case LIST -> new ListView(codes, first);
            case DEQUE, QUEUE -> new DequeView(new ListView(codes, first));
            case SET -> new SetView(codes, first);
            case MULTISET -> CollectionShape.multisetIn(new BagView(codes, first));
            case MAP -> new MapView(codes, first, elements.get(1));
            case ENUM_SET, ENUM_MAP -> throw new IllegalArgumentException("the JDK lets nobody stand in for " + kind);
        };
    }
}
