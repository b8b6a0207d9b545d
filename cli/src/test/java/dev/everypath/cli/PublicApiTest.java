package dev.everypath.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Target;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What users compile against. It can be added to, but nothing in it may go or change. */
class PublicApiTest {
    private static final Pattern PACKAGE = Pattern.compile("\\b(?:[a-z]\\w*\\.)+(?=[A-Z])");
    private static final List<Class<?>> API = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("dev.everypath").stream()
                    .filter(type -> !type.getPackageName().matches(".*\\.(internal|samples)\\b.*"))
                    .<Class<?>>map(JavaClass::reflect)
                    .filter(PublicApiTest::isVisible)
                    .sorted(Comparator.comparing(Class::getName))
                    .toList();

    @Test
    void isAsListed() throws IOException {
        List<String> actual = API.stream().flatMap(PublicApiTest::listing).toList();
        Path written = Files.write(Path.of("target", "public-api.txt"), actual);

        try (InputStream listed = PublicApiTest.class.getResourceAsStream("public-api.txt")) {
            assertThat(written)
                    .as("the API; to add to it, copy this file over the one in src/test/resources")
                    .usingCharset(UTF_8)
                    .hasContent(new String(listed.readAllBytes(), UTF_8));
        }
    }

    @Test
    void showsNoInternalTypeAndNoLibraryButJUnitAndAssertJ() {
        Stream<String> packages = API.stream()
                .flatMap(type -> Stream.concat(Stream.of(header(type)), members(type)))
                .flatMap(signature -> PACKAGE.matcher(signature).results())
                .map(MatchResult::group);

        assertThat(packages.distinct())
                .contains("dev.everypath.dsl.", "java.util.")
                .allMatch(name -> name.matches("(javax?|org\\.junit|org\\.assertj)\\..*|dev\\.everypath\\.\\w+\\."))
                .noneMatch(name -> name.contains(".internal."));
    }

    /** Each of these limits what a later version can do, so each says in its Javadoc or its package's who may. */
    @Test
    void fewTypesCanBeExtended() {
        Stream<Class<?>> open = API.stream()
                .filter(type -> !Modifier.isFinal(type.getModifiers()) && !type.isSealed() && !type.isAnnotation());

        assertThat(open.map(Class::getSimpleName))
                .containsExactlyInAnyOrder(
                        "Addressed",
                        "SequentialSpec",
                        "Code",
                        "Result",
                        "PropertyResult",
                        "Run",
                        "Step",
                        "InputException");
    }

    /** A record can never get another component. An infinite word needs none. */
    @Test
    void theOnlyRecordIsAWord() {
        assertThat(API.stream().filter(Class::isRecord).map(Class::getSimpleName))
                .containsExactly("Word");
    }

    private static Stream<String> listing(Class<?> type) {
        Stream<String> members = members(type)
                .map(member -> member.replace(type.getName() + ".", ""))
                .map(member -> "    " + PACKAGE.matcher(member).replaceAll(""))
                .sorted();
        return Stream.concat(Stream.of(header(type)), members);
    }

    /** Not {@code toGenericString}, which differs between JDKs. */
    private static String header(Class<?> type) {
        Target target = type.getAnnotation(Target.class);
        String parameters = Stream.of(type.getTypeParameters())
                .map(parameter -> parameter + " extends " + parameter.getBounds()[0].getTypeName())
                .collect(Collectors.joining(", ", "<", ">"))
                .replace(" extends java.lang.Object", "")
                .replace("<>", "");
        String supertypes = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(supertype -> supertype != Object.class)
                .map(Type::getTypeName)
                .map(name -> " : " + name)
                .collect(Collectors.joining());
        return Modifier.toString(type.getModifiers()) + " " + type.getName() + parameters
                + (target == null ? supertypes : " on " + Arrays.toString(target.value()));
    }

    private static Stream<String> members(Class<?> type) {
        return Stream.of(
                        visible(type.getDeclaredFields()).map(Field::toGenericString),
                        visible(type.getDeclaredConstructors()).map(Constructor::toGenericString),
                        visible(type.getDeclaredMethods()).map(method -> method.toGenericString() + defaultOf(method)))
                .flatMap(signatures -> signatures);
    }

    private static String defaultOf(Method method) {
        Object value = method.getDefaultValue();
        return value == null
                ? ""
                : " default " + (value instanceof Object[] array ? Arrays.toString(array) : "'" + value + "'");
    }

    private static <M extends Member> Stream<M> visible(M[] members) {
        return Stream.of(members).filter(member -> !member.isSynthetic() && isVisible(member.getModifiers()));
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getDeclaringClass() == null || isVisible(type.getDeclaringClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
