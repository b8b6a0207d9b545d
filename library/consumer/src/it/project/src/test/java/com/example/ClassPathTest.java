package com.example;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import dev.everypath.dsl.Everypath;
import dev.everypath.junit.ModelCheck;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.antlr.v4.runtime.RuntimeMetaData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;

class ClassPathTest {
    @Test
    void theProjectKeepsItsOwnVersions() {
        assertThat(ClassReader.class.getPackage().getImplementationVersion()).isEqualTo("5.2");
        assertThat(RuntimeMetaData.getRuntimeVersion()).isEqualTo("4.7.2");
        assertThat(new JsonFactory().version()).hasToString("2.12.7");
    }

    @Test
    void theLibraryBringsOnlyJunitAssertjAndJspecify() {
        assertThat(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .filter(entry -> entry.endsWith(".jar"))
                        .map(jar -> Path.of(jar).getFileName().toString().replaceFirst("-\\d.*", ""))
                        .filter(name -> !name.matches("junit-.*|opentest4j|apiguardian-api|assertj-core|byte-buddy")))
                .containsExactlyInAnyOrder(
                        "everypath-junit-extension",
                        "everypath-dsl",
                        "jspecify",
                        "asm",
                        "antlr4-runtime",
                        "jackson-core");
    }

    @ParameterizedTest
    @CsvSource({"dsl, dev.everypath.dsl", "junit-extension, dev.everypath.junit", "processor, dev.everypath.processor"})
    void aJarIsAModuleOfItsOwnPackages(String artifact, String module) throws IOException, URISyntaxException {
        Path jar = jar(artifact);

        assertThat(ModuleFinder.of(jar).find(module).orElseThrow().descriptor().packages())
                .contains(module)
                .allMatch(name -> name.startsWith("dev.everypath."));
        try (JarFile file = new JarFile(jar.toFile())) {
            assertThat(file.getEntry("META-INF/THIRD-PARTY-NOTICES.md")).isNotNull();
        }
    }

    @Test
    void reportsCanNameTheVersion() {
        assertThat(Everypath.class.getPackage().getImplementationVersion()).matches("\\d+\\.\\d+.*");
    }

    /** The processor is not on the class path, but beside the others in the repository. */
    private static Path jar(String artifact) throws URISyntaxException {
        Path extension = Path.of(ModelCheck.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        String version = extension.getParent().getFileName().toString();
        return extension
                .resolve("../../../everypath-%1$s/%2$s/everypath-%1$s-%2$s.jar".formatted(artifact, version))
                .normalize();
    }
}
