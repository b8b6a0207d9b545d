/* Small enough for the interpreter. */
bool wants[2];
byte turn, inside;
chan log = [1] of { byte };

active [2] proctype Player() {
    byte rounds;
    do
    :: wants[_pid] = true;
       if
       :: turn == _pid && !inside -> inside++
       :: else -> turn == _pid; inside++
       fi;
       assert(inside == 1);
       rounds = 1 - rounds;
       atomic { inside--; log!_pid; log?_; wants[_pid] = false; turn = 1 - _pid }
    od
}
