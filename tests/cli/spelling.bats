#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr
# Other ways to write the blank and the moves.
load common

FROM_ZERO=('0 1 2/3 -1 5/6 4 7' --blank -1)

@test "--blank takes any word or number" {
    local blank
    for blank in G HOLE 空 -1 99; do
        gives 0 '5 8' solve "1 2 3/4 $blank 6/7 5 8" --blank $blank --notation numbers --format moves
    done
    for blank in G -1 8; do
        gives 0 '4 7' solve "0 1 2/3 $blank 5/6 4 7" --blank $blank --notation numbers --format moves
    done
    [[ $(field '[.start, .goal, .blank]' solve '1 2/G 3' --goal '? ?/3 G' --blank G) == '[[1,2,0,3],["?","?",3,0],0]' ]]
    gives 0 r solve --custom 'a b/G a' --goal 'a b/a G' --blank G --format moves
    refuses 'one word or number' solve 123406758 123406758 --blank 'a b'
    [[ ${#stderr_lines[@]} == 1 ]]
}

@test "a named goal is numbered as each start is" {
    printf '%s\n' '{"start":[0,1,-1,2],"blank":-1}' '{"start":[1,2,0,3]}' '{"start":[0,1,3,2],"blank":3}' >starts.json
    [[ $(field .goal solve starts.json) == $'[0,1,2,-1]\n[1,2,3,0]\n[0,1,2,3]' ]]
}

@test "a given goal must be numbered as the start is" {
    refuses 'number their tiles differently' solve '{"start":[0,1,-1,2],"blank":-1}' --goal '1 2/3 0'
    refuses 'number their tiles differently' solve '1 2/G 3' --goal '0 1/2 G' --blank G
    gives 0 1 solve '{"start":[0,1,-1,2],"blank":-1}' --goal '0 1/2 -1' --blank -1 --format length
}

@test "tiles from 0 are written so in every format" {
    [[ $(jiugong solve "${FROM_ZERO[@]}") == *$'0 1 2    0 1 2\n3 . 5    3 4 5\n6 4 7    6 7 .'*'Tiles to slide: 4 7'* ]]
    [[ $(jiugong solve "${FROM_ZERO[@]}" --format boards) == *$'\n\n0 1 2\n3 4 5\n6 7 .' ]]
    [[ $(jiugong solve "${FROM_ZERO[@]}" --format csv) == *',0 1 2/3 -1 5/6 4 7,0 1 2/3 4 5/6 7 -1,'*',-1,false,,,' ]]
    [[ $(jiugong solve "${FROM_ZERO[@]}" --format svg | grep -o '>[0-9-]*</text>' | tr -dc 0-9-) == 01235647 ]]
    local algorithm
    for algorithm in bfs bibfs astar idastar; do
        run -0 jiugong solve "${FROM_ZERO[@]}" --algorithm $algorithm --format trace
        [[ ${lines[1]} == *'0 1 2/3 -1 5/6 4 7'* && $(grep -c ' 0 1 2/\| 0 -1 2/' <<<"$output") == $((${#lines[@]} - 2)) ]]
        [[ $(jiugong solve "${FROM_ZERO[@]}" --algorithm $algorithm --format dot | grep -o '>[0-9-][0-9]*</td>' |
            sort -u | tr -dc 0-9-) == 01234567 ]]
    done
    gives 0 4 hint "${FROM_ZERO[@]}" --notation numbers --format moves
}

@test "and are read so in moves and in --only" {
    [[ $(field '[.solved, .reached, .blank]' check '-1 0/2 1' '0 1' --blank -1 --notation numbers) == '[true,[0,1,2,-1],-1]' ]]
    run -1 jiugong check "${FROM_ZERO[@]}" 0 --notation numbers
    [[ $output == *'tile 0 is not next to the blank'* ]]
    run -1 jiugong check "${FROM_ZERO[@]}" 8 --notation numbers
    [[ $output == *'tile 8 is not on this board'* ]]
    gives 0 0 solve "${FROM_ZERO[@]}" --only 0 --format length
    gives 0 2 solve "${FROM_ZERO[@]}" --only -1 --format length
}

@test "a checkpoint keeps each board's numbering" {
    printf '%s\n' '{"start":[0,1,-1,2],"blank":-1}' '{"start":[1,2,0,3]}' >starts.json
    for _ in new resumed; do
        [[ $(field '[.goal, .moves]' solve starts.json --notation numbers --checkpoint saved) == $'[[0,1,2,-1],"2"]\n[[1,2,3,0],"3"]' ]]
    done
}

@test "commands that read no start take --blank too" {
    gives 0 '-1 0/2 1' scramble --size 2 --blank -1 --from-solution '0 1' --notation numbers
    gives 0 '3 0/2 1' scramble --size 2 --blank 3 --from-solution rd
    gives 0 'HOLE 1/3 2' scramble --size 2 --blank HOLE --from-solution rd
    gives 0 'G 0/2 1' scramble --goal '0 1/2 G' --blank G --from-solution rd
    local blank
    for blank in 8 -1 G; do
        diff <(jiugong scramble --size 3 --count 3 --seed 1 | jiugong solve --format length) \
            <(jiugong scramble --size 3 --count 3 --seed 1 --blank $blank | jiugong solve --blank $blank --format length)
        jiugong scramble --size 3 --distance 9 --seed 1 --blank $blank --format csv >exercise.csv
        gives 0 9 solve exercise.csv --format length
    done
    diff <(jiugong census --goal '1 0 2/3 4 5') <(jiugong census --goal '0 G 1/2 3 4' --blank G)
}

@test "a move may be a word, a Chinese character or an arrow" {
    local moves
    for moves in 'down right' DownRight 'DOWN, r' 下右 '↓ →' "['Down', 'Right']" '["down","right"]'; do
        run -0 jiugong check 123406758 "$moves"
        run -1 jiugong check 123406758 "$moves" --notation tile
        refuses 'directions need the blank or tile notation' check 123406758 "$moves" --notation numbers
    done
    for moves in 'left 2 up 2' 左左上上 '←2↑2' "['Left','Left','Up','Up']"; do
        run -0 jiugong check 012453786 "$moves" --notation tile
        gives 0 '0 1 2/4 5 3/7 8 6' scramble --size 3 --from-solution "$moves" --notation tile
    done
    run -0 jiugong check 123406758 '[5, 8]' --notation numbers
    run -0 jiugong check --custom '0 a b/0 = =' '1,1 right 1,2→' --goal 'a b ?/? = ='
    refuses 'mixes arrows' check 123406758 'Down → Right'
    refuses 'a word such as up' check 123406758 'down east'
}
