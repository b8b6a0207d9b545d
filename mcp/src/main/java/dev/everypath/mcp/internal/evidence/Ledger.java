package dev.everypath.mcp.internal.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The conclusions in some files. A receipt stands for one on each of its properties.
 *
 * @param unreadable why each of the other files counts for nothing
 */
public record Ledger(List<Conclusion> conclusions, List<String> unreadable) {
    /** Each place is a file, or a folder of JSON files. */
    public static Ledger read(List<Path> places, Predicate<Path> mayRead) {
        List<Conclusion> conclusions = new ArrayList<>();
        List<String> unreadable = new ArrayList<>();
        for (Path file : places.stream().flatMap(place -> files(place).stream()).toList()) {
            try {
                if (!mayRead.test(file) || (Files.exists(file) && !Files.isRegularFile(file))) {
                    throw Records.refusal(file.toString(), "this is no file that may be read");
                }
                conclusions.addAll(conclusionsIn(Records.read(file), file.toString()));
            } catch (Rejection refusal) {
                unreadable.add(String.valueOf(refusal.getMessage()));
            }
        }
        return new Ledger(conclusions, unreadable);
    }

    public Optional<Receipt> receipt(String sha256) {
        return conclusions.stream()
                .map(Conclusion::receipt)
                .filter(receipt -> receipt.sha256().equals(sha256))
                .findFirst();
    }

    public Optional<Conclusion> on(Subject subject, String property) {
        return allOn(subject, property).findFirst();
    }

    Stream<Conclusion> allOn(Subject subject, String property) {
        return conclusions.stream()
                .filter(one ->
                        one.property().equals(property) && one.subject().key().equals(subject.key()));
    }

    /** The flags of a conclusion that takes the place of the stored one. */
    public List<String> flagsAfter(Findings findings, String property) {
        Set<String> flags = new LinkedHashSet<>();
        on(findings.subject(), property).ifPresent(earlier -> {
            flags.addAll(earlier.flags());
            Since.between(earlier.receipt(), findings).flags().stream()
                    .filter(flag ->
                            flag.properties().isEmpty() || flag.properties().contains(property))
                    .forEach(flag -> flags.add(flag.code() + ": " + flag.detail()));
        });
        return List.copyOf(flags);
    }

    private static List<Conclusion> conclusionsIn(JsonNode document, String place) {
        if (document.has("receipt")) {
            return List.of(Conclusion.read(document, place));
        }
        Receipt receipt = Receipt.read(document, place);
        return receipt.findings().properties().stream()
                .filter(claim -> !claim.kind().equals(Claim.GOAL))
                .map(claim -> Conclusion.of(receipt, claim))
                .toList();
    }

    private static List<Path> files(Path place) {
        if (!Files.isDirectory(place)) {
            return List.of(place);
        }
        try (Stream<Path> entries = Files.list(place)) {
            return entries.filter(entry -> Source.extension(entry.toString()).equals(".json"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Source.unreadable(place.toString(), e);
        }
    }
}
