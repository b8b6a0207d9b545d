package dev.everypath.cli.server;

/** What the tests of the server check. */
final class Models {
    static final String RACY_LOCK = """
        bool taken;
        byte inside;
        active [2] proctype User() {
          do
          :: !taken -> taken = true;
             inside++;
             inside--;
             taken = false
          od
        }
        ltl mutex { [] (inside <= 1) }
        """;
    static final String RACE = "!taken -> taken = true";
    static final String NO_RACE = "atomic { !taken -> taken = true }";
    static final String LOCK = RACY_LOCK.replace(RACE, NO_RACE);
    static final String ENDLESS = "int a, b, c; active proctype P() { do :: a++ :: b++ :: c++ od }";
    static final String LONG_FAILURE =
            "int n; active proctype P() { do :: n < 3000 -> n++ :: else -> assert(false) od }";
    static final String DOOR = """
        {places: [{name: 'shut', initial: 1}, {name: 'ajar'}], transitions: [
          {name: 'open', inputs: [{place: 'shut'}], outputs: [{place: 'ajar'}]},
          {name: 'close', inputs: [{place: 'ajar'}], outputs: [{place: 'shut'}]}]}""";
    static final String COUNTER = """
        import dev.everypath.dsl.*;

        @Model
        class Counter {
            @Range(max = 5) int n;

            @Action void up() { System.out.println("not for the protocol"); n = (n + 1) % 6; }

            @Invariant boolean small() { return isBelow(4); }

            boolean isBelow(int limit) { return n < limit; }
        }
        """;

    private Models() {}
}
