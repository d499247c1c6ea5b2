#!/usr/bin/env bats
load common

JUDGES=(lanqiao luogu-p1379 acwing845 aizu leetcode773 poj1077 hdu1043 acwing179 uva652 hdu3567 uva10181)

@test "each judge's own form of answer" {
    gives 0 4 judge luogu-p1379 <<<283104765
    gives 0 -1 judge leetcode773 <<<'[[1,2,3],[5,4,0]]'
    gives 0 'r\nunsolvable\n\nd' judge hdu1043 <<<$'1 2 3 4 5 6 7 x 8\n2 1 3 4 5 6 7 8 x\n1 2 3 4 5 6 7 8 x\n1 2 3 4 5 x 7 8 6'
    gives 0 'r\n\nunsolvable' judge uva652 <<<$'2\n\n1 2 3 4 5 6 7 x 8\n\n2 1 3 4 5 6 7 8 x'
    gives 0 'Case 1: 0\n\nCase 2: 1\nl' judge hdu3567 <<<$'2\n12345678X\n12345678X\n12345678X\n1234567X8'
    gives 0 'R\nThis puzzle is not solvable.' judge uva10181 <<<"2
$(echo {1..14} 0 15 2 1 {3..15} 0 | xargs -n 4)"
    refuses 'the judges are: lanqiao' judge poj1007
    refuses 'needs --generate or --against' judge aizu --seed 1
}

@test "every published sample" {
    need_data
    local file name
    for file in "$JIUGONG_TEST_DATA"/judges/*.in; do
        for name in "${JUDGES[@]}"; do
            [[ ${file##*/} == *"$name"* ]] || continue
            echo "$name $file"
            jiugong judge "$name" <"$file" >answer
            if [[ $name != hdu3567 ]] && grep -qE '^([udlr]+|[UDLR]+) ?$' answer; then
                # Another shortest path may be right too.
                diff <(tr udlrUDLR x <answer | xargs) <(tr udlrUDLR x <"${file%.in}.out" | xargs)
                [[ $name == uva10181 ]] || jiugong check "$file" answer
            else
                cmp answer "${file%.in}.out"
            fi
        done
    done
}

@test "generated inputs repeat, keep each judge's promises, and cover the hard cases" {
    for name in "${JUDGES[@]}"; do
        cmp <(jiugong judge "$name" --generate --seed 83) <(jiugong judge "$name" --generate --seed 83)
        jiugong judge "$name" --against "jiugong judge $name" --seed 60 --count 12 --time-limit 60
    done
    lengths() {
        for seed in {0..31}; do jiugong judge "$@" --generate --seed "$seed"; done >inputs
        jiugong judge "$1" <inputs | sort -nu | xargs
    }
    [[ $(lengths lanqiao) == '-1 0 1 '*' 31' ]]
    grep -q 7635.8241 inputs
    [[ $(lengths luogu-p1379) == '0 1 '*' 30' ]]
    [[ $(lengths aizu --size 4) == '0 1 '*' 45' ]]
}

# Builds the contest example with one mistake in it.
spoil() {
    sed "$1" "$ROOT/examples/lanqiao.c" >wrong.c
    run -1 cmp -s wrong.c "$ROOT/examples/lanqiao.c"
    cc -O2 wrong.c -o wrong
}

@test "--against passes the contest example, and catches wrong answers with a small case" {
    gives 0 'Passed all 192 inputs.' judge lanqiao --against "$BUILD_DIR/tests/lanqiao" --time-limit 30
    spoil 's/return -1;/return 0;/'
    run -1 jiugong judge lanqiao --against ./wrong --count 32 --time-limit 30
    [[ $output == *'answer is wrong'*$'Expected:\n-1\nActual:\n0' ]]
    spoil 's/if (cell != blank)/if (1)/; s/if (estimate == 0)/if (!strcmp(board, goal))/; s/moves += 2/moves++/'
    run -1 jiugong judge lanqiao --against ./wrong --count 32 --time-limit 30
    [[ $output == *$'Expected:\n1\nActual:'* ]]
}

@test "--against replays paths" {
    run -0 jiugong judge poj1077 --count 32 --time-limit 30 --against 'jiugong solve --format moves --order rlud; true'
    run -1 jiugong judge poj1077 --count 32 --time-limit 30 --against 'jiugong judge poj1077 | sed "/^uns/!y/udlr/durl/"'
    [[ $output == *'the path does not end on the goal'* ]]
    run -1 jiugong judge poj1077 --count 32 --time-limit 30 --against 'jiugong judge poj1077 | sed "/^[udlr]\+$/s/$/ud/"'
    [[ $output == *'not a shortest'* ]]
    run -1 jiugong judge hdu3567 --count 64 --time-limit 30 --against \
        'jiugong solve --pairs --order urld --format json | jq -r "\"Case 1: \(.length)\n\(.moves)\""'
}

@test "--against catches hangs, crashes and floods" {
    run -1 jiugong judge lanqiao --count 1 --against 'sleep 100 | cat' --time-limit 0.1
    [[ $output == *'took more than 0.1 s'* ]]
    run -1 jiugong judge lanqiao --count 1 --against 'kill -SEGV $$' --time-limit 30
    [[ $output == *'crashed: Segmentation fault'* ]]
    run -1 jiugong judge lanqiao --count 1 --against yes --time-limit 30
    [[ $output == *'far too much'* ]]
    refuses 'could not run' judge lanqiao --count 1 --against ./missing --time-limit 30
}
