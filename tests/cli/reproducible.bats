#!/usr/bin/env bats
# --node-limit and --tables. tests/unit/test_reproducible.c pins the counts.
load common

@test "a node limit replaces the default time limit, and a busy machine gives the same answer" {
    jiugong scramble --size 7 --count 2 --seed 5 >boards
    for run in 1 2 3 4; do
        field 'del(.seconds)' solve boards --node-limit 1e6 --threads 1 >"$run" 3>&- &
    done
    wait
    cmp 1 2 && cmp 1 3 && cmp 1 4
    jq -se 'length == 2 and all(.stopped_by == "nodes" and .nodes > 8e5 and .nodes < 1.1e6)' 1
    run -3 --separate-stderr jiugong solve "$HARD_4X4" --optimal --node-limit 1000
    said 'the node limit was reached before there was a proof'
    refuses '--node-limit takes a whole number from 1' solve 123456708 --node-limit 0
}

@test "a named set of tables is used, built alone, or refused with the cause" {
    local board='9 8 7 5/11 0 6 10/4 1 3 2'
    [[ $(field .tables solve "$board" --tables small --cache cache) == small ]]
    [[ $(field .tables solve 647850321) == null ]]
    jiugong tables build --size 3x4 --tables small --cache built
    refuses 'tables remove does not use --tables' tables remove --tables small --cache built
    diff -r cache built
    refuses '--tables needs --algorithm auto, astar, idastar or greedy' solve "$board" --tables small --algorithm bfs
    refuses '--tables needs --heuristic tables' solve "$board" --tables small --algorithm astar
    refuses 'and this is 6x6' solve "$(jiugong scramble --size 6)" --tables small
    refuses 'no named sets' solve "$board" --tables small --only first-row
}

@test "a checkpoint keeps the node limit and the tables, and a higher limit goes on" {
    local solve=(solve "$HARD_4X4" --tables small --threads 1 --checkpoint run.ckpt) first
    first=$(field '[.stopped_by, .tables, .nodes]' "${solve[@]}" --node-limit 2e5)
    [[ $first == '["nodes","small",20'* ]]
    [[ $(field '[.stopped_by, .tables, .nodes]' "${solve[@]}" --node-limit 2e5) == "$first" ]]
    (($(field .nodes "${solve[@]}" --node-limit 3e5) >= 500000))
}

@test "a checkpoint of an inexact search on one set does not answer for another" {
    local solve=(solve '9 8 7 5/11 0 6 10/4 1 3 2' --algorithm greedy --heuristic tables --checkpoint run.ckpt)
    jiugong "${solve[@]}" --tables small
    refuses 'run.ckpt' "${solve[@]}" --tables default
}

@test "a limit that comes before the named set leaves an answer and a bound" {
    [[ $(field '.length > 0 and .lower_bound > 50' solve "$HARD_4X4" --tables small --node-limit 1) == true ]]
}

# labels: long
@test "perimeter search pays for multi-tile tables" {
    jiugong scramble --size 2x7 --count 5 --seed 3 >boards
    jiugong solve boards --metric multi --optimal --no-cache --threads 1 --node-limit 2e7 --format json >out
    jq -se 'length == 5 and all(.status == "optimal") and .[-1].tables == "default"' out
}
