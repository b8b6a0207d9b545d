/*
 * Leader election on a one-way ring, after Chang and Roberts. Each node sends its id round, and passes on only greater
 * ids. The one whose id comes back has the greatest, and announces itself. Every order of ids is tried.
 *
 *   everypath check ring-election.pml
 *   everypath check ring-election.pml -D NODES=5
 */
#ifndef NODES
#define NODES 4
#endif

mtype = { candidate, elected }

chan link[NODES] = [NODES] of { mtype, byte }
byte leaders

proctype Node(chan from, to; byte id) {
    byte other
    to!candidate(id)
    do
    :: from?candidate(other) ->
        if
        :: other > id -> to!candidate(other)
        :: other < id
        :: other == id -> leaders++; to!elected(id)
        fi
    :: from?elected(other) ->
        assert(other == NODES && leaders == 1)
        if
        :: other != id -> to!elected(other)
        :: else
        fi
        break
    od
}

init {
    byte position, id
    bool taken[NODES + 1]
    atomic {
        for (position : 0 .. NODES - 1) {
            select (id : 1 .. NODES)
            do
            :: taken[id] -> id = id % NODES + 1
            :: else -> break
            od
            taken[id] = true
            run Node(link[position], link[(position + 1) % NODES], id)
        }
    }
}
