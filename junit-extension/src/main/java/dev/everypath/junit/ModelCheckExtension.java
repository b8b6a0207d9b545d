package dev.everypath.junit;

import dev.everypath.engine.PropertyResult;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Turns a method annotated with {@link ModelCheck} into one test for each property. */
final class ModelCheckExtension implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return AnnotationSupport.isAnnotated(context.getTestMethod(), ModelCheck.class);
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        ModelCheck annotation = AnnotationSupport.findAnnotation(context.getRequiredTestMethod(), ModelCheck.class)
                .orElseThrow();
        SharedCheck check = new SharedCheck(annotation, AnnotatedModel.load(annotation, context));
        return check.ids().stream().map(id -> new PropertyTest(check, id));
    }

    private record PropertyTest(SharedCheck check, String id)
            implements TestTemplateInvocationContext, ParameterResolver, InvocationInterceptor {
        @Override
        public String getDisplayName(int invocationIndex) {
            return id;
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

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return check.report().property(id);
        }

        @Override
        public void interceptTestTemplateMethod(
                Invocation<Void> body, ReflectiveInvocationContext<Method> call, ExtensionContext context)
                throws Throwable {
            Optional<String> failure = check.failure(id);
            if (failure.isPresent()) {
                throw new AssertionError(failure.get());
            }
            body.proceed();
        }
    }
}
