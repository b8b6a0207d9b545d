package dev.everypath.processor.internal.read;

import dev.everypath.dsl.internal.bytecode.ParameterNames;
import java.util.List;
import javax.lang.model.element.ExecutableElement;

/** Guards what goes by the names of parameters, which a method that comes from a class file may have lost. */
final class KnownNames {
    private KnownNames() {}

    /** Reports a method without names, whose made-up ones could match by accident; {@code user} is what needs them. */
    static boolean require(ExecutableElement method, String user, Problems problems) {
        List<String> names = method.getParameters().stream()
                .map(parameter -> parameter.getSimpleName().toString())
                .toList();
        if (names.isEmpty() || !ParameterNames.areMadeUp(names)) {
            return true;
        }
        problems.report(
                method,
                "ParameterNames",
                "%s goes by the names of parameters, but those of '%s' are known only as %s; compile %s with -g and -parameters",
                user,
                method.getSimpleName(),
                String.join(", ", names),
                method.getEnclosingElement());
        return false;
    }
}
