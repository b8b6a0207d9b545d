package dev.everypath.junit;

import dev.everypath.engine.PropertyResult;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Explanation;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;

/**
 * The test of one property.
 *
 * @param prefix tells this check from the method's others. It starts each message too, as a build's log may not show test names.
 */
record PropertyInvocation(
        SharedSearch search, String prefix, String id, boolean expectsViolation, ModelCheck annotation)
        implements TestTemplateInvocationContext,
                ParameterResolver,
                InvocationInterceptor,
                TestExecutionExceptionHandler {
    private static final Explanation EXPLANATION = new Explanation(Audience.MODEL_CHECK);

    @Override
    public String getDisplayName(int invocationIndex) {
        return prefix + id;
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
        return List.of(this);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == PropertyResult.class
                && context.getTestMethod().equals(Optional.of(parameter.getDeclaringExecutable()));
    }

    /** JUnit resolves parameters before it starts the clock of a timeout, so the search must wait until later. */
    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return Proxy.newProxyInstance(
                PropertyResult.class.getClassLoader(),
                new Class<?>[] {PropertyResult.class},
                (proxy, method, arguments) -> {
                    if (method.getName().equals("equals") && proxy == arguments[0]) {
                        return true;
                    }
                    try {
                        return method.invoke(search.report().property(id), arguments);
                    } catch (InvocationTargetException failure) {
                        throw Objects.requireNonNullElse(failure.getCause(), failure);
                    }
                });
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> body, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        Report report = search.report();
        if (report.properties().get(0).id().equals(id)) {
            report.warnings().forEach(warning -> context.publishReportEntry("warning", warning));
        }
        Optional<String> failure = failure(report);
        if (failure.isPresent()) {
            throw new AssertionError(prefix + failure.get() + "\n" + page(report, context));
        }
        try {
            body.proceed();
        } catch (AssertionError ofTheBody) {
            // Its type and message are the user's, and an IDE compares what they hold.
            ofTheBody.addSuppressed(new FailurePage.Link(page(report, context)));
            throw ofTheBody;
        }
    }

    /** Adds to JUnit's word of a timeout how far the search came. */
    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable thrown) throws Throwable {
        if (!(thrown instanceof TimeoutException)) {
            throw thrown;
        }
        // Under a timeout in a separate thread, the search may still be running.
        search.stop();
        Report report = search.report();
        if (report.search().stop() != Stop.CANCELLED) {
            throw thrown;
        }
        Verdict verdict = report.property(id);
        String violation = verdict.status() == Status.VIOLATED ? EXPLANATION.violation(verdict) + "\n\n" : "";
        throw new TimeoutException(prefix + thrown.getMessage() + "\n" + violation + EXPLANATION.summary(report) + "\n"
                + page(report, context));
    }

    private String page(Report report, ExtensionContext context) {
        return new FailurePage(context, id).write(search.model(), report);
    }

    private Optional<String> failure(Report report) {
        if (report.modelError().isPresent()) {
            return EXPLANATION.modelError(report);
        }
        Verdict verdict = report.property(id);
        if (expectsViolation) {
            return verdict.status() == Status.VIOLATED
                    ? Optional.empty()
                    : Optional.of("Expected '" + id + "' to be violated.\n" + EXPLANATION.of(verdict, report));
        }
        boolean isAccepted = verdict.status() == Status.INCONCLUSIVE
                && report.search().stop().isAccepted(annotation.allowBounded(), annotation.allowApproximate());
        return verdict.status() == Status.VERIFIED || isAccepted
                ? Optional.empty()
                : Optional.of(EXPLANATION.of(verdict, report));
    }
}
