package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Workers must not run a model side by side if they could write to one object. */
class SharedConstantsTest {
    private static final String MODELS = """
            public class S {
                static final int[] COMMON = {0};
                static int[] handedOut() { return COMMON; }
                static class Counter { @Range(max = 3) int n; }
                @Model static class Reads extends Counter { @Constant final int[] t = handedOut(); @Action void a() { n = (n + t[0] + 1) % 4; } }
                @Model static class OwnScratch extends Counter { @Constant final int[] t = {0}; @Action void a() { t[0] = n; n = (t[0] + 1) % 4; t[0] = 0; } }
                @Model static class CommonScratch extends Counter { @Constant final int[] t = handedOut(); @Action void a() { t[0] = n; n = (t[0] + 1) % 4; t[0] = 0; } }
            }
            """;

    @Test
    void onlyScratchSpaceInCommonKeepsASearchOnOneThread(@TempDir Path folder)
            throws IOException, ClassNotFoundException {
        Compiled compiled = new Compiled(folder).compile(Map.of("S", MODELS));

        assertThat(compiled.model("S$Reads").stateSpace(List.of()).isThreadSafe())
                .isTrue();
        assertThat(compiled.model("S$OwnScratch").stateSpace(List.of()).isThreadSafe())
                .isTrue();
        assertThat(compiled.model("S$CommonScratch").stateSpace(List.of()).isThreadSafe())
                .isFalse();
    }
}
