package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.JsonValue;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a page is given to show. {@link BrowserTest} sees it shown. */
class PageTest {
    static final String MARKUP = "</script><!--<img/src=x/onerror=alert(1)>{{script}}\"'";

    /** Its names end in that markup, a control character and an override of the writing direction. */
    static final String AWKWARD_NET =
            """
            <pnml><net id="n" type="ptnet"><page id="g">
              <place id="pNAME"><initialMarking><text>1</text></initialMarking></place>
              <transition id="tNAME"/>
              <arc id="a" source="pNAME" target="tNAME"/>
            </page></net></pnml><!-- </script> -->
            """.replace("NAME", MARKUP.replace("<", "&lt;").replace("\"", "&quot;") + "&#x9b;&#x202e;");

    private static final String GRID =
            "byte a, b; active proctype P() { end: do :: d_step { a < 2; a++ } :: d_step { b < 2; b++ } od }";
    private static final Pattern DATA = Pattern.compile("application/json\">(.*?)</script>");

    @TempDir
    Path folder;

    @Test
    void statesAreCountedByDepth() throws IOException {
        JsonValue check = exhibit("m.pml", GRID, "--reduce", "none").required("check");
        assertThat(check.required("tone").asString()).isEqualTo("good");
        assertThat(check.required("levels").required("bands").asArray())
                .map(JsonValue::text)
                .containsExactly("1", "2", "3", "2", "1");
    }

    @ParameterizedTest
    @CsvSource({
        "--search=dfs, A depth-first search does not count",
        "--store=fingerprint, A search that keeps only hashes does not count",
        "--budget-states=4, there may be more"
    })
    void thePageSaysWhatItDoesNotKnowOfDepths(String flag, String note) throws IOException {
        assertThat(exhibit("m.pml", GRID, flag)
                        .required("check")
                        .required("levelsNote")
                        .asString())
                .contains(note);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--budget-states=2", "--budget-depth=1", "--store=fingerprint", "--swarm=2"})
    void nothingInconclusiveLooksLikeAPass(String flag) throws IOException {
        JsonValue check = exhibit("m.pml", GRID, flag, "--allow-approximate").required("check");
        assertThat(check.required("headline").asString()).startsWith("Inconclusive");
        assertThat(check.required("tone").asString()).isEqualTo("unsure");
        assertThat(check.required("idleIsFinal").asBoolean()).isFalse();
        assertThat(check.required("verdicts").asArray()).isNotEmpty().allSatisfy(verdict -> {
            assertThat(verdict.required("tone").asString()).isEqualTo("unsure");
            assertThat(verdict.required("details").asArray()).isNotEmpty();
        });
    }

    @Test
    void noMarkupOfAModelReachesTheFile() throws IOException {
        assertThat(page("net.pnml", AWKWARD_NET))
                .doesNotContain("<img", "<!--", Character.toString(0x9B), Character.toString(0x202E), folder.toString())
                .contains("default-src 'none'", "connect-src 'none'");
    }

    @Test
    void anIncludedFileIsShownToo() throws IOException {
        Files.writeString(folder.resolve("fail.h"), "inline fail() {\n  assert(false)\n}\n");
        JsonValue exhibit = exhibit("m.pml", "#include \"fail.h\"\nactive proctype P() { fail() }");
        JsonValue fault = exhibit.required("runs").asArray().get(0).required("fault");
        JsonValue excerpt = exhibit.required("sources")
                .asArray()
                .get(fault.required("source").asInt(0, 1))
                .asArray()
                .get(0);
        assertThat(excerpt.required("lines")
                        .asArray()
                        .get(fault.required("line").asInt(1, 3) - 1)
                        .asString())
                .isEqualTo("  assert(false)");
    }

    private JsonValue exhibit(String file, String model, String... flags) throws IOException {
        String data = DATA.matcher(page(file, model, flags))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        return JsonReader.read(Source.of("page", data)).required("exhibit");
    }

    private String page(String file, String model, String... flags) throws IOException {
        return Files.readString(write(folder.resolve(file), model, "check", flags));
    }

    /** Runs a command with {@code --html} on a model that it first writes to this file. */
    static Path write(Path file, String model, String command, String... flags) {
        Path page = file.resolveSibling("page.html");
        String[] all = Stream.concat(Stream.of("--html", page.toString()), Stream.of(flags))
                .toArray(String[]::new);
        assertThat(Invocation.on(file, model, command, all).err()).isEmpty();
        return page;
    }
}
