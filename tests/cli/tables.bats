#!/usr/bin/env bats
load common

BOARD='0 3 2 1/8 7 6 5/4 11 10 9'
TABLE=cache/v1-4x3-blank0-0000fc0.jgt

solves() {
    gives 0 53 solve "$BOARD" --algorithm idastar --heuristic tables --format length "$@"
}

flip_bit() {
    local byte
    byte=$(od -An -tu1 -j "$2" -N 1 "$1")
    printf '%b' "\\$(printf %03o $((byte ^ 4)))" | dd of="$1" bs=1 seek="$2" conv=notrunc status=none
}

@test "tables are saved with one note, then reused in silence" {
    solves --cache deep/cache
    [[ $stderr == *'saving tables in deep/cache'* && $(wc -l <<<"$stderr") == 1 ]]
    solves --cache deep/cache
    [[ -z $stderr ]]
}

@test "the cache folder comes from the environment, and --no-cache leaves it alone" {
    JIUGONG_CACHE=a XDG_CACHE_HOME=$PWD/b HOME=c solves --no-cache
    [[ ! -e a ]]
    JIUGONG_CACHE=a XDG_CACHE_HOME=$PWD/b HOME=c solves
    [[ -d a && ! -e b ]]
    JIUGONG_CACHE='' XDG_CACHE_HOME=$PWD/b HOME=c solves
    JIUGONG_CACHE='' XDG_CACHE_HOME='' HOME=c solves
    [[ -d b/jiugong && -d c/.cache/jiugong ]]
    JIUGONG_CACHE='' XDG_CACHE_HOME=relative HOME=d solves
    [[ ! -e relative && -d d/.cache/jiugong ]]
    JIUGONG_CACHE='' XDG_CACHE_HOME='' HOME='' solves
    refuses 'together' solve --cache a --no-cache
}

@test "a damaged table is noticed and rebuilt" {
    solves --cache cache
    jiugong tables build --size 2x6 --cache other
    cp "$TABLE" sound
    for damage in "truncate -s 1000 $TABLE" "truncate -s 0 $TABLE" "truncate -s +1 $TABLE" \
        "flip_bit $TABLE 5000" "flip_bit $TABLE 13" "flip_bit $TABLE 27" "flip_bit $TABLE 33" \
        "cp other/v1-6x2-blank0-0000fc0.jgt $TABLE"; do
        $damage
        run -1 jiugong tables verify --cache cache
        solves --cache cache
        said 'rebuilding it'
        cmp sound "$TABLE"
    done
}

@test "build, list, verify and remove" {
    run -0 jiugong tables build --size 3x4 --cache cache --threads 1
    [[ $output == *'8 tiles'* ]]
    jiugong tables build --size 4x3 --cache three --threads 3
    diff -r cache three
    jiugong tables build --size 2x6 --goal snail --cache cache
    touch cache/notes.txt "$TABLE.1-2.tmp"
    run -0 jiugong tables verify --cache cache
    [[ $output == *"$TABLE: ok"* ]]
    jiugong tables remove --size 3x4 --cache cache
    run -0 jiugong tables list --cache cache
    [[ $output == *6x2* && $output != *4x3* ]]
    jiugong tables remove --cache cache
    [[ $(ls cache) == notes.txt ]]
    refuses --size tables build
    refuses '25 cells' tables build --size 6
    refuses 'one of build' tables
}

@test "multi-tile tables are built, verified and used, and keep their names and bytes" {
    run -0 jiugong tables build --size 3x4 --metric multi --cache cache
    [[ $output == *multi-tile* && $output != *' tiles'* ]]
    [[ $(cd cache && sha256sum -- * | sha256sum) == 1682222071354942* ]]
    jiugong tables verify --cache cache
    printf x | dd of="$(find cache -name '*column*' | head -n 1)" bs=1 seek=999 conv=notrunc
    run -1 jiugong tables verify --cache cache
    gives 0 32 solve '0 3 2 1/8 7 6 5/4 11 10 9' --metric multi --cache cache --format length
    said 'fails its checksum'
    refuses 'does not take --metric single' tables remove --metric single --cache cache
    refuses '12 to 16 cells' tables build --size 5 --metric multi
}

@test "build keeps to the memory limit" {
    run -0 jiugong tables build --size 4 --memory-limit 64M --cache cache
    [[ $output == *'6 tiles'* && $output != *'8 tiles'* ]]
    run -3 jiugong tables build --size 4 --memory-limit 1M --cache none
}

@test "a cache that cannot be written costs only a note" {
    touch file
    solves --cache file/cache
    said 'cannot save tables'
    run -4 jiugong tables build --size 3x4 --cache file/cache
    solves --cache /proc
    said 'cannot save tables'
}

@test "a full disk leaves no partial table" {
    trap '' XFSZ
    ulimit -f 50
    solves --cache cache
    said 'cannot save tables'
    jiugong tables verify --cache cache
    [[ ! -e $TABLE && $(ls cache) != *tmp* ]]
}

@test "builds that race or are killed leave only sound tables" {
    for delay in 0.005 0.01 0.02 0.04 0.08; do
        timeout -s KILL "$delay" jiugong tables build --size 3x4 --cache cache || true
        jiugong tables verify --cache cache
    done
    jiugong tables remove --cache cache
    jiugong tables build --size 3x4 --cache cache 3>&- &
    jiugong tables build --size 3x4 --cache cache
    wait $!
    jiugong tables verify --cache cache
    solves --cache cache
    [[ -z $stderr && $(ls cache) != *tmp* ]]
}

@test "the tables heuristic refuses a board that is too large, in its place" {
    gives 2 'invalid\n1' solve --algorithm astar --heuristic tables --format length \
        "$(seq -s ' ' 0 35)" 123456708
    said '25 cells'
}
