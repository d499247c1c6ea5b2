#!/usr/bin/env bats
# Working with a solution: apply, --known, grading records, the waste, and levels.
load common

@test "apply prints the board reached, and gives 1 for an illegal move" {
    gives 0 '1 2 3/4 5 6/7 8 0' apply 123406758 dr
    gives 0 '1 2 3/4 0 5/7 8 6' apply last --size 3 'D R' --notation tile
    gives 0 'HOLE 1/2 3' apply '1 HOLE/2 3' l --blank HOLE
    gives 0 'a 0/= 0' apply --custom '0 a/= 0' 1,1r
    gives 1 '' apply 123406758 ddr
    said 'move 2 is illegal'
    refuses 'does not begin with' apply 123406758 ddx
    gives 0 '1 2 3/4 5 6/7 8 0' apply 123406758 'Down, Right.'
    refuses 'has a prime' apply 123406758 "D R'"
    refuses 'give the shape' apply snail u
    refuses 'only in a goal' apply --custom '0 ?/a b' r
}

@test "--known is never exceeded, and must solve the board" {
    jiugong scramble --size 6 --seed 1 >board.txt
    jiugong solve board.txt --node-limit 1e6 --threads 1 --notation tile --format moves >moves.txt
    length=$(field .length_single check board.txt moves.txt --notation tile --replay-only)
    (($(field .length solve board.txt --known moves.txt --notation tile --node-limit 10) <= length))
    (($(field .length hint board.txt --known moves.txt --notation tile --node-limit 10) <= length))
    gives 0 2 solve 123406758 --known lrdr --format length
    refuses 'other letter notation' solve 123406758 --known ul
    refuses 'move 2 is illegal' hint 123406758 --known dd
}

@test "check grades each record by its own moves and notation" {
    cat >answers.json <<'END'
{"start": "123406758", "moves": ["Down", "right"]}
{"start": "123406758", "moves": "ULRL", "notation": "tile"}
{"moves": [4, 1, 2, 3, 6, 8, 5, 7], "notation": "numbers", "start": [1, 2, 3, 4, 0, 6, 7, 5, 8]}
{"start": "123406758", "moves": "I can't"}
{"start": "123406758", "moves": null}
{"start": "123406758", "moves": "\u4e0b", "only": "5"}
{"start": "123406758", "moves": "dr", "notation": "other"}
{"start": "123406758", "moves": "uu", "reference": {"moves": "dr", "notation": "tile"}}
END
    run --separate-stderr jiugong check answers.json --format json
    [[ $status == 2 ]]
    [[ $(jq -r .status <<<"$output" | xargs) == 'solved solved unsolved invalid invalid solved invalid illegal' ]]
    [[ $(jq -c .waste <<<"$output" | sed -n 2p) == '[{"from":3,"to":4,"saves":2,"instead":""}]' ||
    $(jq -c .waste <<<"$output" | sed -n 2p) == '[{"from":2,"to":3,"saves":2,"instead":""}]' ]]
    printf 'start,moves\n1 2 3/4 5 6/7 8 0,\n1 2 3/4 0 6/7 5 8,dd\n' >answers.csv
    run --separate-stderr jiugong check answers.csv
    [[ $status == 1 && $output == *'Solved: 1 of 2. Proven shortest: 1. Invalid: 0.' ]]
    refuses 'give MOVES' check 123406758
}

@test "the output of solve and of check reads back, in each format and notation" {
    jiugong scramble --size 3x4 --count 5 --seed 2 >boards.txt
    for format in json csv; do
        for notation in blank tile numbers; do
            jiugong solve boards.txt --notation $notation --format $format >solved
            jiugong check solved --format $format >graded
            diff <(jiugong solve graded --format length) <(field .length_single check solved)
        done
    done
}

@test "--replay-only makes no search" {
    [[ $(field '[.solved, .length_multi, .shortest, .solvable, .waste, .left]' check 123406758 lrdr \
        --replay-only) == '[true,4,null,null,null,null]' ]]
}

@test "the waste is in the chosen notation and metric, on any kind of board" {
    [[ $(field '[.waste, .shortened]' check 123456780 '6 5 8 6 5 8 6 5' --notation numbers) == \
        '[[{"from":1,"to":8,"saves":4,"instead":"8 5 6 8"}],"8 5 6 8"]' ]]
    [[ $(field '[.waste, .left]' check 123456078 rudr --metric multi) == \
        '[[{"from":1,"to":4,"saves":3,"instead":"rr"}],[1,2,1,0]]' ]]
    [[ $(field '[.shortened, .left]' check --custom '0 a b/0 = =' '1,1r 1,2l 1,1r 1,2r' \
        --goal 'a b ?/? = =') == '["1,1r 1,2r",[1,2,1,0]]' ]]
    [[ $(field '[.shortened, .left]' check --custom '1 2 3/4 = 6/7 0 8' lrr) == '["r",[2,1,0]]' ]]
    run jiugong check 123406758 lrdr
    [[ $output == *'Moves 1-2, starting with tile 4: 2 too many'*'0 +^---'* ]]
}

@test "--walk makes so many moves, and none undoes the last" {
    [[ $(jiugong scramble --size 5 --walk 5 --count 50 | jiugong solve --format length | sort -u) == 5 ]]
    [[ $(jiugong scramble --size 4 --walk 2 --count 50 --metric multi |
        jiugong solve --metric multi --format length | sort -u) == 2 ]]
    goal='1 2 3 4/5 = 6 =/7 8 0 9' # with two dead ends
    [[ $(jiugong scramble --custom --goal "$goal" --walk 9 --count 50 |
        jiugong solve --custom --goal "$goal" --format length | sort -u) == 9 ]]
    refuses 'dead ends' scramble --custom --goal '0 1 2/= = =' --walk 3
}

@test "--only takes ranges" {
    gives 0 "$(jiugong solve 647850321 --only 1,2,3,5 --format length)" solve 647850321 --only 1-3,5 --format length
    refuses "names '1-9'" solve 647850321 --only 1-9
    refuses "names '3-1'" solve 647850321 --only 3-1
}
