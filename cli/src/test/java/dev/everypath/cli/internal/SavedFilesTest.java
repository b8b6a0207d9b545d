package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** However a file was saved, and in whatever locale it is read, a command prints what it does for the clean file. */
@Isolated("it changes the default locale")
class SavedFilesTest {
    private static final Map<String, String> FILES = Map.ofEntries(
            Map.entry("m.pml", """
            #include "part.h" // déjà vu
            #define LIMIT \\
              1200
            active proctype Init() {
              do  /* déjà vu */
              :: I < LIMIT -> I++
              :: else -> break
              od
              printf("Größe")
            }
            ltl finite { <> (I == LIMIT) }
            """),
            Map.entry("part.h", "int  I  // déjà vu\n"),
            Map.entry("m.pnml", """
            <?xml version="1.0" encoding="UTF-8"?>
            <!-- déjà vu -->
            <pnml><net id="n">
              <place id="Größe"><initialMarking><text>
                2
              </text></initialMarking></place>
              <transition id="Zählen"/><arc source="Größe" target="Zählen"/>
            </net></pnml>
            """),
            Map.entry("contest.xml", """
            <property-set><!-- déjà vu -->
              <property><id>Höhe</id><formula><place-bound><place>Größe</place></place-bound></formula></property>
            </property-set>
            """),
            Map.entry("net.json", """
            {"places": [{"name": "In", "initial": 2}],
              "transitions": [{"name": "I", "inputs": [{"place": "In"}]}]}
            """),
            Map.entry("mcd.json", """
            {"schema": "mcd-ir/1", "globals": [{"name": "I", "type": "int"}],
              "processes": [{"name": "Zähler", "locations": [{}, {}], "edges": [{"to": 1}]}],
              "properties": [{"id": "low", "kind": "invariant", "expr": {"op": "var", "var": "I"}}]}
            """),
            Map.entry("m.ts", """
            -- déjà vu
            states:  [idle, fin]
            actions:  [i]
            transitions:  [
              (idle, i, fin)]
            initial:  [idle]
            propositions:  []
            labels:  []  -- déjà vu
            """),
            Map.entry("f.ctl", "AG\n  idle\n"),
            Map.entry("m.mini", "procedure  main(i) {\n  if (i) {  j = read_bool(); }\n  return  j;\n}\n"),
            Map.entry("m.gts", "// déjà vu\nNODE  INITIAL  idle  (i)\nNODE  fin  ()\nTRANS  idle  ->  fin\n"),
            Map.entry("m.kripke", "spec  =  (G  (< s 3))\ninit  =  <0>\nfair  =  []\n{(>= s 0)}  ->  {(+ s 1)}\n"),
            Map.entry(
                    "m.buchi", "{  <früh>  [früh]\n  (früh,  grüßen,  früh)\n}\n{  <I>  [I]\n  (I,  grüßen,  I)\n}\n"),
            Map.entry("Item.java", """
            import dev.everypath.dsl.*;
            @Model class Item { // déjà vu
              Kind größe = Kind.IDLE;
              @Action void zählen() { größe = Kind.FINI; }
              @Invariant boolean isIdle() { return größe == Kind.IDLE; }
            }
            """),
            Map.entry("Kind.java", "enum Kind {\n  IDLE, FINI, GRÜN // déjà vu\n}\n"),
            Map.entry("log.jsonl", """
            {"action":  "Zählen", "note": "déjà vu"}
            {"state":  {"Größe": 0}}
            """),
            Map.entry("spans.json", """
            {"resourceSpans": [{"scopeSpans": [{"spans": [
              {"name": "Zählen", "startTimeUnixNano": "1", "endTimeUnixNano": "2", "note": "déjà vu"}]}]}]}
            """),
            Map.entry("run.json", """
            {"schema": "everypath-run/1", "model": "déjà vu",
              "property": {"id": "Höhe", "kind": "invariant", "text": "Größe > 1"},
              "steps": [{"action": "Zählen"}]}
            """),
            Map.entry("profiles.json", """
            {"schema": "everypath-profiles/1", "profiles": {"Prüfung": {
              "requirements": ["I1"],
              "models": [{"path": "part.h", "properties": [{"id": "deadlock", "requirement": "I1"}]}]}}}
            """));

    /** The compiler and the preprocessor look for these by their exact names. */
    private static final Set<String> INCLUDED = Set.of("part.h", "Kind.java");

    private static final String IR = "ir.json";

    @TempDir
    Path folder;

    static Stream<Arguments> commands() {
        return Stream.of(
                Arguments.of("check m.pml --reduce none", 0, "finite"),
                Arguments.of("check m.pnml", 1, "Zählen"),
                Arguments.of("check m.pnml --properties contest.xml", 1, "Höhe"),
                Arguments.of("check net.json", 1, "In: 2 -> 1"),
                Arguments.of("check mcd.json", 1, "'low' fails"),
                Arguments.of("check ir.json", 1, "Zählen"),
                Arguments.of("check m.ts f.ctl", 1, "fin"),
                Arguments.of("check m.mini --reach e", 0, "j is undefined"),
                Arguments.of("check m.gts --invariant i", 1, "to fin"),
                Arguments.of("check m.kripke", 1, "spec"),
                Arguments.of("check m.buchi", 1, "grüßen"),
                Arguments.of("check Item.java", 1, "größe: IDLE -> FINI"),
                Arguments.of("validate m.pnml log.jsonl", 0, "2 events"),
                Arguments.of("validate m.pnml spans.json", 0, "1 event"),
                Arguments.of("replay m.pnml run.json", 1, "Höhe"),
                Arguments.of("coverage . --profiles profiles.json", 3, "Prüfung"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everySavingGivesTheSameAnswer(String command, int exitCode, String telltale) throws IOException {
        Invocation clean = run(command, Saving.CLEAN);
        assertThat(clean.out()).as(clean.err()).contains(telltale);
        assertThat(clean.exitCode()).isEqualTo(exitCode);

        for (Saving saving : EnumSet.complementOf(EnumSet.of(Saving.CLEAN))) {
            if (Charset.forName(System.getProperty("sun.jnu.encoding"))
                    .newEncoder()
                    .canEncode(saving.folder())) {
                assertThat(run(command, saving)).as("%s", saving).isEqualTo(clean);
            }
        }
    }

    private Invocation run(String command, Saving saving) throws IOException {
        Path own = Files.createDirectories(folder.resolve(saving.name()).resolve(saving.folder()));
        for (String name : INCLUDED) {
            Files.write(own.resolve(name), saving.bytes(FILES.get(name)));
        }
        String[] words = command.split(" ", -1);
        for (int i = 0; i < words.length; i++) {
            if (words[i].equals(".")) {
                words[i] = Files.createDirectory(own.resolve("evidence")).toString();
            } else if (words[i].contains(".")) {
                words[i] = Files.write(own.resolve(saving.name(words[i])), saving.bytes(text(words[i])))
                        .toString();
            }
        }
        Locale before = Locale.getDefault();
        Locale.setDefault(saving.locale());
        try {
            Invocation done = Invocation.of(words);
            return new Invocation(done.exitCode(), plain(done.out(), own, saving), plain(done.err(), own, saving));
        } finally {
            Locale.setDefault(before);
        }
    }

    private String text(String name) {
        return name.equals(IR)
                ? Invocation.on(folder.resolve("m.pnml"), FILES.get("m.pnml"), "parse", "--json")
                        .out()
                : FILES.get(name);
    }

    /** Without the folder, the case of the extensions, and what is measured. */
    private static String plain(String output, Path folder, Saving saving) {
        String text = output.replace(folder + File.separator, "")
                .replaceAll("[\\d,]+(\\.\\d+)? (ms|s|KB|MB|KiB|MiB)\\b", "#");
        for (String name : FILES.keySet()) {
            text = text.replace(saving.name(name), name);
        }
        return text;
    }
}
