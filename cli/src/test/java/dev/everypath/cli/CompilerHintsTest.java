package dev.everypath.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The JVM ignores a hint for a method that has been renamed, and the search is then merely slower. */
class CompilerHintsTest {
    private static final String HINT = "dontinline ";

    @Test
    void eachNamesAMethodThatExists() throws IOException, ClassNotFoundException {
        List<String> methods = Files.readAllLines(Path.of("src/main/jvm/compiler-hints")).stream()
                .filter(line -> line.startsWith(HINT) && !line.contains("*"))
                .map(line -> line.substring(HINT.length()).replace('/', '.'))
                .toList();

        assertThat(methods).isNotEmpty();
        for (String method : methods) {
            int dot = method.lastIndexOf('.');
            assertThat(Class.forName(method.substring(0, dot)).getDeclaredMethods())
                    .extracting(Method::getName)
                    .contains(method.substring(dot + 1));
        }
    }
}
