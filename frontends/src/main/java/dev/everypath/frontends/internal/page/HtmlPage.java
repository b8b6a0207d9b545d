package dev.everypath.frontends.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One page that needs no other file. Its markup, styles and scripts are always the same; whatever comes from a model is
 * in one block of JSON, which the scripts show as text.
 */
public final class HtmlPage {
    private static final List<String> STYLES = List.of("base.css", "report.css", "run.css", "explorer.css");
    private static final List<String> SCRIPTS = List.of(
            "dom.js",
            "run.js",
            "scroller.js",
            "step-list.js",
            "state-pane.js",
            "source-pane.js",
            "sequence.js",
            "run-viewer.js",
            "charts.js",
            "report.js");
    private static final List<String> EXPLORER_SCRIPTS =
            List.of("server.js", "graph.js", "next-steps.js", "live-check.js", "explorer.js");

    private record Data(
            String model, List<String> files, @Nullable ExhibitData exhibit) {}

    private HtmlPage() {}

    public static void write(Exhibit exhibit, Writer out) throws IOException {
        write(exhibit, Audience.TERMINAL, out);
    }

    public static void write(Exhibit exhibit, Audience audience, Writer out) throws IOException {
        ModelInfo model = exhibit.model().info();
        ExhibitData data = ExhibitData.of(exhibit, audience, new SourceFinder(model, Path.of("")));
        write(model, data, resources(SCRIPTS) + resource("saved-page.js"), "'none'", out);
    }

    /** The page that asks the server it came from for all that it shows. */
    public static void writeExplorer(ModelInfo model, Writer out) throws IOException {
        write(model, null, resources(SCRIPTS) + resources(EXPLORER_SCRIPTS), "'self'", out);
    }

    private static void write(ModelInfo model, @Nullable ExhibitData exhibit, String code, String peers, Writer out)
            throws IOException {
        String style = resources(STYLES);
        String script = "'use strict';\n" + code;
        String policy = "default-src 'none'; img-src data:; style-src " + hash(style) + "; script-src " + hash(script)
                + "; connect-src " + peers
                + "; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";
        List<String> files = model.inputs().stream()
                .map(input -> Source.fileName(input.path()))
                .toList();
        String[] aroundData = resource("page.html").split("\\{\\{data}}", -1);
        out.write(aroundData[0].replace("{{policy}}", policy).replace("{{style}}", style));
        PageJson.write(new Data(model.name(), files, exhibit), out);
        out.write(aroundData[1].replace("{{script}}", script));
    }

    private static String resources(List<String> names) throws IOException {
        StringBuilder all = new StringBuilder();
        for (String name : names) {
            all.append(resource(name)).append('\n');
        }
        return all.toString();
    }

    /** A browser hashes a script with plain line ends, whatever the checkout has. */
    private static String resource(String name) throws IOException {
        try (InputStream stream = Objects.requireNonNull(HtmlPage.class.getResourceAsStream(name), name)) {
            return new String(stream.readAllBytes(), UTF_8).replace("\r\n", "\n");
        }
    }

    private static String hash(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
