#!/usr/bin/env bats
# Boards inside other text, through the command.

load common

in_samples() {
    cd "$BATS_TEST_DIRNAME/pasted" || return
}

# check_answers FOLDER COUNT: its answers.tsv has COUNT rows, and each file gives an answer of its row.
check_answers() {
    cd "$BATS_TEST_DIRNAME/$1" || return
    local right=0 file options wanted code
    while IFS='|' read -r file options wanted; do
        # shellcheck disable=SC2086
        run --separate-stderr jiugong solve "$file" $options --format length
        case ${lines[*]} in
        *invalid*) code=2 ;;
        -1) code=1 ;;
        *) code=0 ;;
        esac
        if [[ " or ${wanted/refused/invalid} or " == *" or ${lines[*]} or "* && $status == "$code" ]]; then
            right=$((right + 1))
        else
            echo "$file: '${lines[*]}' with status $status, not '$wanted'"
        fi
    done < <(tail -n +2 answers.tsv | tr '\t' '|')
    [[ $right == "$2" ]]
}

@test "every pasted file gives its recorded answer" {
    check_answers pasted 32
}

@test "so does every file that is easy to misread" {
    check_answers misread 30
}

@test "json and csv output read back as the same pairs" {
    local pairs=$BATS_TEST_TMPDIR/pairs
    for size in 2x2 2x3 3x2 3x3 2x8 4x4 3x7 9x9 16x2 40x40; do
        for goal in last first snail "$(jiugong scramble --size $size --seed 2)"; do
            jiugong scramble --size $size --goal "$goal" --count 2 --seed 1 |
                jiugong solve --goal "$goal" --time-limit 0.001 --format csv >"$pairs.csv" || [[ $? == 3 ]]
            jiugong solve "$pairs.csv" --time-limit 0.001 --format json >"$pairs.json" || [[ $? == 3 ]]
            jiugong solve "$pairs.json" --time-limit 0.001 --format csv >"$pairs.again" || [[ $? == 3 ]]
            [[ $(wc -l <"$pairs.again") == 3 ]]
            diff <(cut -d, -f4-7 "$pairs.csv") <(cut -d, -f4-7 "$pairs.again")
        done
    done
}

@test "--blank renames the tiles in goals, moves and output" {
    run jiugong solve '8 0 2/3 1 5/6 4 7' --blank 8 --goal '0 8 2/3 1 5/6 4 7' --notation numbers --format csv
    [[ ${lines[1]} == *',8 0 2/3 1 5/6 4 7,0 8 2/3 1 5/6 4 7,optimal,1,1,0,'* ]]
    run jiugong solve '0 1 2/3 4 5/6 8 7' --blank 8 --format json
    [[ $output == *'"goal":[0,1,2,3,4,5,6,7,8]'* ]]
    run -0 jiugong check '8 0 2/3 1 5/6 4 7' 0 --blank 8 --goal '0 8 2/3 1 5/6 4 7' --notation numbers
}

@test "named goals meet --goal and --pairs" {
    in_samples
    run -2 jiugong solve named-flat.txt --goal last --format json
    [[ $output == *'"error_id":"goals-differ"'* ]]
    run -0 jiugong solve named-flat.txt --goal 218034765 --format length
    [[ $output == 25 ]]
    run -0 jiugong solve 170356284 --goal 'goal = [2,1,8,0,3,4,7,6,5]' --format length
    [[ $output == 25 ]]
    run -2 jiugong solve label-goal-only.txt
    [[ $output == *'label-goal-only.txt:5: this is a goal'*'give --pairs'* ]]
    run -0 jiugong solve 123406758 123456780
    [[ $output == *'give --pairs'* ]]
}

@test "a board that could mean two things is refused with the option that settles it" {
    local two='{"start":"123406758","other":"123456708"}' hinted=$'123406758\n# now the goal we want\n123456708'
    refuses 'give --pairs' solve "$two"
    gives 0 2 solve "$two" --goal last --format length
    refuses 'give --pairs' solve <<<"$hinted"
    gives 0 1 solve --pairs --format length <<<"$hinted"
    refuses 'as --goal' solve <<<$'goal: 123456708\nstart: 123406758\nstart: 123046758'
    refuses 'give --size' solve '{"c":2,"start":"123456789ABCDE0F"}'
    gives 0 1 solve '{"c":2,"start":"123456789ABCDE0F"}' --size 4 --format length
    refuses 'give --blank' solve '{"empty":4,"start":"123506748"}'
    gives 0 17 solve '{"empty":4,"start":"123506748"}' --blank 4 --format length
}

@test "messages suggest --skip-lines, and each kind of note comes once" {
    in_samples
    run -2 jiugong solve option-lines.txt
    [[ $output == *--skip-lines* ]]
    run -0 jiugong solve header-is-a-board.csv --format length
    [[ $output == *'--skip-lines 1'* ]]
    run -0 jiugong solve --format length <<<$'11 123406758\n12 123406758'
    [[ $(grep -c 'as an index' <<<"$output") == 1 ]]
}
