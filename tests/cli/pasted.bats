#!/usr/bin/env bats
# Boards inside other text, through the command.

load common

in_samples() {
    cd "$BATS_TEST_DIRNAME/pasted" || return
}

@test "every pasted file gives its recorded answer" {
    in_samples
    local checked=0 file options wanted
    while IFS='|' read -r file options wanted; do
        # shellcheck disable=SC2086
        run --separate-stderr jiugong solve "$file" $options --format length
        echo "$file: $output"
        [[ ${lines[*]} == "${wanted/refused/invalid}" ]]
        case $wanted in
        *invalid* | refused) [[ $status == 2 ]] ;;
        -1) [[ $status == 1 ]] ;;
        *) [[ $status == 0 ]] ;;
        esac
        checked=$((checked + 1))
    done < <(tail -n +2 answers.tsv | tr '\t' '|')
    [[ $checked == 32 ]]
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

@test "messages suggest --skip-lines, and each kind of note comes once" {
    in_samples
    run -2 jiugong solve option-lines.txt
    [[ $output == *--skip-lines* ]]
    run -0 jiugong solve header-is-a-board.csv --format length
    [[ $output == *'--skip-lines 1'* ]]
    run -0 jiugong solve --format length <<<$'11 123406758\n12 123406758'
    [[ $(grep -c 'as an index' <<<"$output") == 1 ]]
}
