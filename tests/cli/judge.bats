#!/usr/bin/env bats
load common

JUDGES=(lanqiao luogu-p1379 acwing845 aizu leetcode773 poj1077 hdu1043 acwing179 uva652 hdu3567 uva10181 lanqiao-cards)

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

@test "lanqiao-cards takes its two lines as they are really typed" {
    gives 0 17 judge lanqiao-cards <<<$'* A\n**B'
    gives 0 12 judge lanqiao-cards <<<$'\xef\xbb\xbfA B\r\n***  \r\n'
    gives 0 '7\n7\n10' judge lanqiao-cards <<<$'A* \n*B*\n\nA*\n*B*\n A*\n*B*'
    refuses 'one A, one B and three *, not 1, 1 and 2' judge lanqiao-cards <<<$'AB\n**'
    refuses 'an indent or a tab counts too' judge lanqiao-cards <<<$'  * A\n  **B'
    refuses "line 1: '* * A' is not three characters" judge lanqiao-cards <<<$'* * A\n* B'
    refuses 'second row of cards is missing' judge lanqiao-cards <<<'A B'
    jiugong judge lanqiao-cards --generate --count 3 --out made
    [[ $(cat made/1.out made/3.out | xargs) == '6 18' ]]
    run -0 jiugong judge lanqiao-cards --check made/3.in made/3.out
    run -1 jiugong judge lanqiao-cards --check made/3.in made/1.out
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

# Builds the contest example with mistakes in it.
spoil() {
    sed "$1" "$ROOT/examples/lanqiao.c" >wrong.c
    run -1 cmp -s wrong.c "$ROOT/examples/lanqiao.c"
    cc -O2 wrong.c -o wrong
}

@test "the contest examples compile cleanly as C and as C++, and pass" {
    for example in "$ROOT"/examples/lanqiao*.c; do
        cc -std=c99 -O2 -Wall -Wextra -Wconversion -pedantic -Werror "$example" -o as_c
        c++ -x c++ -std=c++98 -O2 -Wall -Wextra -Wconversion -pedantic -Werror "$example" -o as_cpp
        gives 0 'Passed all 32 inputs.' judge lanqiao --against ./as_c --count 32 --time-limit 30
        gives 0 'Passed all 8 inputs.' judge lanqiao --against ./as_cpp --count 8 --time-limit 30
    done
}

@test "--against shows the smallest failure of each kind" {
    spoil 's/return -1;/return 0;/; s/if (cell != blank)/if (1)/; s/if (estimate == 0)/if (!strcmp(board, goal))/; s/moves += 2/moves++/'
    run -1 --separate-stderr jiugong judge lanqiao --against ./wrong --count 32 --time-limit 30
    [[ $output == *$'answer is wrong.\nInput:'*$'Expected:\n1\nActual:'*'no solution'*$'Expected:\n-1\nActual:\n0' ]]
    [[ $(grep -c ^Failed <<<"$output") == 2 ]]
    said 'of the 32 inputs tried'
}

@test "--against keeps each judge's rules for paths and lines" {
    local longer='s/^[udlr]*$/&lr/; s/^[UDLR]\+$/&LR/' name
    for name in poj1077 hdu1043 acwing179 uva10181; do
        run jiugong judge $name --count 8 --time-limit 30 --against "jiugong judge $name | sed '/^$/!{$longer}'"
        [[ $name != acwing179 && $status == 0 || $name == acwing179 && $output == *'not a shortest'* ]]
    done
    run -0 jiugong judge uva652 --seed 64 --count 8 --time-limit 30 --against "jiugong judge uva652 | sed '/^$/!{$longer}'"
    run -1 jiugong judge poj1077 --count 4 --time-limit 30 --optimal --against "jiugong judge poj1077 | sed '$longer'"
    [[ $output == *'not a shortest'* ]]
    run -1 jiugong judge hdu3567 --count 4 --time-limit 30 --against 'jiugong judge hdu3567 | tr "\n" " "'
    [[ $output == *'goes on after the number'* ]]
    run -1 jiugong judge hdu1043 --seed 64 --count 4 --time-limit 30 --against 'jiugong judge hdu1043 | sed G'
    [[ $output == *'in case '*'empty line'* ]]
}

@test "--against limits CPU time, and lets a program wait" {
    run -0 --separate-stderr jiugong judge hdu1043 --count 1 --against 'sleep 1.2; echo'
    said "5 s of CPU time (the judge's) and 32 MB (the judge's)"
    run -1 --separate-stderr jiugong judge aizu --against 'while :; do :; done' --time-limit 0.1
    [[ $output == *'took more than 0.1 s '* ]]
    said '256 MB (assumed)'
    said 'failed 1 of the 1 input tried; after'
}

@test "--against catches hangs, crashes and floods" {
    run -1 jiugong judge lanqiao --count 1 --against 'sleep 100 | cat' --time-limit 0.01
    [[ $output == *'took more than 2.03 s by the clock'* ]]
    run -1 jiugong judge lanqiao --count 1 --against 'kill -SEGV $$' --time-limit 30
    [[ $output == *'crashed: Segmentation fault'* ]]
    run -1 jiugong judge lanqiao --count 5 --against 'echo oops >&2; exit 9' --time-limit 30
    [[ $output == *'status 9'*'failed 5 of'* && $(grep -c oops <<<"$output") == 1 ]]
    run -1 jiugong judge lanqiao --count 1 --against yes --time-limit 30
    [[ $output == *'far too much'* ]]
    refuses 'could not run' judge lanqiao --count 1 --against ./missing --time-limit 30
}

@test "--against measures the program's memory, and not its own" {
    local hog='dd if=/dev/zero of=/dev/null bs=100M count=1 2>/dev/null; echo'
    run -1 jiugong judge poj1077 --count 1 --time-limit 30 --against "$hog"
    [[ $output == *'it used 1'??.?' MB of memory, and the limit is 64 MB'* ]]
    run -0 jiugong judge poj1077 --count 1 --time-limit 30 --memory-limit 128M --against "$hog"
    # Making these inputs takes more than that.
    run -1 jiugong judge uva10181 --count 20 --time-limit 30 --memory-limit 16M --against echo
    [[ $output != *'it used'* ]]
}

@test "the program ends when --against is killed" {
    for signal in TERM HUP KILL; do
        # shellcheck disable=SC2016 # the program's shell expands it
        jiugong judge lanqiao --time-limit 60 --against 'echo $$ >pid; exec sleep 100' 3>&- &
        eventually test -s pid
        kill -$signal $!
        eventually has_ended "$(<pid)"
        rm pid
    done
}

# labels: grows
@test "a generated set goes from the edge cases to the largest input, and passes the checker" {
    for name in "${JUDGES[@]}"; do
        [[ $name != uva10181 || -n ${JIUGONG_TEST_SLOW:-} ]] || continue # its largest takes seconds
        gives 0 '' judge "$name" --generate --count 5 --seed 1 --out "sets/$name"
        for stem in "sets/$name"/{1..5}; do
            jiugong judge "$name" <"$stem.in" >mine
            jiugong judge "$name" --check "$stem.in" mine "$stem.out" --optimal
        done
    done
    [[ $(cat sets/acwing845/{1,2,3,5}.out | xargs) == '0 1 -1 31' ]]
    [[ $(head -qn 1 sets/hdu3567/{1,5}.in sets/uva652/5.in | xargs) == '1 200 1000' ]]
    [[ $(wc -l <sets/hdu1043/5.in) == 1000 ]]
    jiugong judge aizu --generate --count 20 --seed 1 --out sets/distinct
    [[ $(md5sum sets/distinct/*.in | cut -c-32 | sort -u | wc -l) == 20 ]]
    { echo 201; tail -n +2 sets/hdu3567/5.in; tail -n 2 sets/hdu3567/1.in; } >long.in
    gives 3 '' judge hdu3567 --check long.in mine
    said 'at most 200'
    refuses '1.in exists already' judge aizu --generate --out sets/aizu
    refuses 'needs --generate' judge aizu --out sets/other
}

@test "--check has testlib's arguments, statuses and words" {
    printf '1 2 3 4 x 6 7 5 8\n' >in
    echo dr >right
    echo drlr >longer
    echo rd >wrong
    echo 2 >garbled
    printf '\xff\xfed\0r\0' >wide
    checks() {
        gives "$1" '' judge poj1077 --check "${@:3}"
        said "$2"
    }
    checks 0 'ok 1 case' in longer
    checks 0 ok in - right <longer
    checks 1 "wrong answer case 1: the path does not end on the goal (expected 'dr', found 'rd')" in wrong right
    checks 1 'not a shortest' in longer --optimal
    checks 2 'wrong output format' in garbled
    checks 2 UTF-16 in wide
    checks 2 'cannot open the output' in missing
    checks 3 'the input garbled: line 1' garbled right
    checks 3 'FAIL the ANSWER file' in right wrong
    checks 3 'cannot open the answer' in right missing
    checks 3 'INPUT OUTPUT [ANSWER' in
    checks 3 'cannot read' in .
    checks 3 'unknown option' in right --optimum
    gives 3 '' judge poj1007 --check in right
}
