/* One of everything. */
#define N 2
#define next(i) (((i) + 1) % N)
#if N > 1 && defined(N)
#define JOIN(a, b) a ## b
#elif 0
#error "never"
#else
#undef N
#endif
mtype = { red }; mtype:fruit = { fig }; typedef R { byte f[2]; unsigned u : 3 = 1 }; R r[N]
hidden byte h; byte x = 'a' - 97; short list[2] = { 1, 2 }
chan c = [1] of { mtype }; chan meet = [0] of { byte }
inline bump(v) { v = next(v) }
proctype Q(byte a) provided (x < 3) { chan own = [1] of { bit }; own!1; meet!a; h = a; JOIN(la, st): x = h }
init {
  atomic { run Q(1); c!!red }
  if :: c?[red] -> c??<x> :: else fi
progress: meet?x
  for (x : 0 .. 1) { bump(list[x]) }
  select (x : 0 .. 1)
  { do :: x > 0 -> goto end :: break od } unless { len(c) > 1 }
  d_step { r[x % 2].f[1] = (x -> Q[1]:a : 0); printf("%e\n", x) }
end: timeout; assert(nempty(c) || _nr_pr > 0) // both hold
}
ltl p { [] (x > 0 -> <> Q@last) }
never { accept: do :: x == 1 -> break :: true od }
trace { end: do :: c!red :: c?red od }
