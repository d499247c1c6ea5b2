#!/usr/bin/env bats
load common

B='4 7 3 2/9 14 13 8/11 12 6 15/10 1 0 5'

# limited FLAG VALUE ARGUMENTS...: jiugong under ulimit.
limited() {
    (ulimit "$1" "$2" && exec jiugong "${@:3}")
}

@test "fewer threads are used where the address space has no room for them" {
    jiugong scramble --size 4 --count 40 --seed 1 >boards
    jiugong solve boards --format length --no-cache >expected
    # A sanitizer itself maps terabytes.
    local kib=1048576
    [[ -z ${SANITIZED:-} ]] || kib=unlimited
    for threads in 16 200; do
        limited -v $kib solve boards --format length --no-cache --threads $threads >out
        cmp out expected
    done
    limited -v $kib solve "$(jiugong scramble --size 7 --seed 1)" --threads 64 --time-limit 0.2
}

@test "a limit on file size costs a table or a checkpoint, but not the answer" {
    mkdir cache saves
    run -0 --separate-stderr limited -f 100 solve "$B" --format length --algorithm idastar --heuristic tables --cache cache
    [[ $output == 53 ]]
    said 'File too large'
    run -0 jiugong tables verify --cache cache
    [[ $(grep -c ': ok$' <<<"$output") == $(find cache -type f | wc -l) ]]

    jiugong scramble --size 3 --count 2000 --seed 1 >boards
    run -4 --separate-stderr bash -o pipefail -c '(ulimit -f 8; exec jiugong solve boards --format length --checkpoint saves/c) | cat'
    said 'cannot write the checkpoint saves/c: File too large'
    [[ $output == "$(jiugong solve boards --format length)" && $(ls saves) == c ]]
    gives 0 "$output" solve boards --format length --checkpoint saves/c

    run -4 --separate-stderr bash -c 'ulimit -f 8; exec jiugong solve boards >out'
    said 'cannot write to standard output: File too large'
}

@test "moves take no memory for their repeat counts, and their text counts toward the limit" {
    yes U255D255 | head -n 300000 | tr -d '\n' >moves
    [[ $(field .illegal_at check 123456780 moves --memory-limit 16M) == 3 ]]
    gives 3 '' check 123456780 moves --memory-limit 1M
    said 'larger than the memory limit'
}

@test "no name steers the terminal" {
    local name=$'a\e[2Jb\xc2\x9b1mc\x9bd\x7f九\xd8\x9b'
    echo 123456708 >"$name"
    mkdir "cache$name"
    {
        for format in text json csv; do
            jiugong solve "$name" --format $format
            jiugong check "$name" r --format $format
            jiugong hint "$name" "no$name" --format $format || true
        done
        jiugong solve 123456708 --checkpoint "$name" || true
        for action in 'build --size 3' list verify remove; do
            # shellcheck disable=SC2086 # several arguments
            jiugong tables $action --cache "cache$name"
        done
        jiugong judge lanqiao --against "printf %s '$name'" || true
    } >out 2>&1
    run -1 env LC_ALL=C grep -P '\x1b|\x7f|(?<!\xd8)\x9b' out
    [[ $(grep -c $'a?\\[2Jb?1mc?d?九\xd8\x9b' out) -gt 15 ]]
    [[ $(field .source solve "$name") == "${name/c$'\x9b'/c$'\xef\xbf\xbd'}" ]]
}
