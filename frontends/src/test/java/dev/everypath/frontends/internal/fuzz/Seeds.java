package dev.everypath.frontends.internal.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.listing.Listing;
import dev.everypath.frontends.internal.mcd.IrText;
import dev.everypath.frontends.internal.mcd.McdInput;
import dev.everypath.frontends.internal.promela.PromelaOptions;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The valid inputs from which fuzzing starts. */
final class Seeds {
    private Seeds() {}

    /** One of this package's resources, or a file below {@code samples}. */
    static String text(String name) {
        try (InputStream own = Seeds.class.getResourceAsStream(name)) {
            return own == null ? Files.readString(Path.of("../samples", name)) : new String(own.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> texts(String... names) {
        return Stream.of(names).map(Seeds::text).toList();
    }

    static Checkable model(String name) {
        return Format.load(Source.of(name, text(name)));
    }

    static List<String> irs() {
        return Stream.of("kitchen.pml", "buffer.pnml")
                .map(name -> {
                    StringWriter json = new StringWriter();
                    new Listing(model(name)).writeJson(json);
                    return json.toString();
                })
                .toList();
    }

    static List<String> mcdIrs() {
        String promela = """
                byte x; bit a[2]; chan c = [1] of { byte }
                proctype Q(byte n) { c!n; a[n] = 1 }
                init { atomic { run Q(1); x++ }; if :: c?x :: else fi; progress: d_step { x = x * 2; assert(x < 9) } }
                never { accept: do :: x == 1 od }
                """;
        return Stream.of(
                        McdInput.read("promela", Source.of("m.pml", promela), PromelaOptions.DEFAULT, 2),
                        McdInput.read("petri", Source.of("m.json", text("buffer.json")), PromelaOptions.DEFAULT, 0))
                .map(model -> IrText.of(model).orElseThrow())
                .toList();
    }
}
