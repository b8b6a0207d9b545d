package dev.everypath.frontends.internal.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceShelfTest {
    @TempDir
    Path project;

    @ParameterizedTest
    @CsvSource({
        "src/main/java/shop/Cart.java, shop.Cart.add",
        "src/test/java/shop/Cart.java, shop.Cart$Small.add",
        "orders/src/testFixtures/java/shop/Cart.java, shop.Cart.Small.add",
        "src/Cart.java, Cart.add"
    })
    void aClassIsFoundInTheUsualFolders(String file, String method) throws IOException {
        write(file, "one\n\ttwo\n");
        write("src/main/java/other/Cart.java", "wrong\nwrong\n");
        SourceShelf shelf = shelf();
        assertThat(shelf.place(new Origin("Cart.java", 2, method))).isEqualTo(new SourceShelf.Place("Cart.java", 2, 0));
        assertThat(shelf.sources()).containsExactly(List.of(new SourceShelf.Excerpt(1, List.of("one", "    two"))));
    }

    @Test
    void aFileThatIsNoInputIsNotRead() throws IOException {
        SourceShelf shelf = shelf();
        assertThat(shelf.place(new Origin(write("notes.txt", "private").toString(), 1, ""))
                        .source())
                .isNegative();
        assertThat(shelf.sources()).isEmpty();
    }

    @Test
    void anInputThatHasBeenEditedIsNotShown() throws IOException {
        Source model = Source.read(write("m.pml", "skip\n"));
        write("m.pml", "false\n");
        assertThat(shelf(model).place(new Origin(model.path(), 1, "")))
                .isEqualTo(new SourceShelf.Place("m.pml", 1, -1));
    }

    @Test
    void aResourceIsFoundByItsContent() throws IOException {
        write("src/main/resources/m.pml", "false\n");
        write("src/test/resources/shop/m.pml", "skip\n");
        SourceShelf shelf = shelf(Source.of("m.pml", "skip\n"));
        assertThat(shelf.place(new Origin("m.pml", 1, "")).source()).isZero();
        assertThat(shelf.sources().get(0).get(0).lines()).containsExactly("skip");
    }

    @Test
    void ofALongFileOnlyTheSurroundingsAreKept() throws IOException {
        Source model = Source.read(write("m.pml", "skip\n".repeat(5000)));
        SourceShelf shelf = shelf(model);
        Stream.of(1, 3000, 3005).forEach(line -> shelf.place(new Origin(model.path(), line, "")));
        assertThat(shelf.sources().get(0))
                .map(excerpt -> excerpt.firstLine() + "+" + excerpt.lines().size())
                .containsExactly("1+13", "2988+30");
    }

    private SourceShelf shelf(Source... inputs) {
        List<ModelInfo.Input> files = Stream.of(inputs)
                .map(source -> new ModelInfo.Input("promela", source.path(), source.sha256()))
                .toList();
        return new SourceShelf(new SourceFinder(new ModelInfo("m", files, 1, 1), project));
    }

    private Path write(String name, String text) throws IOException {
        Path file = project.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
