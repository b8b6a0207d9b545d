package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.Evidence;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.ModelOutline;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Explanation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What values, collections and components mean as state, and what a user is told when one is misused. */
class RichStateTest {
    private static final String MODELS = """
            public class R {
                enum Color { RED, GREEN }
                sealed interface Message {}
                record Ping(int from) implements Message {}
                record Batch(List<Integer> items) implements Message {}
                record Group(Set<Integer> ids) {}
                record Wrapped<M extends Message>(M message) {}
                record Chain(Chain rest) {}
                record Tree(List<Tree> children) {}
                static Chain deep() { Chain c = null; for (int i = 0; i < 500_000; i++) c = new Chain(c); return c; }
                static class Node { @Range(max = 2) int term; Color color; Integer vote; final List<Integer> log = new ArrayList<>(); }
                static class Counter { @Range(max = 3) int n; @Action void tick() { n = (n + 1) % 4; } }
                static class Ring<T> { @SuppressWarnings("unchecked") private final T[] cells = (T[]) new Object[2]; void put(int i, T t) { cells[i] = t; } }
                static class Base<T> { T[] all; T one; }

                @Model static class AnyOrder { final Set<String> s = new HashSet<>(); final Map<Color, Integer> m = new HashMap<>(); static final String[] NAMES = {"Aa", "BB", "c"};
                    @Action void add(@IndexOf("NAMES") int i) { s.add(NAMES[i]); } @Action void put(Color c) { m.put(c, 1000); } }
                @Model static class InOrder { final List<Color> l = new ArrayList<>(); @Action void add(Color c) { if (l.size() < 3) l.add(c); } }
                @Model static class Repeats { final Multiset<Color> b = new Multiset<>(); @Action void add(Color c) { if (b.size() < 3) b.add(c); } }
                @Model static class FirstOfSet { Group g = new Group(Set.of()); int first;
                    @Action void add(@Range(max = 3) int i) { first = g.ids().stream().findFirst().orElse(0); g = new Group(Stream.concat(Stream.of(i), g.ids().stream()).collect(Collectors.toUnmodifiableSet())); }
                    @Invariant boolean sorted() { return List.copyOf(g.ids()).equals(g.ids().stream().sorted().toList()); } }
                @Model static class Many { final String[] s = new String[2]; final Set<Integer> t = new HashSet<>();
                    @Initial void start(@Range(max = 99) int i) { s[0] = "s" + i; } @Action void next() { s[1] = s[0]; t.clear(); t.add(s[0].hashCode()); } }
                @Model static class Growing { final Set<Integer> s = new HashSet<>(); @Action void add(@Range(max = 9) int i) { s.add(i); } }
                @Model static class Generic extends Base<Ping> { final Ring<Color> ring = new Ring<>(); final Wrapped<Ping> w = new Wrapped<>(new Ping(1));
                    { all = new Ping[1]; } @Action void go(Color c) { ring.put(1, c); one = w.message(); all = new Ping[] {one}; } }
                @Model static class Quorums { @Constant final List<Set<Integer>> all = List.of(Set.of(0, 1), Set.of(1, 0), Set.of(2)); final List<List<Integer>> rows = new ArrayList<>(List.of(new ArrayList<>())); Set<Integer> last;
                    @Action void pick(@From("all") Set<Integer> q, @From("rows") List<Integer> row) { last = q; rows.get(0).clear(); rows.get(0).add(row.size()); } }
                @Model static class Tabled extends Counter { static final Message[] T = {new Ping(0), new Ping(1)}; final Message[] last = {null}; final Set<Message> s = new HashSet<>();
                    @Action void a() { last[0] = T[0]; s.add(T[0]); for (Iterator<Message> i = s.iterator(); i.hasNext(); ) { i.next(); i.remove(); } } }
                @Model static class Capped { static class Box { @MaxSize(2) final Deque<Color> q = new ArrayDeque<>(); } final Box[] boxes = {new Box()};
                    @Action void add(Color c) { boxes[0].q.add(c); } @Reachable boolean full() { return boxes[0].q.size() == 3; } }
                @Model static class Shown { final Node[] nodes = {new Node()}; final Set<Message> sent = new HashSet<>(); final Map<String, Integer> owed = new HashMap<>(Map.of("a", 1, "b", 1));
                    final List<Node> pool = new ArrayList<>(List.of(new Node())); Optional<Ping> last = Optional.empty(); Ping ping; String name;
                    @Action void go() { nodes[0].term = 1; nodes[0].log.add(7); sent.add(new Batch(List.of(1))); owed.remove("a"); owed.put("b", 2); pool.clear(); last = Optional.of(new Ping(2)); name = "x"; }
                    @Invariant boolean fresh() { return name == null; } @Bound boolean once() { return name == null; } }

                @Model static class SharedList extends Counter { List<Integer> a = new ArrayList<>(), b = new ArrayList<>(); @Action void go() { if (n == 2) a = b; } }
                @Model static class SharedNode extends Counter { final Node[] nodes = {new Node()}; Node leader; @Action void go() { if (n == 2) leader = nodes[0]; } }
                @Model static class Filled extends Counter { final Node[] nodes = new Node[2]; { Arrays.fill(nodes, new Node()); } }
                @Model static class Borrowed extends Counter { @Constant final List<Integer> k = new ArrayList<>(); List<Integer> a; @Action void go() { if (n == 2) a = k; } }
                @Model static class FromStatic extends Counter { static final List<Integer> EMPTY = new ArrayList<>(); List<Integer> a; @Action void go() { if (n == 2) a = EMPTY; } }
                @Model static class Leaky extends Counter { final List<Integer> log = new ArrayList<>(); final Set<Message> sent = new HashSet<>(); @Action void go() { sent.add(new Batch(n == 2 ? log : List.of())); sent.remove(new Batch(List.of(1))); if (n < 2) sent.clear(); } }
                @Model static class Linked extends Counter { final Set<Integer> s = new LinkedHashSet<>(); }
                @Model static class Reversed extends Counter { final Set<Integer> s = new TreeSet<>(Comparator.reverseOrder()); }
                @Model static class Prioritised extends Counter { final Queue<Integer> q = new PriorityQueue<>(); }
                @Model static class Keys extends Counter { final Map<Integer, Integer> m = new HashMap<>(); Set<Integer> s; @Action void go() { if (n == 2) s = m.keySet(); } }
                @Model static class Derived extends Counter { static class Leader extends Node { int extra; } Node node; @Action void go() { if (n == 2) node = new Leader(); } }
                @Model static class OutOfRange { final Map<String, Node> m = new HashMap<>(Map.of("a", new Node())); @Action void go() { m.get("a").term++; } }
                @Model static class Draining extends Counter { final Set<Integer> s = new HashSet<>(Set.of(1)); @Invariant boolean p() { return n < 2 || s.remove(1); } }
                @Model static class NoElements extends Counter { Set<Integer> s = new HashSet<>(); @Action void drop() { s = null; } @Action void go(@From("s") int i) {} }
                @Model static class Endless { Chain c; @Action void go() { c = new Chain(c); } }
                @Model static class Plunging { Chain c; @Action void go() { c = deep(); } }
                @Model static class DeepInArray { final Chain[] c = {null}; @Action void go() { c[0] = deep(); } }
                @Model static class DeepInList { final List<Chain> l = new ArrayList<>(); @Action void go() { l.add(deep()); } }
                @Model static class DeepInMap { final Map<Integer, Chain> m = new HashMap<>(); @Action void go() { m.put(1, deep()); } }
                @Model static class BornDeep { Chain c = deep(); @Action void go() {} }
                @Model static class Circular { Tree t; @Action void go() { t = new Tree(new ArrayList<>()); t.children().add(t); } }

                @Model static class SameString extends Counter { String s = "a"; @Action void go() { if (s == "a") n = 0; } }
                @Model static class SameRecord extends Counter { final Message[] m = new Message[2]; @Invariant boolean p() { Message x = n == 0 ? null : m[0]; return x == m[1]; } }
                @Model static class Parallel extends Counter { final Set<Integer> s = new HashSet<>(); @Invariant boolean p() { return s.parallelStream().allMatch(s::contains); } }
                @Model static class Timed extends Counter { record Stamp(int n) { int now() { return (int) System.nanoTime(); } } Stamp s = new Stamp(0); @Invariant boolean p() { return s.now() != 0 || n >= 0; } }
                @Model static class Loose extends Counter { record Key(int n) { @Override public final boolean equals(Object o) { return true; } @Override public final int hashCode() { return 0; } } Key k; }
            }
            """;

    private static Compiled compiled;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        compiled = new Compiled(folder).compile(Map.of("R", MODELS));
    }

    @ParameterizedTest
    @CsvSource({
        "AnyOrder, 32",
        "InOrder, 15",
        "Repeats, 10",
        "FirstOfSet, 30",
        "Many, 200",
        "Growing, 1024",
        "Generic, 3",
        "Quorums, 5",
        "Tabled, 8"
    })
    void equalContentsAreOneState(String name, int states) throws Exception {
        Report report = compiled.check("R$" + name);
        assertThat(report.isVerified()).as("%s", report).isTrue();
        assertThat(report.states()).isEqualTo(states);
        assertThat(BothPaths.assertAgree(compiled.model("R$" + name), name)).isEqualTo(states);
    }

    @Test
    void anOverfullStateIsCheckedButNotExpanded() throws Exception {
        Report report = compiled.check("R$Capped");
        assertThat(report.states()).isEqualTo(15);
        assertThat(report.property("full").status()).isEqualTo(Status.VERIFIED);
        assertThat(report.property("deadlock").status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(report.property("deadlock").evidence()).isEqualTo(Evidence.BOUNDED);
    }

    @Test
    void theOutlineListsTheFieldsOfComponents() throws Exception {
        assertThat(((ModelOutline) compiled.model("R$Capped").definition()).variables())
                .containsExactly(
                        new ModelOutline.Slot("boxes", "Box[1]", ""),
                        new ModelOutline.Slot("boxes[].q", "Deque<Color>", "size 0..2"));
    }

    @Test
    void aStepShowsWhatCameAndWent() throws Exception {
        String text = new Explanation(Audience.TEST)
                .violation(compiled.check("R$Shown").property("fresh"));
        assertThat(text)
                .contains(
                        "nodes[0].term: 0 -> 1",
                        "nodes[0].log += 7",
                        "sent += Batch[items=[1]]",
                        "owed -= \"a\"",
                        "owed[\"b\"]: 1 -> 2",
                        "pool.size: 1 -> 0",
                        "last: Optional.empty -> Optional[Ping[from=2]]",
                        "name: null -> \"x\"",
                        "owed = {\"a\"=1, \"b\"=1}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SharedList  | 3 | a and b hold the same collection; give each its own copy
            SharedNode  | 3 | nodes[0] and leader hold the same object; keep it in one place, and refer to it by an index or a key
            Filled      | 0 | after the constructor, nodes[0] and nodes[1] hold the same object
            Borrowed    | 3 | a and the constant 'k' hold the same collection
            FromStatic  | 3 | a and the static field FromStatic.EMPTY hold the same collection
            Leaky       | 3 | sent holds a record Batch whose 'items' has a List that can change; pass a copy made with List.copyOf
            Linked      | 0 | after the constructor, s is a java.util.LinkedHashSet, whose order of insertion would be lost
            Reversed    | 0 | after the constructor, s is a java.util.TreeSet, which may have an order or a limit of its own
            Prioritised | 0 | after the constructor, q is a java.util.PriorityQueue, which may have an order
            Keys        | 3 | s is a view of another collection; copy it into a new HashSet
            Derived     | 3 | node holds an instance of R$Derived$Leader, but only the fields of Node are state
            OutOfRange  | 3 | m["a"].term is 3, outside its range 0..2
            Draining    | 2 | 'p' changed 's', but only an action may change the state
            NoElements  | 2 | 's' is null, but a @From takes its elements
            Endless     | 302 | c holds a value that is nested more than 300 deep, which is the limit
            Plunging    | 1 | c holds a value that is nested more than 300 deep
            DeepInArray | 1 | c[0] holds a value that is nested more than 300 deep
            DeepInList  | 1 | l[0] holds a value that is nested more than 300 deep
            DeepInMap   | 1 | m[1] holds a value that is nested more than 300 deep
            Circular    | 1 | t holds a record Tree whose 'children' has a List that can change
            """)
    void isInvalid(String model, int steps, String message) throws Exception {
        Trace run = compiled.check("R$" + model).modelError().orElseThrow();
        assertThat(run.fault().describe()).startsWith(message);
        assertThat(run.steps()).hasSize(steps);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SameString | compares values of String by identity, which is not state; use equals
            SameRecord | compares values of Message by identity
            Timed      | reads the clock
            Parallel   | starts a thread
            """)
    void isNotVerified(String model, String reason) throws Exception {
        Verdict verdict = compiled.check("R$" + model).property("assert");
        assertThat(verdict.status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(verdict.reason().orElseThrow()).contains(reason);
    }

    @Test
    void refusesAConstructedValueThatIsNestedTooDeeply() {
        assertThatThrownBy(() -> compiled.check("R$BornDeep"))
                .hasMessageContaining("after the constructor, c holds a value that is nested more than 300 deep");
    }

    @Test
    void refusesARecordWhoseOwnEqualsLooksLikeTheCompilers() {
        assertThatThrownBy(() -> compiled.model("R$Loose"))
                .hasMessageContaining("the record Key has an equals or a hashCode of its own");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            nodes[0].term == 0 && nodes[0].color != RED    ; 1
            nodes[0].vote == null && null == ping          ; 1
            ping != null && ping.from == 2                 ; 0
            pool[0].log.size + owed.size == 2              ; 1
            sent.size > 0 || name != null                  ; 0
            """)
    void aConditionReadsInsideObjects(String text, long expected) throws Exception {
        Checkable model = compiled.model("R$Shown");
        StateSpace space = model.stateSpace(List.of(model.condition(text, "--invariant")));
        Cursor cursor = space.encoding().newCursor();
        Successors start = new Successors(space.encoding().words());
        cursor.initialStates(start);
        cursor.load(start.words(), 0);
        assertThat(cursor.evaluate(0)).isEqualTo(expected);
        assertThat(space.encoding().decode(start.words(), 0).evaluate(0)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            nodes[0].trem == 0 | there is no member 'trem'; did you mean 'term'?
            sent.length == 0   | there is no member 'length'; Set<Message> has size
            name == ping       | this is a value of String, which a condition can only compare with null; write a @Proposition
            """)
    void refusesACondition(String text, String message) {
        assertThatThrownBy(() -> compiled.model("R$Shown").condition(text, "--invariant"))
                .hasMessageContaining(message);
    }
}
