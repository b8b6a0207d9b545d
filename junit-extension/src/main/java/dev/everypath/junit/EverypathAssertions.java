package dev.everypath.junit;

import dev.everypath.dsl.Conformance;
import dev.everypath.engine.Result;
import org.assertj.core.annotation.CheckReturnValue;

/**
 * The entry point for AssertJ assertions on a {@link Result} or a {@link Conformance}. It can be imported
 * statically beside AssertJ's own.
 *
 * <pre>{@code
 * assertThat(result).isVerified().hasStates(8_832);
 * }</pre>
 *
 * @since 0.1
 */
public final class EverypathAssertions {
    private EverypathAssertions() {}

    /** Starts assertions on the result of a check. */
    @CheckReturnValue
    public static ResultAssert assertThat(Result result) {
        return new ResultAssert(result);
    }

    /** Starts assertions on the validation of a log. */
    @CheckReturnValue
    public static ConformanceAssert assertThat(Conformance conformance) {
        return new ConformanceAssert(conformance);
    }
}
