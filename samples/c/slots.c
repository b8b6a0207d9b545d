/* A pool of slots. Each is free (0) or taken (1). */
#define SLOTS 8

int taken[SLOTS];

/*@ assigns \nothing;
    ensures -1 <= \result < SLOTS;
    ensures \result >= 0 ==> taken[\result] == 0;
    ensures \result < 0 ==> \forall integer k; 0 <= k < SLOTS ==> taken[k] != 0; */
int first_free(void)
{
    /*@ loop invariant 0 <= i <= SLOTS;
        loop invariant \forall integer k; 0 <= k < i ==> taken[k] != 0;
        loop assigns i;
        loop variant SLOTS - i; */
    for (int i = 0; i < SLOTS; i++) {
        if (taken[i] == 0) {
            return i;
        }
    }
    return -1;
}

/*@ assigns taken[0 .. SLOTS - 1];
    ensures -1 <= \result < SLOTS;
    ensures \result >= 0 ==> \old(taken[\result]) == 0 && taken[\result] == 1; */
int take(void)
{
    int slot = first_free();
#ifndef CARELESS
    if (slot < 0) {
        return -1;
    }
#endif
    taken[slot] = 1;
    return slot;
}

int main(void)
{
    int last = 0;
    /*@ loop invariant 0 <= round <= SLOTS + 1;
        loop assigns round, last, taken[0 .. SLOTS - 1];
        loop variant SLOTS + 1 - round; */
    for (int round = 0; round <= SLOTS; round++) {
        last = take();
    }
    return last >= 0;
}
