package dev.everypath.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.lang.model.element.Element;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** What Gradle asks of a processor that calls itself isolating. */
class GradleContractTest {
    private static final JavaFileObject[] SOURCES = {
        JavaFileObjects.forSourceString(
                "Base", Compiled.IMPORTS + "class Base { boolean on; @Action void flip() { on = !on; } }"),
        JavaFileObjects.forSourceString("One", Compiled.IMPORTS + "@Model class One extends Base {}"),
        JavaFileObjects.forSourceString(
                "Outer", Compiled.IMPORTS + "class Outer { @Model static class Two extends Base {} }")
    };

    private final Map<String, String> origins = new HashMap<>();

    @Test
    void theProcessorIsDeclared() throws IOException {
        String declaration = ModelProcessor.class.getName() + ",isolating";
        List<String> lines = new ArrayList<>();
        for (URL file : Collections.list(
                getClass().getClassLoader().getResources("META-INF/gradle/incremental.annotation.processors"))) {
            try (InputStream text = file.openStream()) {
                lines.addAll(new String(text.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .toList());
            }
        }
        assertThat(lines).contains(declaration);
    }

    @Test
    void eachFileHasItsModelAsItsOneOrigin() {
        assertThat(Compiler.javac().withProcessors(wrapped()).compile(SOURCES)).succeeded();
        assertThat(origins).isEqualTo(Map.of("One_Everypath", "[One]", "Outer_Two_Everypath", "[Outer.Two]"));
    }

    @Test
    void theSameCodeIsWrittenWithoutTheSyntaxTrees() throws IOException {
        assertThat(generated(wrapped())).hasSize(2).isEqualTo(generated(new ModelProcessor()));
    }

    private static List<String> generated(Processor processor) throws IOException {
        List<String> texts = new ArrayList<>();
        for (JavaFileObject file :
                Compiler.javac().withProcessors(processor).compile(SOURCES).generatedSourceFiles()) {
            texts.add(file.getCharContent(true).toString());
        }
        return texts;
    }

    /** The processor as Gradle runs it: in an environment that is not javac's own, with a filer that notes origins. */
    private Processor wrapped() {
        Processor processor = new ModelProcessor();
        return proxy(
                Processor.class,
                (self, method, arguments) -> method.getName().equals("init")
                        ? method.invoke(processor, wrapped((ProcessingEnvironment) arguments[0]))
                        : method.invoke(processor, arguments));
    }

    private ProcessingEnvironment wrapped(ProcessingEnvironment environment) {
        Filer filer = proxy(Filer.class, (self, method, arguments) -> {
            origins.put(arguments[0].toString(), Arrays.toString((Element[]) arguments[arguments.length - 1]));
            return method.invoke(environment.getFiler(), arguments);
        });
        return proxy(
                ProcessingEnvironment.class,
                (self, method, arguments) ->
                        method.getName().equals("getFiler") ? filer : method.invoke(environment, arguments));
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(GradleContractTest.class.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
