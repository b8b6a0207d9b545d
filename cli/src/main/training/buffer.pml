#ifndef SLOTS
#define SLOTS 1
#endif
#if defined(SLOTS) && SLOTS > 0
#define NEXT(n) ((n + 1) % 40)
#endif

mtype = { item, stop };
typedef Totals { short sum; bool seen[2] }
chan buffer = [SLOTS] of { mtype, byte };
chan done = [0] of { bit };
byte taken;
int rounds = 1;
Totals totals;

inline note(value) {
    d_step {
        totals.seen[value & 1] = true;
        if
        :: totals.sum < 30 -> totals.sum++
        :: else
        fi
    }
}

proctype Producer(chan out) {
    byte next, i;
again:
    do
    :: atomic { nfull(out) -> out!item(next); next = NEXT(next) }
    :: next > 8 -> for (i : 1 .. 2) { printf("%d\n", i) }; goto again
    :: next > 9 || timeout -> break
    od;
    out!stop, 0;
    done!1
}

init {
    byte value;
    atomic { run Producer(buffer) }
end:
    do
    :: buffer?item(value) -> note(value); taken = (taken < 20 -> taken + 1 : 0); assert(value < 40)
    :: buffer?[stop] -> buffer?_, _; done?1; break
    od
}

ltl bounded { [] (taken <= 20) }
