package dev.everypath.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.lang.reflect.Method;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Event;

/** Runs tests in a JUnit of their own. They stand in static nested classes, which build tools pass over. */
final class Outcomes {
    static final String PASSED = "passed";

    private Outcomes() {}

    static Map<String, String> of(Class<?> cases, String method) {
        return of(select(cases, method));
    }

    /** What became of each test, and of any container that failed, by display name. A link reads PAGE. */
    static Map<String, String> of(EngineTestKit.Builder run) {
        Map<String, String> outcomes = new LinkedHashMap<>();
        for (Event event : run.execute().allEvents().finished().list()) {
            Optional<Throwable> failure =
                    event.getRequiredPayload(TestExecutionResult.class).getThrowable();
            if (failure.isPresent() || event.getTestDescriptor().isTest()) {
                String name = event.getTestDescriptor().getDisplayName();
                assertThat(outcomes).doesNotContainKey(name);
                outcomes.put(
                        name, failure.map(Throwable::getMessage).orElse(PASSED).replaceAll("file:\\S+\\.html", "PAGE"));
            }
        }
        return outcomes;
    }

    static EngineTestKit.Builder select(Class<?> cases, String name) {
        Method test = Stream.of(cases.getDeclaredMethods())
                .filter(method -> method.getName().equals(name) && method.getReturnType() == void.class)
                .findFirst()
                .orElseThrow();
        return EngineTestKit.engine("junit-jupiter").selectors(selectMethod(cases, test));
    }
}
