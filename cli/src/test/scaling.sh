#!/bin/sh
# Prints the figures of docs/limits.md: CPU seconds and peak memory for inputs of two sizes. It needs GNU time.
set -eu
everypath=$(cd "$(dirname "$0")/../../.." && pwd)/everypath
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

# N transitions, four from each state.
ts() {
    awk -v n="$1" 'BEGIN {
        printf "states: [s0"
        for (i = 1; i < n / 4; i++) printf ", s%d", i
        printf "]\nactions: [a]\ntransitions: ["
        for (i = 0; i < n; i++) {
            from = int(i / 4)
            printf "%s\n(s%d, a, s%d)", (i ? "," : ""), from, (from * (1 + i % 4) + 1) % (n / 4)
        }
        print "]\ninitial: [s0]\npropositions: []\nlabels: []"
    }'
}

# One token in a ring of N places.
pnml() {
    awk -v n="$1" 'BEGIN {
        print "<pnml><net id=\"ring\">"
        for (i = 0; i < n; i++) {
            printf "<place id=\"p%d\"><initialMarking><text>%d</text></initialMarking></place>\n", i, i == 0
            printf "<transition id=\"t%d\"/><arc source=\"p%d\" target=\"t%d\"/>", i, i, i
            printf "<arc source=\"t%d\" target=\"p%d\"/>\n", i, (i + 1) % n
        }
        print "</net></pnml>"
    }'
}

# One process of N lines.
pml() {
    awk -v n="$1" 'BEGIN {
        print "byte x; active proctype P() {"
        for (i = 0; i < n; i += 5) {
            printf "x = (x + %d) %% 5\nif\n:: x < 3 -> x++\n:: else -> assert(x < 5)\nfi\n", i % 7
        }
        print "}"
    }'
}

# The median of three runs, by CPU time.
measure() {
    for run in 1 2 3; do
        env time -o "$folder/time" -f '%U %S %M' "$everypath" check "$@" --workers 1 >/dev/null || true
        awk 'END { printf "%.1f s, %d MB\n", $1 + $2, $3 / 1024 }' "$folder/time"
    done | sort -n | sed -n 2p
}

row() {
    format=$1 size=$2
    shift 2
    "$format" $((size / 10)) >"$folder/tenth.$format"
    "$format" "$size" >"$folder/whole.$format"
    echo "| $format, $size | $* | $(measure "$folder/tenth.$format" "$@") | $(measure "$folder/whole.$format" "$@") |"
}

"$everypath" --version
row ts 1000000 --only-syntax
row ts 1000000 --ctl 'AG EF s0'
row pnml 10000 --only-syntax
row pnml 10000 --budget-states 1000
row pnml 10000 --sweep
row pml 20000 --only-syntax
row pml 20000 --sweep
