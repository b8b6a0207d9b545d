package dev.everypath.frontends.internal.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Changes a text word by word, which gets past the syntax more often than changing bytes does. */
final class Mutator {
    private static final Pattern WORD = Pattern.compile("\"[^\"\\n]*+\"|</?\\w[^<>\"\\n]*+>|\\w++|\\s++|.");
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "2",
            "3",
            "-1",
            "32",
            "255",
            "256",
            "65535",
            "65536",
            "2147483647",
            "2147483648",
            "-2147483648",
            "9223372036854775807",
            "99999999999999999999",
            "1e999999999",
            "٣");
    private static final List<String> ODDITIES =
            List.of("\"\"", "null", "[]", "{}", "true", "\0", "\\", "😀", "İ", "\"", "\n", "/*");

    private final List<List<String>> seeds;
    private final List<String> vocabulary;
    private final SplittableRandom random;

    Mutator(List<String> texts, long seed) {
        seeds = texts.stream()
                .map(text ->
                        WORD.matcher(text).results().map(MatchResult::group).toList())
                .toList();
        vocabulary = seeds.stream()
                .flatMap(List::stream)
                .filter(word -> !word.isBlank())
                .distinct()
                .toList();
        random = new SplittableRandom(seed);
    }

    List<String> vocabulary() {
        return vocabulary;
    }

    String next() {
        List<String> words = new ArrayList<>(any(seeds));
        do {
            change(words);
        } while (!words.isEmpty() && random.nextInt(3) == 0);
        return String.join("", words);
    }

    private void change(List<String> words) {
        int at = random.nextInt(words.size());
        List<String> stretch = words.subList(at, Math.min(words.size(), at + 1 + random.nextInt(12)));
        switch (random.nextInt(12)) {
            case 0 -> stretch.clear();
            case 1 -> words.addAll(random.nextInt(words.size()), List.copyOf(stretch));
            case 2 -> words.set(at, any(ODDITIES));
            case 3 -> words.add(at, any(vocabulary));

            case 4 -> words.add(at, repeated(String.join("", stretch)));
            case 5, 6, 7 -> replaceNext(words, at, Character::isDigit, NUMBERS);
            case 8, 9 -> replaceNext(words, at, first -> first == '"', vocabulary);
            default -> replaceNext(words, at, Character::isLetter, vocabulary);
        }
    }

    /** Now and then, this nests or chains something past every limit. */
    private String repeated(String stretch) {
        return stretch.repeat(random.nextInt(8) == 0 && stretch.length() < 500 ? 5000 : 2);
    }

    private void replaceNext(List<String> words, int from, Predicate<Character> starts, List<String> others) {
        List<String> alike = others.equals(NUMBERS)
                ? others
                : others.stream().filter(word -> starts.test(word.charAt(0))).toList();
        IntStream.range(from, words.size())
                .filter(at -> starts.test(words.get(at).charAt(0)) && !alike.isEmpty())
                .findFirst()
                .ifPresent(at -> words.set(at, any(alike)));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
