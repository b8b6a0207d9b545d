package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.core.JsonToken;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.JsonValue;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.Auditor;
import dev.everypath.mcp.internal.evidence.Conclusion;
import dev.everypath.mcp.internal.evidence.Demand;
import dev.everypath.mcp.internal.evidence.Findings;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.Profile;
import dev.everypath.mcp.internal.evidence.Profiles;
import dev.everypath.mcp.internal.evidence.Subject;
import dev.everypath.mcp.internal.session.ToolError;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What is required of a C program. A setting that it lacks is empty or 0.
 *
 * @param accepted the codes of gaps that do not count
 */
public record CProfile(
        Program program,
        List<Profile.Wanted> properties,
        String model,
        List<String> provers,
        int timeoutSeconds,
        boolean rte,
        String reproduce,
        long minGoals,
        List<String> accepted)
        implements Demand {
    private static final List<String> KEYS = List.of(
            "sources",
            "include_paths",
            "isystem_paths",
            "defines",
            "force_includes",
            "machdep",
            "nostdinc",
            "functions",
            "model",
            "provers",
            "timeout_seconds",
            "rte",
            "reproduce",
            "min_goals");

    /** One of a person's, whose paths start from the folder. */
    public static Demand read(JsonValue given, Path folder) {
        given.allowOnly(Stream.concat(KEYS.stream(), Stream.of("accept")).toList());
        Profiles.some(given.required("functions"));
        return read(given, typed -> folder.resolve(Source.pathOf(typed)));
    }

    /** One of a client's, which can accept no gap. */
    static CProfile ofClient(JsonValue given, Function<String, Path> resolver) {
        given.allowOnly(KEYS);
        return read(given, resolver);
    }

    private static CProfile read(JsonValue given, Function<String, Path> resolver) {
        // The system's headers are never searched, whatever it says.
        given.optional("nostdinc").ifPresent(JsonValue::asBoolean);
        List<String> files = Profiles.some(given.required("sources")).stream()
                .map(JsonValue::asString)
                .toList();
        Map<String, List<String>> values = new HashMap<>();
        Stream.of("include_paths", "isystem_paths", "defines", "force_includes")
                .forEach(key -> values.put(key, Profiles.strings(given, key)));
        String machdep = Profiles.text(given, "machdep");
        Program program;
        try {
            program = Program.of(files, key -> values.getOrDefault(key, List.of()), machdep, resolver);
        } catch (Rejection refusal) {
            throw given.reject(String.valueOf(refusal.getMessage()));
        }
        return new CProfile(
                program,
                elements(given, "functions").map(CProfile::wanted).toList(),
                Profiles.text(given, "model"),
                Profiles.strings(given, "provers"),
                given.optional("timeout_seconds")
                        .map(value -> value.asInt(1, WpOptions.MOST_SECONDS))
                        .orElse(0),
                given.optional("rte").map(JsonValue::asBoolean).orElse(true),
                Profiles.text(given, "reproduce"),
                given.optional("min_goals")
                        .map(value -> value.asInt(0, Integer.MAX_VALUE))
                        .orElse(0),
                elements(given, "accept")
                        .map(code -> Profiles.oneOf(code, CGap.acceptable()))
                        .toList());
    }

    private static Stream<JsonValue> elements(JsonValue owner, String key) {
        return owner.optional(key).map(JsonValue::asArray).orElse(List.of()).stream();
    }

    private static Profile.Wanted wanted(JsonValue function) {
        if (function.token() == JsonToken.VALUE_STRING) {
            return new Profile.Wanted(function.text(), "", "", "");
        }
        function.allowOnly(List.of("id", "requirement"));
        return new Profile.Wanted(function.required("id").asString(), "", "", Profiles.text(function, "requirement"));
    }

    List<String> functions() {
        return properties.stream().map(Profile.Wanted::id).distinct().sorted().toList();
    }

    /** Refuses if the profile leaves one of them open. */
    WpOptions options() {
        if (!isWhole()) {
            throw new ToolError("a profile to prove with needs 'functions', 'model', 'provers' and 'timeout_seconds'");
        }
        return new WpOptions(model, provers, timeoutSeconds, "", false, true, rte);
    }

    Optional<String> shortfall(long goals) {
        return goals < minGoals
                ? Optional.of(
                        Wording.count(goals, "goal") + ", and the profile expects at least " + Wording.number(minGoals))
                : Optional.empty();
    }

    @Override
    public String title() {
        return program.title();
    }

    @Override
    public boolean is(Subject subject) {
        return program.is(subject);
    }

    @Override
    public boolean hasFileOf(Subject subject) {
        return program.sharesAFileWith(subject);
    }

    @Override
    public boolean accepts(Gap gap) {
        return accepted.contains(gap.code());
    }

    @Override
    public List<Auditor.Reason> unmet(Conclusion conclusion) {
        Findings findings = conclusion.receipt().findings();
        List<String> differences = new ArrayList<>();
        Map<String, String> wanted = new TreeMap<>(Map.of(Proof.FUNCTIONS, String.join(",", functions())));
        if (isWhole()) {
            wanted.putAll(options().settings());
        } else {
            differences.add("the profile lacks 'functions', 'model', 'provers' or 'timeout_seconds'");
        }
        wanted.forEach((key, value) -> {
            if (!value.equals(findings.bounds().get(key))) {
                differences.add("the run had the " + key + " '"
                        + findings.bounds().getOrDefault(key, "") + "', and the profile has '" + value + "'");
            }
        });
        shortfall(findings.states()).ifPresent(how -> differences.add("the run had " + how));
        return differences.stream()
                .map(how -> new Auditor.Reason("profile_evidence_mismatch", how))
                .toList();
    }

    @Override
    public String codeOfMismatch() {
        return "different_project";
    }

    private boolean isWhole() {
        return !properties.isEmpty() && !model.isEmpty() && !provers.isEmpty() && timeoutSeconds > 0;
    }
}
