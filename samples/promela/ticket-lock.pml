/*
 * A ticket lock: each thread draws a number, and waits until that number is served.
 *
 *   everypath check ticket-lock.pml
 *   everypath check ticket-lock.pml -D RACY    two threads can draw the same number
 */
#ifndef THREADS
#define THREADS 3
#endif

byte nextTicket
byte nowServing
byte inside

inline draw(ticket) {
    ticket = nextTicket
    nextTicket = (ticket + 1) % THREADS
}

active [THREADS] proctype Thread() {
    byte mine
    do
    ::
#ifdef RACY
        draw(mine)
#else
        atomic { draw(mine) }
#endif
        nowServing == mine
        inside++
        assert(inside == 1)
        inside--
        nowServing = (nowServing + 1) % THREADS
    od
}
