package dev.everypath.dsl.internal.symmetry;

import dev.everypath.dsl.internal.shape.CollectionShape;
import dev.everypath.dsl.internal.shape.ComponentShape;
import dev.everypath.dsl.internal.shape.Composite;
import dev.everypath.dsl.internal.shape.Frozen;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.value.CanonicalOrder;
import dev.everypath.dsl.internal.value.Immutables;
import dev.everypath.dsl.internal.value.RecordType;
import dev.everypath.dsl.internal.value.ValueText;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Finds the ids in values and in frozen objects, for one thread. */
final class Patterns {
    private final IdSets sets;

    Patterns(IdSets sets) {
        this.sets = sets;
    }

    Pattern of(@Nullable Object content, Marks marks) {
        if (content instanceof Frozen frozen) {
            return ofObject(frozen, marks);
        } else if (content instanceof Record) {
            return ofRecord(content, marks);
        } else if (content instanceof Optional<?> optional) {
            List<Pattern> parts = each(optional.stream().toArray(), i -> marks.part(0));
            return whole(content, parts, true, null, renamed -> Optional.ofNullable(renamed[0]));
        } else if (content instanceof List<?> list) {
            return whole(
                    content,
                    each(list.toArray(), i -> marks.part(0)),
                    true,
                    null,
                    renamed -> value(Arrays.asList(renamed)));
        } else if (content instanceof Set<?> set) {
            return whole(
                    content,
                    each(set.toArray(), i -> marks.part(0)),
                    false,
                    null,
                    renamed -> value(new HashSet<>(Arrays.asList(renamed))));
        } else if (content instanceof Map<?, ?> map) {
            return whole(
                    content, entries(CanonicalOrder.sorted(map), marks), false, null, renamed -> value(mapOf(renamed)));
        }
        return content == null ? new Pattern.Inert(null, 0) : ofSimple(content, marks);
    }

    private Pattern ofSimple(Object value, Marks marks) {
        IdSet set = value instanceof Enum<?> constant ? sets.ofEnum(constant.getDeclaringClass()) : marks.set();
        int id = set == null ? -1 : set.idOf(Scalars.number(value));
        if (set != null && id >= 0) {
            return new Pattern.Id(
                    set, id, MethodType.methodType(value.getClass()).unwrap().returnType());
        }
        return new Pattern.Inert(
                value,
                Hashes.mix(
                        1, value instanceof Enum<?> constant ? constant.name().hashCode() : value.hashCode()));
    }

    private Pattern ofObject(Frozen frozen, Marks marks) {
        @Nullable Object[] parts = partsOf(frozen);
        Composite shape = frozen.shape();
        Function<@Nullable Object[], Object> asTheyAre = renamed -> new Frozen(shape, renamed);
        if (shape instanceof ComponentShape component) {
            return whole(frozen, ofFields(component.fields(), parts, marks), true, null, asTheyAre);
        } else if (shape instanceof CollectionShape map && map.kind().isMap()) {
            return whole(
                    frozen,
                    entries(parts, marks),
                    false,
                    null,
                    renamed -> new Frozen(shape, CanonicalOrder.sorted(mapOf(renamed))));
        }
        List<Pattern> elements = each(parts, i -> marks.part(0));
        if (shape instanceof CollectionShape bag && !bag.kind().isSequence()) {
            return whole(
                    frozen,
                    elements,
                    false,
                    null,
                    renamed -> new Frozen(shape, CanonicalOrder.sorted(Arrays.asList(renamed))));
        }
        // An array of another length is left in its order. If that matters, the model is seen to tell ids apart.
        IdSet indices = marks.set();
        boolean indexed = indices != null && indices.size() == parts.length;
        return whole(frozen, elements, !indexed, indexed ? indices : null, asTheyAre);
    }

    private Pattern ofRecord(Object record, Marks marks) {
        List<Field> fields = RecordType.of(record.getClass()).fields();
        List<Pattern> components = ofFields(fields, componentsOf(record), marks);
        return whole(record, components, true, null, renamed -> rebuilt(record, renamed));
    }

    private List<Pattern> ofFields(List<Field> fields, @Nullable Object[] contents, Marks owner) {
        List<Pattern> patterns = new ArrayList<>(contents.length);
        for (int i = 0; i < contents.length; i++) {
            Field field = fields.get(i);
            patterns.add(
                    ProtocolParts.isQueueOfNetwork(field) && contents[i] instanceof Frozen queued
                            ? ofLinks(queued)
                            : of(contents[i], owner.members().getOrDefault(field.getName(), sets.marksOf(field))));
        }
        return patterns;
    }

    private Pattern ofLinks(Frozen queued) {
        List<Pattern> links = ProtocolParts.links(partsOf(queued)).stream()
                .map(link -> whole(link, each(link, i -> Marks.NONE), true, null, renamed -> renamed))
                .toList();
        return whole(queued, links, false, null, renamed -> new Frozen(queued.shape(), ProtocolParts.queue(renamed)));
    }

    private static @Nullable Object[] partsOf(Frozen frozen) {
        @Nullable Object[] parts = new Object[frozen.length()];
        Arrays.setAll(parts, frozen::part);
        return parts;
    }

    private static Object rebuilt(Object record, @Nullable Object[] components) {
        Object renamed = RecordType.of(record.getClass()).construct(components);
        if (renamed == null || !Arrays.equals(componentsOf(renamed), components)) {
            throw new Unrenamable("the constructor of " + record.getClass().getSimpleName()
                    + (renamed == null ? " refuses" : " changes") + " the components "
                    + ValueText.of(Arrays.asList(components)) + ", which are those of " + ValueText.of(record)
                    + " with the ids renamed");
        }
        return value(renamed);
    }

    private static @Nullable Object[] componentsOf(Object record) {
        RecordType type = RecordType.of(record.getClass());
        @Nullable Object[] components = new Object[type.size()];
        Arrays.setAll(components, i -> type.get(record, i));
        return components;
    }

    private List<Pattern> each(@Nullable Object[] parts, IntFunction<Marks> marks) {
        List<Pattern> patterns = new ArrayList<>(parts.length);
        for (int i = 0; i < parts.length; i++) {
            patterns.add(of(parts[i], marks.apply(i)));
        }
        return patterns;
    }

    /** Each key with its value, as an array of two. */
    private List<Pattern> entries(@Nullable Object[] pairs, Marks marks) {
        List<Pattern> entries = new ArrayList<>();
        for (int i = 0; i < pairs.length; i += 2) {
            @Nullable Object[] entry = {pairs[i], pairs[i + 1]};
            entries.add(whole(entry, each(entry, marks::part), true, null, renamed -> renamed));
        }
        return entries;
    }

    private static Map<@Nullable Object, @Nullable Object> mapOf(@Nullable Object[] entries) {
        Map<@Nullable Object, @Nullable Object> map = new HashMap<>();
        for (Object entry : entries) {
            Object[] pair = (Object[]) Objects.requireNonNull(entry);
            map.put(pair[0], pair[1]);
        }
        return map;
    }

    private static Object value(Object content) {
        return Objects.requireNonNull(Immutables.canonical(content));
    }

    private static Pattern whole(
            Object content,
            List<Pattern> parts,
            boolean ordered,
            @Nullable IdSet indices,
            Function<@Nullable Object[], Object> assembly) {
        long outline = content instanceof Record ? content.getClass().getName().hashCode() : parts.size();
        boolean inert = indices == null;
        for (Pattern part : parts) {
            outline = ordered ? Hashes.mix(outline, part.outline()) : outline + Hashes.mix(2, part.outline());
            inert &= part instanceof Pattern.Inert;
        }
        return inert
                ? new Pattern.Inert(content, outline)
                : new Pattern.Whole(parts, ordered, indices, outline, assembly);
    }
}
