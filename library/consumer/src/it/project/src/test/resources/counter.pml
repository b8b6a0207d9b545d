byte n;

active proctype count() {
    do
    :: n < 3 -> n++
    :: n == 3 -> n = 0
    od
}

ltl returns { []<> (n == 0) }
