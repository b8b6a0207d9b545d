/*
 * Stop-and-wait over links that lose messages. The sender repeats a frame until it is acknowledged, and a one-bit
 * sequence number lets the receiver tell a repeat from the next frame.
 *
 *   everypath check stop-and-wait.pml
 *   everypath check stop-and-wait.pml -D IGNORE_SEQUENCE    a lost acknowledgement delivers a frame twice
 *   everypath check stop-and-wait.pml -D NO_TIMER           a lost message stops both sides
 */
#define FRAMES 4

mtype = { frame, ack }

chan forward = [2] of { mtype, bit, byte }
chan backward = [2] of { mtype, bit, byte }

inline transmit(link, kind, number, contents) {
    if
    :: link!kind(number, contents)
    :: printf("lost: %e %d\n", kind, number)
    fi
}

active proctype Sender() {
    bit sequence
    byte payload
    for (payload : 1 .. FRAMES) {
        transmit(forward, frame, sequence, payload)
        do
        :: backward?ack(eval(sequence), _) -> break
        :: backward?ack(eval(1 - sequence), _)
#ifndef NO_TIMER
        :: timeout -> transmit(forward, frame, sequence, payload)
#endif
        od
        sequence = 1 - sequence
    }
}

active proctype Receiver() {
    bit expected, sequence
    byte payload, delivered
end:
    do
    :: forward?frame(sequence, payload) ->
#ifdef IGNORE_SEQUENCE
        expected = sequence
#endif
        if
        :: sequence == expected ->
            assert(payload == delivered + 1)
            delivered = payload
            expected = 1 - expected
        :: else
        fi
        transmit(backward, ack, sequence, 0)
    od
}
