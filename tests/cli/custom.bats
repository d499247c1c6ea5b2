#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr
load common

@test "every known length is proven, and its moves pass the check" {
    local start goal options length answer
    while IFS=$'\t' read -r start goal options length _; do
        echo "$start to $goal, $options"
        # shellcheck disable=SC2086 # several options
        answer=$(field '"\(.status) \(.length // -1) \(.moves)"' solve "$start" --goal "$goal" $options)
        if [[ $length == -1 ]]; then
            [[ $answer == 'unsolvable -1 null' ]]
        else
            [[ $answer == "optimal $length "* ]]
            # shellcheck disable=SC2086
            jiugong check "$start" - --goal "$goal" $options --time-limit 0.001 <<<"${answer#* * }"
        fi
    done < <(tail -n +2 "$BATS_TEST_DIRNAME/custom-cases.tsv")
    gives 0 5 solve --custom '****/0***/HIJK' --goal '????/????/KJIH' --count-solutions --format length
}

@test "custom boards and their moves are written in every format" {
    local two=(--custom '0 红 =/0 b b' --goal '红 ? =/b b ?')
    gives 0 '1,1r 1,2r' solve --custom '0 a b/0 = =' --goal 'a b ?/? = =' --format moves
    gives 0 '1,1r 2,1r' hint "${two[@]}" --format moves
    [[ $(field '[.start, .goal]' solve "${two[@]}") == '[[0,"红","=",0,"b","b"],["红","?","=","b","b","?"]]' ]]
    [[ $(jiugong hint "${two[@]}" --format csv) == *',"1,1r 2,1r",true,'* ]]
    [[ $(jiugong solve --custom '= 0/3 2' --format csv) == *",'= 0/3 2,'= 2/3 0,"* ]]
    gives 0 '= .\n3 2\n\n= 2\n3 .' solve --custom '= 0/3 2' --format boards
    gives 0 2 solve --custom '= 0/3 2' --format moves --notation numbers
}

@test "a goal that leaves no choice is an ordinary one, even in a trace" {
    local search=(--algorithm astar --format trace)
    diff <(jiugong solve 283104765 --goal '1238?4765' "${search[@]}") <(jiugong solve 283104765 --goal snail "${search[@]}")
}

@test "the tiles of --only may be typed in full width" {
    gives 0 "$(jiugong solve 283104765 --only 1,2 --format length)" solve 283104765 --only '１，２' --format length
}

@test "a puzzle that makes no sense gets a message that names the cause" {
    refuses 'the goal has tile c, which the start lacks' solve --custom 'a b/b 0' --goal 'a b/c 0'
    refuses 'the goal has 2 of tile a, but the start has only 1' solve --custom 'a b/b 0' --goal 'a a/b 0'
    refuses 'the goal has a wall at row 1, column 1' solve --custom 'a =/b 0' --goal '= a/b 0'
    refuses 'has no blank' solve --custom 'a b/b a' --goal 'a a/b b'
    refuses 'only in a goal' solve --custom 'a ?/b 0' --goal 'a ?/b 0'
    refuses "names '9', which the goal lacks" solve 123456708 --only 1,9
    refuses "names 'top-row', which the goal lacks; it takes first-row" hint 123456708 --only top-row
    refuses "names '9'" check 123456708 r --only 9
    refuses 'tile 1 appears more than once' solve --custom '1 1/2 0'
    refuses 'tile a has no one label' solve --custom 'a b/a 0' --goal 'a b/a 0' --label rows
    refuses 'for equal tiles, give --custom' solve '1 1/2 0' --goal '2 1/1 0'
    refuses 'if = is a wall, give --custom' solve '1 = 2/0 = 3'
    refuses 'appears twice' solve '1 1/2 0' --goal '1 2/3 0'
    [[ $stderr != *--custom* ]]
    refuses 'only the algorithm auto' solve 123456708 --label rows --algorithm bfs
    refuses 'one blank' solve --custom '0 1/2 0' --metric multi
    refuses 'one blank' solve --custom '0 1/2 0' --all
    refuses 'needs the blank notation' solve --custom '0 1/2 0' --notation tile
    refuses 'a checkpoint takes no custom' solve 123456708 --only 1 --checkpoint saved
}
