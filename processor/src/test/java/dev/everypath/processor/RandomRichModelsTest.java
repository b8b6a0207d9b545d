package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** As {@link RandomModelsTest}, for values, collections and components. {@code -Deverypath.models=N} runs more. */
class RandomRichModelsTest {
    private static final int MODELS = Integer.getInteger("everypath.models", 64);
    private static final int ACTIONS = 3;
    private static final int STATES = 16;
    private static final int STEPS = 8;

    /** A hole such as {@code #l} is filled from {@link #HOLES}. None of these depends on the order of a set. */
    private static final List<String> STATEMENTS = """
            x = #v;
            last = #m;
            last = #c ? null : new Batch(List.copyOf(#l), Set.copyOf(lights));
            names[#i][#i] = #s;
            #n.name = #s;
            #n.vote = #c ? Optional.empty() : Optional.of(#v);
            #n.term = #v;
            if (#c && #c) { #n.term++; }
            #n.bump();
            #n.stamp(#v);
            #n.next[#i] = #v;
            #n.next = new int[1 + #i];
            Arrays.fill(#n.next, #v);
            System.arraycopy(a, 0, #n.next, 0, 1);
            #n.log = new ArrayList<>(#l);
            #n.log = new LinkedList<>(); #n.log.add(#v);
            inner.poke(#i);
            { Bumper bumper = #n; bumper.bump(); }
            for (Node each : nodes) { each.bump(); }
            for (Node each : pool) { each.log.add(#v); }
            pool.forEach(Node::bump);
            pool.stream().findFirst().ifPresent(each -> each.term = 1 - each.term);
            Arrays.stream(nodes).forEach(each -> each.term = 1 - each.term);
            Arrays.asList(nodes).get(#i).bump();
            List.of(#n).get(0).bump();
            Optional.of(#l).ifPresent(held -> held.add(1));
            { Node old = nodes[0]; nodes[0] = nodes[1]; nodes[1] = old; #n.bump(); }
            { Node old = spare; spare = nodes[i]; nodes[i] = old == null ? new Node() : old; }
            nodes[#i] = new Node();
            spare = #c ? null : new Node();
            pool.add(#i, new Node()); pool.get(0).bump();
            if (pool.size() > 1) { spare = pool.remove(0); }
            if (#c && #c) { spare = #n; }
            { Node old = spare; spare = #n; spare.bump(); spare = old; }
            nodes[i] = new Meddler(); nodes[i].visit(a); nodes[i] = new Node();
            { int[] old = a; a = pool.get(0).next; a[0] = 1 - a[0]; a = old; }
            { int[] old = a; a = nodes[i].next.clone(); nodes[i].next = old; }
            { int[] old = a; a = nodes[i].next; nodes[i].next = old; }
            if (#c && #c) { #n.next = a; }
            #t.add(#m);
            #t.remove(#m);
            #t.removeIf(each -> each instanceof Ping);
            #t.addAll(queue);
            #t.retainAll(List.of(#m, #m));
            if (#t.contains(#m)) { x = 1 - x; } else { #t.add(#m); }
            if (#c && #c) { #t.add(new Batch(#l, Set.of())); }
            if (#c && #c) { set = new LinkedHashSet<>(); }
            set = new HashSet<>(#t); set.add(#m);
            #l.add(#v);
            #l.add(0, #v); #l.set(#i, null);
            #l.addAll(#l);
            #l.remove(#i);
            #l.subList(0, #i).clear();
            #l.sort(Comparator.nullsFirst(Comparator.<Integer>reverseOrder()));
            #l.removeIf(each -> Objects.equals(each, x));
            #l.replaceAll(each -> 1 - x);
            Collections.reverse(#l);
            for (Integer each : list) { if (#c) { list.remove(each); } }
            for (Iterator<Integer> walk = #l.iterator(); walk.hasNext(); ) { walk.next(); if (#c) { walk.remove(); } }
            { List<Integer> old = list; list = nodes[i].log; nodes[i].log = old; }
            { List<Integer> old = list; list = #l; list.add(1); list = old; }
            if (#c && #c) { list = #l; }
            map.put(#s, #v);
            map.merge(#s, 1, (old, one) -> old == 1 ? null : one);
            map.keySet().remove(#s);
            map.values().removeIf(each -> each == x);
            for (Map.Entry<String, Integer> entry : map.entrySet()) { entry.setValue(1 - entry.getValue()); }
            queue.add(#m);
            queue.push(#m); last = queue.pollLast();
            last = queue.remove();
            queue.removeLastOccurrence(#m); queue.offer(#m);
            bag.add(#m);
            bag.add(#m); bag.remove(#m); x = bag.count(#m) % 2;
            bag.removeIf(each -> each instanceof Ping); bag.addAll(bag);
            lights.add(#c ? Light.ON : Light.OFF);
            lights = EnumSet.complementOf(lights);
            counts.merge(#c ? Light.ON : Light.OFF, 1, (old, one) -> null);
            votes.computeIfAbsent(#i, key -> new HashSet<>()).add(#v);
            votes.get(1).add(#v);
            votes.values().forEach(Set::clear);
            for (Map.Entry<Integer, Set<Integer>> entry : votes.entrySet()) { entry.getValue().add(entry.getKey()); }
            votes.put(#i, votes.remove(#i));
            box.content = #m; box.lines.get(0).add(#m);
            if (#c) { return false; }
            if (#c) { throw new IllegalStateException(); }
            """.lines().toList();

    private static final Map<String, List<String>> HOLES = Map.of(
            "#i", List.of("i", "i", "j", "0", "1", "x"),
            "#v", List.of("0", "1", "j", "1 - x", "1 - nodes[i].term"),
            "#c", List.of("(x == 0)", "(i == j)", "(j == 1)", "(list.size() % 2 == 0)", "(last == null)"),
            "#s", List.of("\"Aa\"", "\"BB\"", "(\"n\" + j)"),
            "#m",
                    List.of(
                            "new Ping(i)",
                            "new Ping(1 - j)",
                            "Stop.NOW",
                            "new Batch(List.of(i, j), Set.of(Light.values()))"),
            "#n", List.of("nodes[i]", "nodes[i]", "nodes[j]", "nodes[x]", "pool.get(0)"),
            "#l", List.of("list", "list", "nodes[i].log", "pool.get(0).log"),
            "#t", List.of("set", "set", "nodes[j].inbox"));

    private static final String BASE = """
            public abstract class Base {
                enum Light { ON, OFF }
                sealed interface Message {}
                record Ping(int n) implements Message {}
                record Batch(List<Integer> items, Set<Light> lights) implements Message {}
                enum Stop implements Message { NOW }
                interface Bumper { void bump(); }
                static class Node implements Bumper {
                    @Range(max = 1) int term;
                    String name;
                    Optional<Integer> vote = Optional.empty();
                    @MaxSize(3) List<Integer> log = new ArrayList<>(List.of(1));
                    int[] next = new int[2];
                    final Set<Message> inbox = new HashSet<>(Set.of(new Ping(0)));
                    private long stamp;
                    @Override public void bump() { term = 1 - term; }
                    void stamp(int bit) { stamp = (long) bit << 40; }
                    void visit(int[] cells) {}
                }
                static class Meddler extends Node { @Override void visit(int[] cells) { cells[0] = 1 - cells[0]; } }
                class Inner { boolean on; void poke(int k) { on = !on; a[k] = 1 - a[k]; nodes[k].bump(); } }
                static class Box<T> { T content; final List<Deque<T>> lines = new ArrayList<>(List.of(new ArrayDeque<>())); }
                @Range(max = 1) int x;
                @Range(max = 1) int[] a = {0, 1};
                Message last;
                final String[][] names = new String[2][2];
                final Node[] nodes = {new Node(), new Node()};
                Node spare;
                final List<Node> pool = new ArrayList<>(List.of(new Node()));
                final Inner inner = new Inner();
                final Box<Message> box = new Box<>();
                Set<Message> set = new HashSet<>(Set.of(Stop.NOW, new Ping(1)));
                List<Integer> list = new ArrayList<>(List.of(0, 1));
                final Map<String, Integer> map = new HashMap<>(Map.of("BB", 0));
                @MaxSize(2) final Deque<Message> queue = new ArrayDeque<>(List.of(new Ping(0)));
                final Multiset<Message> bag = new Multiset<>(List.of(Stop.NOW));
                EnumSet<Light> lights = EnumSet.noneOf(Light.class);
                final EnumMap<Light, Integer> counts = new EnumMap<>(Light.class);
                final Map<Integer, Set<Integer>> votes = new HashMap<>(Map.of(1, new HashSet<>()));
                @Invariant boolean probe() {
                    return Arrays.stream(nodes).anyMatch(node -> node.term == x) ^ Objects.equals(set.stream().findFirst().orElse(null), last);
                }
            }
            """;

    private static final Map<String, String> SOURCES = new LinkedHashMap<>();
    private static ClassLoader loader;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        Random random = new Random(20_250_114);
        for (int i = 0; i < MODELS; i++) {
            SOURCES.put("M" + i, model(i, random));
        }
        Map<String, String> all = new HashMap<>(SOURCES);
        all.put("Base", BASE);
        loader = new Compiled(folder).compile(all).loader();
    }

    @Test
    void generatedSuccessorsEqualThePlainOnes() throws Exception {
        int states = 0;
        for (Map.Entry<String, String> model : SOURCES.entrySet()) {
            states += BothPaths.assertAgree(
                    JavaModels.of(loader.loadClass(model.getKey()), List.of()), model.getValue(), STATES);
        }
        assertThat(states).as("states compared").isGreaterThan(STATES * MODELS / 2);
    }

    /** Both paths put collections of their own in the fields. This runs an object that Everypath never touches. */
    @Test
    void aRunEndsWhereItDoesInOrdinaryJava() throws Exception {
        Random random = new Random(7);
        int steps = 0;
        for (Map.Entry<String, String> model : SOURCES.entrySet()) {
            Object ordinary = loader.loadClass(model.getKey()).getConstructor().newInstance();
            PlainState state = stateOf(ordinary);
            for (int i = 0; i < STEPS; i++) {
                List<Move> moves = state.moves().stream()
                        .filter(move -> move.target() != null)
                        .toList();
                if (!moves.isEmpty()) {
                    Move move = moves.get(random.nextInt(moves.size()));
                    assertThat(call(ordinary, move.hops().get(0).label().command()))
                            .as(model.getValue())
                            .isEqualTo(true);
                    state = move.target();
                    steps++;
                }
            }
            assertThat(stateOf(ordinary).variables()).as(model.getValue()).isEqualTo(state.variables());
        }
        assertThat(steps).isGreaterThan(STEPS * MODELS / 2);
    }

    private static PlainState stateOf(Object model) {
        return JavaModels.of(() -> model)
                .stateSpace(List.of())
                .initialMoves()
                .iterator()
                .next()
                .target();
    }

    private static Object call(Object model, String command) throws ReflectiveOperationException {
        String[] words = command.split("[(, )]+", -1);
        return model.getClass()
                .getMethod(words[0], int.class, int.class)
                .invoke(model, Integer.valueOf(words[1]), Integer.valueOf(words[2]));
    }

    /** Each statement comes alone first, where no other statement's writes can cover for a missed one. */
    private static String model(int number, Random random) {
        StringBuilder source = new StringBuilder("@Model public class M" + number + " extends Base {\n");
        for (int action = 0; action < ACTIONS; action++) {
            int written = number * ACTIONS + action;
            String first = STATEMENTS.get(written * 37 % STATEMENTS.size());
            String body = switch (written / STATEMENTS.size()) {
                case 0 -> first + " return true;";
                case 1 -> first + " return #c;";
                default -> first + pick(STATEMENTS, random) + " return #c || #c;";
            };
            source.append("@Action public boolean act" + action
                            + "(@IndexOf(\"nodes\") int i, @Range(max = 1) int j) {\n")
                    .append(Pattern.compile("#[a-z]")
                            .matcher(body)
                            .replaceAll(hole -> pick(HOLES.get(hole.group()), random)))
                    .append("\n}\n");
        }
        return source.append("}\n").toString();
    }

    private static String pick(List<String> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
