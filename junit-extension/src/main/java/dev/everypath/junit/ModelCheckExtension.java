package dev.everypath.junit;

import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.dsl.internal.check.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Turns each {@link ModelCheck} on a method into one test for each property. */
final class ModelCheckExtension implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return !annotations(context).isEmpty();
    }

    /** Loads every model first, so that a mistake in the last annotation does not wait for the other searches. */
    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        List<ModelCheck> annotations = annotations(context);
        List<TestTemplateInvocationContext> tests = new ArrayList<>();
        for (ModelCheck annotation : annotations) {
            Plan plan = AnnotatedModel.load(annotation, context);
            Set<String> violates = Selection.named(List.of(annotation.violates()), plan.goals());
            SharedSearch search = new SharedSearch(
                    plan.with(Setting.resolve(annotation, plan.options(), context::getConfigurationParameter)));
            String prefix = annotations.size() == 1 ? "" : label(annotation, annotations) + ": ";
            plan.goals()
                    .forEach(goal -> tests.add(new PropertyInvocation(
                            search, prefix, goal.id(), violates.contains(goal.id()), annotation)));
        }
        return tests.stream();
    }

    private static List<ModelCheck> annotations(ExtensionContext context) {
        return AnnotationSupport.findRepeatableAnnotations(context.getTestMethod(), ModelCheck.class);
    }

    /** The model's name, and the settings too if the name does not tell this check from the others. */
    private static String label(ModelCheck annotation, List<ModelCheck> all) {
        String name = AnnotatedModel.name(annotation);
        List<String> settings = Setting.describe(annotation);
        boolean isUnique =
                all.stream().map(AnnotatedModel::name).filter(name::equals).count() == 1;
        return isUnique || settings.isEmpty() ? name : name + " " + settings;
    }
}
