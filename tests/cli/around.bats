#!/usr/bin/env bats
# check, hint, scramble, census, and the options about all shortest solutions.
load common

@test "orders, all and counts" {
    gives 0 40 solve 647850321 --count-solutions --format length
    gives 1 '1\n0' solve 123456780 213456780 --count-solutions --format length
    [[ $(field '[.length, .solutions]' solve 647850321 --count-solutions) == '[31,"40"]' ]]
    [[ $(field .moves solve 647850321 --all | sort -u | wc -l) == 40 ]]
    gives 1 'rdlurd\ndruldr\nend\n\nend\nunsolvable\nend' solve 03/21 12/30 21/30 --all --order rlud --format moves
    gives 0 druldr solve 03/21 --order DLRU --format moves
    refuses 'once each' solve 03/21 --order dlrr
    gives 3 '?' solve "$HARD_4X4" --count-solutions --time-limit 0.02 --format length
}

@test "Rosetta's board has exactly its two solutions" {
    need_data
    cd "$JIUGONG_TEST_DATA/judges"
    gives 0 "$(sort rosetta.out)\nend" solve rosetta.in --all --order dlru --format moves
}

@test "the multi-tile metric" {
    gives 0 20 solve '8 6 7/2 5 4/3 0 1' --metric multi --format length
    [[ $(field '[.length, .moves, .metric]' solve 012453786 --metric multi) == '[2,"rrdd","multi"]' ]]
    run -0 jiugong solve "$(seq -s ' ' 48 -1 0)" --metric multi --time-limit 0.02 --format length
    [[ $output == '<='* ]]
    refuses auto solve 012453786 --metric multi --algorithm bfs
}

@test "check grades moves" {
    local keys='[.legal, .illegal_at, .solved, .reached, .length_single, .length_multi, .shortest, .wasted_at]'
    [[ $(field "$keys" check 012453786 'R2 d D') == '[true,null,true,[1,2,3,4,5,6,7,8,0],4,2,4,null]' ]]
    [[ $(field "$keys" check 012453786 rdurdd) == '[true,null,true,[1,2,3,4,5,6,7,8,0],6,5,4,2]' ]]
    [[ $(field "$keys" check 012453786 rrr) == '[false,3,false,[1,2,0,4,5,3,7,8,6],2,1,4,null]' ]]
    run -0 jiugong check 123456780 ''
    run -0 jiugong check 123406758 - --notation numbers <<<'5, 8'
    run -1 jiugong check 123406758 '5 1' --notation numbers
    [[ $output == *'move 2 is illegal: tile 1 is not next to the blank'* ]]
    run -1 jiugong check 123406758 UL
    [[ $output == *'try --notation tile'* ]]
    run -1 jiugong check "$(seq -s ' ' 48 -1 0)" u --time-limit 0.02
    [[ $output == *'Shortest: not proven'* ]]
    refuses 'repeat count' check 123406758 R99999999999
    refuses 'numbers notation' check 123406758 '5 8'
    refuses 'not a file' check 123406758 moves.txt
    refuses 'not text' check 123406758 /dev/zero
    refuses 'one board' check - dr <<<$'123406758\n123406758'
}

@test "hint lists every best move, and says when it is unsure" {
    [[ $(field '[.length, .next]' hint 03/21 12/30 21/30 | xargs) == '[6,[d,r]] [0,[]] [null,null]' ]]
    gives 0 '2 3' hint 03/21 --notation numbers --format moves
    gives 0 L2 hint 012453786 --notation tile --metric multi --format moves
    run -0 jiugong hint "$(seq -s ' ' 48 -1 0)" --time-limit 0.02
    [[ $output == *'not proven shortest'*'not proven best'* ]]
}

@test "a seed gives the same uniform boards in every release" {
    gives 0 '0 2 9 3/11 6 4 7/10 5 1 8\n11 5 4 1/6 2 8 3/9 7 0 10' scramble --size 3x4 --seed 1 --count 2
}

@test "solve reads what scramble prints, and check accepts what solve prints" {
    local size notation board
    for size in 2x2 3x3 2x7 9x5; do
        board=$(jiugong scramble --size "$size" --goal snail --seed 3)
        for notation in blank tile numbers; do
            local same=(--goal snail --notation "$notation")
            jiugong solve "$board" "${same[@]}" --time-limit 0.02 --format moves >solution
            jiugong check "$board" solution "${same[@]}" --time-limit 0.02
            gives 0 "$board" scramble --size "$size" --from-solution solution "${same[@]}"
        done
    done
    gives 1 '-1\n-1' solve --format length < <(jiugong scramble --size 5x4 --count 2 --unsolvable)
}

@test "scramble proves its distances, or says why it cannot" {
    for case in 3x4:40 4x4:56 8x8:60; do
        jiugong scramble --size "${case%:*}" --distance "${case#*:}" --seed 1 --count 2 --time-limit 100 >boards
        gives 0 "${case#*:}\n${case#*:}" solve boards --format length --optimal
    done
    refuses 'the farthest takes 31' scramble --size 3 --distance 32
    refuses 'more than 80' scramble --size 4 --distance 81
    refuses 'solve no 3x3 board' scramble --size 3 --from-solution rrr
    run -3 jiugong scramble --size 5 --distance 150 --time-limit 0.05
    [[ $output == *'within the time limit'* ]]
}

@test "census" {
    gives 0 '0 1\n1 2\n2 2\n3 2\n4 2\n5 2\n6 1' census --size 2
    refuses '12 cells' census --size 4
}

@test "census reproduces the published counts; those for 12 cells with JIUGONG_TEST_SLOW" {
    need_data
    local metric size counts most=10
    [[ -z ${JIUGONG_TEST_SLOW:-} ]] || most=12
    for metric in single multi; do
        while read -r size counts; do
            ((${size%x*} * ${size#*x} <= most)) || continue
            [[ $(jiugong census --size "$size" --metric "$metric" | cut -d ' ' -f 2 | xargs) == "$counts" ]]
        done < <(grep -v '^#' "$JIUGONG_TEST_DATA/census/$metric-tile.txt")
    done
}

@test "a list of solutions that a limit cut short says so" {
    run -3 --separate-stderr jiugong solve --all --time-limit 0.05 --format moves < <(jiugong scramble --size 7 --seed 1)
    [[ ${lines[-2]} == '?' && ${lines[-1]} == end ]]
}

@test "each command's help lists only the formats that it takes" {
    local command format
    for command in 'solve 12/03 --algorithm bfs' 'hint 12/03' 'check 12/03 r' 'compare 12/03' 'scramble --size 2'; do
        for format in $(jiugong "${command%% *}" --help | sed -n 's/^  --format //p' | tr '|' ' '); do
            # shellcheck disable=SC2086 # several arguments
            jiugong $command --format "$format"
        done
    done
}

@test "check does not praise moves that were never made" {
    run -1 jiugong check '1 2 3/4 5 6/0 7 8' l
    [[ $output != *wasted* ]]
    run -1 jiugong check '1 2 3/4 5 6/0 7 8' rd
    [[ $output == *'No move before the illegal one was wasted.'* ]]
}
