package dev.everypath.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosticsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ArrayList<String> log;               | [EverypathFieldType] Field 'log' cannot be state: Everypath stores a collection by its contents and puts one of its own in the field, so ArrayList<String> must be declared as a List. If it never changes, mark it @Constant
            final Collection<String> c = null;   | Collection<String> does not say whether order and repeats count; declare a List, a Set, a Deque or a Multiset
            java.util.concurrent.atomic.AtomicInteger a; | Everypath cannot look into the JDK's AtomicInteger
            Object o;                            | Object could be anything; use a record, or a sealed interface of records
            interface I {} List<I> all;          | anything could implement I; make it a sealed interface of records and enums
            sealed interface I {} static final class C implements I { int n; } I i; | I permits C, which is a class and so can change; make it a record
            record R(int[] a) {} R r;            | in 'R.a', an array can change, but what is inside a record must be immutable; use a List
            record R(Deque<String> q) {} R r;    | in 'R.q', a Deque can change, but what is inside a record must be immutable; use a List
            static class N {} Set<N> s;          | N can change, but the elements of a set must be immutable; make it a record
            static class N {} Map<N, String> m;  | N can change, but the keys of a map must be immutable
            static class N {} Optional<N> o;     | N can change, but what an Optional holds must be immutable
            record R<T>(T t) {} R<int[]> r;      | an array can change, but what is inside a record must be immutable
            record R(int n) { @Override public boolean equals(Object o) { return true; } @Override public int hashCode() { return 0; } } Set<R> s; | R has an equals or a hashCode of its own, so states that differ could pass for one; remove them
            record R(@Range(max = 1) int n) {} R r; | in 'R.n', bounds are checked on the fields of classes, and not of records; use a @Bound or an @Invariant
            static class N { N next; } N n;      | in 'N.next', N contains itself, but the state is a tree of limited depth; refer to the other by an index or a key, or make N a record
            static class N { M m; } N n;         | in 'N.m', the model itself cannot be inside its state; make N an inner class of it
            static class N { @Constant int k; } N n; | in 'N.k', only the model's own fields can be @Constant
            abstract static class N {} N n;      | N is abstract
            static class N extends Random { static final long serialVersionUID = 1; } N n; | N extends the JDK's Random
            @SuppressWarnings("rawtypes") List l; | List needs its type arguments
            static class N { @Range(max = 1) String s; } N n; | [EverypathRange] @Range is for integers, but 's' has type
            static class N { @Invariant boolean p() { return false; } } N[] n; | [EverypathRoles] 'p' is @Invariant, but N is only a part of the state of M, so it would be ignored
            static class B { @Action void a() {} } static class N extends B {} List<N> n; | [EverypathRoles] 'a' is @Action, but N is only a part
            record R(int n) { @Reachable boolean p() { return false; } } Set<R> r; | [EverypathRoles] 'p' is @Reachable, but R is only a part
            @LostOnCrash int n;                  | [EverypathLostOnCrash] 'n' belongs to the model, which never crashes
            record V(@LostOnCrash int n) {} V v; | [EverypathFieldType] Field 'v' cannot be state: in 'V.n', a crash cannot reset a part of a record
            @MaxSize(1) int n;                   | [EverypathMaxSize] @MaxSize is for collections and maps, but 'n' has type int
            @MaxSize(-1) Set<String> s;          | [EverypathMaxSize] The @MaxSize of 's' is negative
            @Action(per = {}) void a() {}        | [EverypathFairness] 'per' says who is owed fairness, but 'a' has none; add fairness = Fairness.WEAK or STRONG
            @Action(group = "g") void a() {}     | [EverypathFairness] 'group' says who is owed fairness, but 'a' has none
            @Action(fairness = Fairness.WEAK, per = "c") void a(boolean b) {} | [EverypathFairness] 'per' names 'c', but 'a' has only b
            @Action(fairness = Fairness.WEAK, per = {"b", "b"}) void a(boolean b) {} | [EverypathFairness] 'per' names 'b' twice
            @Action(fairness = Fairness.WEAK, group = "a") void a() {} | [EverypathFairness] The group 'a' has the name of an action
            @Action(fairness = Fairness.WEAK, group = "g(1)") void a() {} | [EverypathFairness] The group "g(1)" needs a name such as a method could have
            @Action(fairness = Fairness.WEAK, group = "g") void a() {} @Action(fairness = Fairness.STRONG, group = "g") void b() {} | [EverypathFairness] The group 'g' counts as one action, but 'a' is WEAK and 'b' is STRONG
            @Action(fairness = Fairness.WEAK, group = "g") void a() {} @Action(fairness = Fairness.WEAK, group = "g") void b(boolean c) {} | [EverypathFairness] The group 'g' is split by nothing in 'a', but by (boolean c) in 'b'
            @Symmetric class C {}                | [EverypathSymmetric] C is no enum
            @Symmetric("cells") enum E { A }     | [EverypathSymmetric] The ids of E are its constants
            @Symmetric int n;                    | [EverypathSymmetric] 'n' is no array; name the array whose indices it holds
            @Symmetric @Constant int[] ids;      | [EverypathSymmetric] 'ids' is static or constant, so it cannot be renamed
            @Symmetric("cells") int n;           | [EverypathSymmetric] @Symmetric names 'cells', but the model has no array of that name with a plain @Symmetric
            @Symmetric enum E { A, B } E e = E.B; @Action void a() { e = E.A; } | [EverypathSymmetric] 'a' names E.A, but the constants of E are declared interchangeable
            @Symmetric enum E { A, B } @Action void a(E e) { b(e); } void b(E x) { count = x.ordinal(); } | [EverypathSymmetric] 'b' calls x.ordinal
            @Symmetric enum E { A, B } E e; @Invariant boolean p() { return switch (e) { case A -> true; case B -> false; }; } | [EverypathSymmetric] 'p' switches on 'e'
            private int n;                       | [EverypathPrivate] State field 'n' is private, so generated code cannot reach it; remove 'private'
            private enum E { A } E e;            | [EverypathPrivate] Generated code cannot name the type E; remove its 'private'
            @Range(max = 1) boolean b;           | [EverypathRange] @Range is for integers, but 'b' has type boolean; remove it
            @Range(min = 2, max = 1) int n;      | [EverypathRange] The range 2..1 of 'n' is empty
            @Range(max = 200) byte n;            | [EverypathRange] The @Range of 'n' does not fit its type, which holds -128..127
            @Range(max = 1, maxFrom = "size") int n; | [EverypathRange] The @Range of 'n' has both max and maxFrom; keep one
            @Range(max = 1) @IndexOf("cells") int n; | [EverypathRange] 'n' has both @Range and @IndexOf; keep one
            @Range(max = 1) final int n = 0;     | [EverypathRange] 'n' is static or constant
            @Range(maxFrom = "count") int n;     | [EverypathUnknownMember] maxFrom = "count" names no final or @Constant integer field of the model; it has size
            @Action void a(@IndexOf("cell") int i) {} | [EverypathUnknownMember] @IndexOf("cell") names no array field of the model; did you mean 'cells'?
            @Action void a(int i) {}             | [EverypathDomain] Parameter 'i' has no values to take; add @IndexOf("array"), @Range(max = n) or @From("member")
            @Action void a(@Range(min = 1) int i) {} | [EverypathDomain] The @Range of parameter 'i' has no upper end
            @Action void a(@SizeOf("cells") boolean[] b) {} | [EverypathDomain] Parameter 'b' cannot be filled: only an @Initial method takes an array
            @Initial void a(@SizeOf("cells") int[] b) {} | [EverypathDomain] Parameter 'b' has no values to take
            @Initial void a(@SizeOf("size") boolean[] b) {} | [EverypathUnknownMember] @SizeOf("size") names no array field
            @Action void a(@From("cells") @Range(max = 1) int i) {} | [EverypathDomain] Parameter 'i' takes its values from @From
            @Action void a(@From("cels") int i) {} | [EverypathUnknownMember] @From("cels") names no state field, constant or method of the model; did you mean 'cells'?
            @Action void a(@From("count") int i) {} | [EverypathFrom] @From needs an array or an Iterable, but 'count' gives int
            @Action void a(@From("cells") long i) {} | [EverypathFrom] The elements of 'cells' have type int, so parameter 'i' cannot have type long
            int[][] g; @Action void a(@From("g") int[] row) {} | [EverypathFrom] Parameter 'row' has type int[], which could be changed
            int[] cells() { return cells; } @Action void a(@From("cells") int i) {} | [EverypathFrom] @From("cells") could mean several members
            int[] s(int k) { return cells; } @Action void a(@From("s") int i) {} | [EverypathFrom] 's' takes 'int k', but no parameter before 'i' has that name and type
            @Action private void a() {}          | [EverypathPrivate] @Action method 'a' is private
            @Action static void a() {}           | [EverypathStatic] @Action method 'a' is static
            @Action int a() { return 0; }        | [EverypathReturnType] @Action method 'a' must return boolean (false when it does not apply) or void
            @Invariant void p() {}               | [EverypathReturnType] @Invariant method 'p' must return boolean
            @Invariant boolean p(int i) { return true; } | [EverypathParameters] @Invariant method 'p' cannot have parameters
            @StepInvariant boolean p() { return true; } | [EverypathParameters] @StepInvariant method 'p' must take the state before the step
            @StepInvariant boolean p(int i) { return true; } | [EverypathParameters] @StepInvariant method 'p' must take the state before the step
            @Proposition boolean p(String s) { return true; } | [EverypathParameters] Parameter 's' of a proposition must be an integer, a boolean or an enum
            @Invariant boolean deadlock() { return true; } | [EverypathReservedId] The property id 'deadlock' is kept for Everypath's own use
            @Reachable boolean reach1() { return true; } | [EverypathReservedId] The property id 'reach1'
            @Action void tick(boolean b) {}      | [EverypathDuplicate] Another annotated method is also named 'tick'
            @Invariant @Reachable boolean p() { return true; } | [EverypathRoles] 'p' cannot be both @Invariant and @Reachable
            @Invariant boolean p() { return count++ > 0; } | [EverypathWritesState] A condition must not change the state, but 'p' writes 'count'
            @Bound boolean p() { this.cells[0] += 1; return true; } | but 'p' writes 'cells'
            @Terminal boolean p() { Arrays.fill(cells, 0); return true; } | but 'p' writes 'cells'
            @Reachable boolean p() { tick(); return true; } | but 'p' writes 'count'
            int[] s() { count = 0; return cells; } @Action void a(@From("s") int i) {} | A @From method must not change the state, but 's' writes 'count'
            """)
    void reportsAMistakeInAMember(String member, String message) {
        JavaFileObject source = source("M", "", """
                @Model class M {
                    int count; int[] cells; final int size = 2; @Action void tick() { count++; }
                    %s
                }""".formatted(member));
        assertOneError(compile(source), message, source, 3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @Model record N(int n) {}          | [EverypathModelClass] @Model is for a class whose fields change
            @Model abstract static class N {}  | [EverypathModelClass] N is abstract, so it cannot be constructed; put @Model on each concrete subclass
            @Model class N {}                  | [EverypathModelClass] N is an inner class, so its outer object would be hidden state; make it static
            @Model private static class N {}   | [EverypathPrivate] Generated code cannot name the type N
            @Model static class N {}           | [EverypathNoAction] N has no steps to take
            @Model static class N extends B { int n; } | [EverypathHiddenField] Field 'n' hides the one in M.B
            @Model static class N extends B { @Invariant boolean a() { return true; } @Action void b() {} } | [EverypathRoles] 'a' overrides a method that is @Action
            """)
    void reportsAMistakeInAClass(String model, String message) {
        JavaFileObject source = source("M", "", """
                class M {
                    static class B { int n; @Action boolean a() { return true; } }
                    %s
                }""".formatted(model));
        assertOneError(compile(source), message, source, 3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @Ltl(name = "p", value = "F decidde")   | [EverypathFormula] @Ltl 'p', column 3: the model has nothing named 'decidde'; did you mean 'decided'?
            @Ctl(name = "p", value = "AG watis(0)") | @Ctl 'p', column 4: the model has no proposition 'watis'; did you mean 'waits'?
            @Ltl(name = "p", value = "F xyz")       | nothing named 'xyz'; its propositions are decided, waits, at, sound
            @Ltl(name = "p", value = "F phase == DOEN") | column 12: the model has nothing named 'DOEN'; did you mean 'DONE'?
            @Ltl(name = "p", value = "F helper")    | 'helper' is a method, but no proposition; an atom needs @Proposition
            @Ltl(name = "p", value = "F waits")     | 'waits' takes 1 argument, not 0
            @Ltl(name = "p", value = "F phase")     | 'phase' has type M.Phase, where a boolean is needed
            @Ltl(name = "p", value = "decided U")   | the formula ends too early
            @Ltl(name = "p", value = "AG decided")  | belongs to CTL
            @Ctl(name = "p", value = "G decided")   | needs a path quantifier
            @Ltl(name = "a b", value = "F decided") | a property needs a name such as a method could have
            @Ltl(name = "assert", value = "F decided") | this id is kept for Everypath's own use
            @Ltl(name = "sound", value = "F decided") | another property has this name
            @Ctl(name = "fine", value = "EF decided") | another property has this name
            @Ltl(name = "p", value = "F waits(i)")  | the model has nothing named 'i'
            @Ltl(name = "p", value = "F decided", forEach = "i") | but 'i' is passed to none
            @Ltl(name = "p", value = "F at(i)", forEach = "i") | 'i' has no values to take; add @IndexOf("array") or @Range(max = n) to parameter 'n' of 'at'
            @Ltl(name = "p", value = "F waits(phase)", forEach = "phase") | forEach names 'phase', which has a meaning already
            """)
    void reportsAMistakeInAFormula(String annotation, String message) {
        JavaFileObject source = source("M", "", """
                @Model @Ltl(name = "fine", value = "G (waits(i) && at(i) -> F phase == Phase.DONE)", forEach = "i")
                %s class M {
                    enum Phase { BUSY, DONE } Phase phase; @Action void go() {} boolean helper() { return true; }
                    @Proposition boolean decided() { return true; }
                    @Proposition boolean waits(@Range(max = 1) int n) { return true; }
                    @Proposition boolean at(int n) { return true; }
                    @Invariant boolean sound() { return true; }
                }""".formatted(annotation));
        assertOneError(compile(source), message, source, 2);
    }

    @Test
    void explainsAMemberFromAnotherPackage() {
        JavaFileObject base = source("a.Base", "package a; ", "public class Base {\nprotected int n; }");
        JavaFileObject model = source("b.M", "package b; ", "@Model class M extends a.Base { @Action void go() {} }");
        assertOneError(
                compile(base, model),
                "[EverypathInaccessible] State field 'n' is inherited from a.Base in another package, so the code"
                        + " generated for M cannot reach it; make it public, or put both classes in one package",
                base,
                2);
    }

    @Test
    void acceptsAModelAsAPartOfAnother() {
        assertThat(compile(source("M", "", """
                @Model class M {
                    @Model static class Part { boolean on; @Action void flip() { on = !on; } }
                    final Part part = new Part(); @Action void go() { part.flip(); }
                }"""))).succeededWithoutWarnings();
    }

    @Test
    void acceptsALocalThatHasTheNameOfAField() {
        assertThat(compile(source("M", "", """
                @Model class M {
                    int n; @Action void go() {}
                    @Invariant boolean p() { int n = 0; n++; return n > this.n; }
                }"""))).succeededWithoutWarnings();
    }

    private static void assertOneError(Compilation compilation, String message, JavaFileObject file, int line) {
        assertThat(compilation).hadErrorContaining(message).inFile(file).onLine(line);
        assertThat(compilation).hadErrorCount(1);
    }

    private static JavaFileObject source(String name, String header, String text) {
        return JavaFileObjects.forSourceString(name, header + Compiled.IMPORTS + text);
    }

    private static Compilation compile(JavaFileObject... sources) {
        return Compiler.javac().withProcessors(new ModelProcessor()).compile(sources);
    }
}
