package dev.everypath.frontends.internal.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Origin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceUrisTest {
    @TempDir
    Path root;

    @Test
    void aFileIsNamedFromTheRootOfItsRepository() throws IOException {
        create(".git/HEAD");

        assertThat(uris("promela", "../c:d/my 100%.pml", root.resolve("docs")).of(null))
                .isEqualTo("c%3Ad/my%20100%25.pml");
    }

    @Test
    void withoutARepositoryTheWorkingFolderIsTheRoot() {
        SourceUris uris = uris("promela", "./m.pml", root.resolve("here"));

        assertThat(uris.of(null)).isEqualTo("m.pml");
        assertThat(uris.of(new Origin("../lock.h", 1, "")))
                .isEqualTo(root.resolve("lock.h").toUri().toString());
    }

    @Test
    void theSourceOfAClassIsFoundByItsPackage() throws IOException {
        create("app/src/main/java/a/Lock.java");
        create("app/target/copy/a/Lock.java");
        create("app/src/main/java/b/Lock.java");
        SourceUris uris = uris("class", "a.Lock$Racy", root);

        assertThat(uris.of(null)).isEqualTo("app/src/main/java/a/Lock.java");
        assertThat(uris.of(new Origin("Lock.java", 3, "b.Lock.Part.take"))).isEqualTo("app/src/main/java/b/Lock.java");
        assertThat(uris.of(new Origin("Gone.java", 3, "c.Gone.run"))).isEqualTo("c/Gone.java");
    }

    private static SourceUris uris(String kind, String path, Path workingFolder) {
        return new SourceUris(new ModelInfo("m", List.of(new ModelInfo.Input(kind, path, "")), 1, 1), workingFolder);
    }

    private void create(String file) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), "text");
    }
}
