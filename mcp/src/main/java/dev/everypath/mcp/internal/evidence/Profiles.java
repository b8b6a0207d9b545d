package dev.everypath.mcp.internal.evidence;

import com.fasterxml.jackson.core.JsonToken;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.JsonValue;
import dev.everypath.frontends.internal.source.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** The profiles in one file, by name. */
public record Profiles(Map<String, Profile> byName) {
    public static final Profiles NONE = new Profiles(Map.of());
    private static final String SCHEMA = "everypath-profiles/1";
    private static final List<String> KINDS = List.of("invariant", "reach", "ltl", "ctl");

    /** The paths in it start from its own folder. The function reads what a profile asks of C code. */
    public static Profiles read(Path file, BiFunction<JsonValue, Path, Demand> programs) {
        JsonValue root = JsonReader.read(Source.read(file));
        root.allowOnly(List.of("schema", "profiles"));
        if (!root.required("schema").asString().equals(SCHEMA)) {
            throw root.required("schema").reject("expected " + SCHEMA);
        }
        JsonValue profiles = root.required("profiles");
        profiles.allowOnly(List.copyOf(profiles.members().keySet()));
        Map<String, Profile> byName = new LinkedHashMap<>();
        profiles.members().forEach((name, profile) -> {
            profile.allowOnly(List.of("requirements", "models", "c"));
            Optional<Demand> program =
                    profile.optional("c").map(given -> programs.apply(given, file.resolveSibling("")));
            boolean hasModels = program.isEmpty() || profile.optional("models").isPresent();
            byName.put(
                    name,
                    new Profile(
                            name,
                            strings(profile, "requirements"),
                            hasModels
                                    ? some(profile.required("models")).stream()
                                            .map(model -> target(model, file))
                                            .toList()
                                    : List.of(),
                            program));
        });
        return new Profiles(byName);
    }

    public Profile named(String name) {
        Profile profile = byName.get(name);
        if (profile == null) {
            throw new Rejection(
                    "usage",
                    null,
                    "there is no profile '" + name + "'; "
                            + (byName.isEmpty()
                                    ? "a person names a file of them with --profiles"
                                    : "there are: " + Spelling.list(byName.keySet())));
        }
        return profile;
    }

    public List<Profile> all() {
        return List.copyOf(byName.values());
    }

    private static Profile.Target target(JsonValue model, Path file) {
        model.allowOnly(List.of("path", "defines", "class", "args", "fairness", "min_states", "accept", "properties"));
        List<String> definitions = new ArrayList<>();
        model.optional("defines").ifPresent(defines -> {
            defines.allowOnly(List.copyOf(defines.members().keySet()));
            defines.members()
                    .forEach((name, value) ->
                            definitions.add(value.asString().isEmpty() ? name : name + "=" + value.asString()));
        });
        String fairness = model.optional("fairness")
                .map(value -> oneOf(value, List.of("none", "weak", "strong")))
                .orElse("none");
        return new Profile.Target(
                SourceFile.name(
                        file.resolveSibling(Source.pathOf(model.required("path").asString()))),
                definitions,
                text(model, "class"),
                strings(model, "args"),
                Strength.valueOf(fairness.toUpperCase(Locale.ROOT)),
                model.optional("min_states")
                        .map(floor -> floor.asInt(0, Integer.MAX_VALUE))
                        .orElse(0),
                model.optional("accept").map(JsonValue::asArray).orElse(List.of()).stream()
                        .map(code -> oneOf(code, GapKind.acceptable()))
                        .toList(),
                properties(model.required("properties")));
    }

    private static List<Profile.Wanted> properties(JsonValue list) {
        Map<String, Profile.Wanted> byId = new LinkedHashMap<>();
        for (JsonValue property : some(list)) {
            Profile.Wanted wanted = wanted(property);
            if (byId.put(wanted.id(), wanted) != null) {
                throw property.reject("two properties have the id '" + wanted.id() + "'");
            }
        }
        return List.copyOf(byId.values());
    }

    private static Profile.Wanted wanted(JsonValue property) {
        if (property.token() == JsonToken.VALUE_STRING) {
            return new Profile.Wanted(property.text(), "", "", "");
        }
        property.allowOnly(List.of("id", "kind", "text", "requirement"));
        boolean isAdded = property.optional("kind").isPresent()
                || property.optional("text").isPresent();
        return new Profile.Wanted(
                property.required("id").asString(),
                isAdded ? oneOf(property.required("kind"), KINDS) : "",
                isAdded ? property.required("text").asString() : "",
                text(property, "requirement"));
    }

    public static List<JsonValue> some(JsonValue array) {
        if (array.asArray().isEmpty()) {
            throw array.reject("there must be at least one, as requiring nothing would pass for success");
        }
        return array.asArray();
    }

    public static String oneOf(JsonValue value, List<String> choices) {
        if (!choices.contains(value.asString())) {
            throw value.reject("expected one of " + Spelling.list(choices));
        }
        return value.text();
    }

    public static String text(JsonValue owner, String key) {
        return owner.optional(key).map(JsonValue::asString).orElse("");
    }

    public static List<String> strings(JsonValue owner, String key) {
        return owner.optional(key).map(JsonValue::asArray).orElse(List.of()).stream()
                .map(JsonValue::asString)
                .toList();
    }
}
