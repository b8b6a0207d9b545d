package dev.everypath.mcp.internal.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFileTest {
    @Test
    void aFolderBehindALinkIsDigestedByItsClasses(@TempDir Path folder) throws IOException {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        Files.writeString(classes.resolve("A.class"), "one");
        SourceFile checked = SourceFile.of(Files.createSymbolicLink(folder.resolve("link"), classes));

        assertThat(checked.staleness(file -> true)).isEmpty();
        Files.writeString(classes.resolve("A.class"), "two");
        assertThat(checked.staleness(file -> true)).get().asString().endsWith("has changed");
    }
}
