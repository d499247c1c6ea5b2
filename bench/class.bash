#!/usr/bin/env bash
# Times `judge lanqiao --class` on 30 programs. Usage: bench/class.bash BUILD
set -euo pipefail
root=$(dirname "$0")/..
class=$(mktemp -d)
trap 'rm -rf "$class"' EXIT

# hand_in COPIES NAME COMPILER ARGUMENT...
hand_in() {
    "${@:3}" -O2 -o "$class/$2-1"
    for ((copy = 2; copy <= $1; copy++)); do cp "$class/$2-1" "$class/$2-$copy"; done
}

for example in "$root"/examples/lanqiao*.c; do hand_in 4 "$(basename "$example" .c)" cc "$example"; done
hand_in 8 right c++ -DFAULT='""' "$root/bench/student.cpp"
for fault in wrong slow large crashes waits; do
    hand_in 2 $fault c++ -DFAULT="\"$fault\"" "$root/bench/student.cpp"
done
time "$1/jiugong" judge lanqiao --class "$class" || (($? == 1))
