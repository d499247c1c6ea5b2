#!/usr/bin/env bats
# The textbook searches' options and formats, compare, and exercise sets.
load common

ALGORITHMS=(bfs bfs-set bibfs astar idastar dfs iddfs ucs greedy)

@test "the conventions are options, and the counts are fields" {
    [[ $(field '[.status, .length, .expanded, .max_depth, .estimate]' solve 618402735 --goal first --algorithm dfs) == '["solved",46142,51015,46142,null]' ]]
    [[ $(field '[.expanded, .peak_frontier]' solve 125340678 --goal first --algorithm bfs --goal-test late) == '[10,12]' ]]
    [[ $(field .moves solve 03/21 --algorithm bfs --expand-order RLDU) == rdlurd ]]
    [[ $(field .estimate solve 213456780 523416780 --algorithm astar --heuristic euclidean | xargs) == '2 2.828427' ]]
    [[ $(field .estimate solve 647850321 --algorithm idastar --heuristic tables) == $(field .estimate solve 647850321 --algorithm astar --heuristic tables) ]]
    run -0 jiugong solve 647850321 --algorithm astar --weight 5 --format length
    [[ $output == '<='* ]]
}

@test "an option that a search cannot heed is refused" {
    refuses 'needs --algorithm astar or idastar' solve 123456708 --algorithm greedy --weight 2
    refuses 'from 1 to' solve 123456708 --algorithm astar --weight 0.5
    refuses 'gives up' solve 123456708 --algorithm astar --weight 2 --optimal
    refuses '--all needs --algorithm' solve 123456708 --algorithm dfs --all
    refuses '--optimal needs --algorithm' solve 123456708 --algorithm greedy --optimal
    refuses '--goal-test needs' solve 123456708 --algorithm bibfs --goal-test late
    refuses 'once each' solve 123456708 --algorithm bfs --expand-order uudd
    refuses '--format dot needs --algorithm bfs,' solve 123456708 --format dot
    refuses 'needs --format trace or dot' solve 123456708 --algorithm bfs --trace-limit 5
    refuses "can't take --checkpoint" solve 123456708 --algorithm bfs --format trace --checkpoint c
    refuses 'with hint, --format takes' hint 123456708 --format trace
}

@test "a trace has a row per expansion, up to its limit" {
    gives 0 'step  board              g  h  f  open  closed
   1  1 2 3/4 0 6/7 5 8  0  2  2     4       1
   2  1 2 3/4 5 6/7 0 8  1  1  2     5       2
# 2 moves, shortest; 2 boards expanded' solve 123406758 --algorithm astar --format trace
    for algorithm in "${ALGORITHMS[@]}"; do
        run -0 jiugong solve 724506831 --algorithm "$algorithm" --format trace --trace-limit 7
        [[ ${#lines[@]} == 9 && ${lines[8]} == *"$(field .expanded solve 724506831 --algorithm "$algorithm") boards expanded, 7 shown" ]]
    done
    [[ $(jiugong solve 724506831 --algorithm bfs --format trace | grep -c /) == 100 ]]
}

@test "Graphviz draws every search without a warning, with the whole solution marked" {
    for algorithm in "${ALGORITHMS[@]}"; do
        jiugong solve 412/503 413/205 123/450 213/450 nonsense --algorithm "$algorithm" --format dot \
            --trace-limit 3 --notation numbers >cut.dot || true
        jiugong solve 412/503 --algorithm "$algorithm" --format dot --trace-limit 400 >whole.dot
        run -0 --separate-stderr dot -Tplain cut.dot
        [[ -z $stderr && $(grep -c '^graph' <<<"$output") == 4 ]]
        run -0 --separate-stderr dot -Tsvg whole.dot
        [[ -z $stderr && $output == *goal* ]]
        [[ $(sed -n 's/.*penwidth.*label=" \(.\)".*/\1/p' whole.dot | sort | xargs) == $(field .moves solve 412/503 --algorithm "$algorithm" | grep -o . | sort | xargs) ]]
    done
    local search=(solve 135426780 --algorithm idastar --heuristic manhattan)
    [[ $(jiugong "${search[@]}" --format dot | grep -c -e '->') == $(field .nodes "${search[@]}") ]]
}

@test "compare gives the means of what solve gives" {
    jiugong scramble --size 2x4 --count 5 --seed 1 >boards
    jiugong solve boards --algorithm astar --heuristic hamming --weight 2 --format json |
        jq -sc '[map(.length), map(.expanded), map(.nodes), map(.peak_frontier)] | map(add / 5)' >means
    jiugong compare boards --algorithms auto,astar:hamming:2 --format json >rows
    jq -c 'select(.algorithm == "astar:hamming:2") | [.length, .expanded, .generated, .peak_frontier]' rows | cmp - means
    [[ $(jq -c '[.boards, .solved, .expanded == null]' rows | xargs) == '[5,5,true] [5,5,false]' ]]
    # 6 = 2 + 2^2
    run -0 jiugong compare 123406758 --algorithms greedy --heuristic manhattan --format csv
    [[ $output == $'algorithm,boards,solved,length,expanded,generated,peak_frontier,branching_factor,seconds\ngreedy:manhattan,1,1,2.0'*,6.000000,5.000000,2.000000,* ]]
}

@test "compare says what it left out, and shows progress on a terminal" {
    run -3 --separate-stderr jiugong compare 287B504FD9E31A6C 213456780 123456708 --algorithms 'bfs, idastar' --memory-limit 2M
    [[ ${lines[1]} == bfs*' 1/2 '* && ${lines[2]} == idastar:linear-conflict*' 2/2 '*' 21.5 '* ]]
    said 'left out 1 board that'
    said 'bfs reached a limit on 1 board'
    refuses "greedy, not 'a*'" compare 123456708 --algorithms 'a*'
    refuses 'bfs takes no heuristic' compare 123456708 --algorithms bfs:manhattan
    refuses 'weight takes a number from 1' compare 123456708 --algorithms astar:none:0
    TERM=xterm script -qec 'jiugong compare 123456708' screen </dev/null
    grep -q 'board 1' screen
}

@test "an exercise set has distinct boards, with their answers" {
    [[ $(jiugong scramble --size 3 --distance 10 --count 50 --seed 1 | sort -u | wc -l) == 50 ]]
    run -0 --separate-stderr jiugong scramble --size 3 --distance 31 --count 3
    [[ ${#lines[@]} == 3 ]]
    said 'only 2 such boards exist'
    jiugong scramble --size 3 --goal snail --distance 10-12 --count 40 --seed 2 --format csv >set.csv
    jiugong scramble --size 3 --goal snail --distance 10-12 --count 40 --seed 2 --format csv | cmp - set.csv
    diff <(jiugong solve set.csv --format length) <(tail -n +2 set.csv | cut -d, -f6)
    [[ $(tail -n +2 set.csv | cut -d, -f6 | sort -u | xargs) == '10 11 12' ]]
    jiugong scramble --size 2x5 --format json --notation numbers >one.json
    jiugong check one.json "$(jq -r .moves one.json)" --notation numbers
    [[ $(field '[.status, .length]' scramble --size 3 --unsolvable) == '["unsolvable",null]' ]]
    refuses 'from low to high' scramble --size 3 --distance 20-10
    refuses 'from low to high' scramble --size 3 --distance 20-
}
