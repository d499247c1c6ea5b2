#!/usr/bin/env bats
# Public boards with known answers.
# file labels: long
load common

answers() {
    tail -n +2 "$JIUGONG_TEST_DATA/benchmarks/$1.answers.tsv" | cut -f 2
}

# labels: vectors
@test "Korf's 100, in both of their saved forms" {
    need_data
    cd "$JIUGONG_TEST_DATA"
    gives 0 "$(answers korf100)\n$(answers korf100)\n$(answers korf100 | head -n 10)" solve \
        --goal first --format length benchmarks/korf100.txt saved/korf100-numbered-crlf.txt \
        saved/korf-first10.csv
}

# labels: vectors grows
@test "boards that need 80 moves" {
    need_data
    local count=2
    [[ -z ${JIUGONG_TEST_SLOW:-} ]] || count=17
    gives 0 "$(answers hardest17 | head -n $count)" solve --format length \
        < <(head -n $count "$JIUGONG_TEST_DATA/benchmarks/hardest17.txt")
}

# labels: vectors
@test "Princeton's files have the length in their name" {
    need_data
    local files=("$JIUGONG_TEST_DATA"/princeton/*.txt)
    [[ -z $SANITIZED ]] || local patience=--optimal
    gives 1 "$(printf '%s\n' "${files[@]}" | sed -E 's/.*unsolvable.*/-1/; s/.*[e-]0?([0-9]+)\.txt/\1/')" \
        solve --format length ${patience:+"$patience"} "${files[@]}"
}

# labels: vectors
@test "the judges' 4x4 samples" {
    need_data
    cd "$JIUGONG_TEST_DATA/judges"
    gives 1 '52\n8\n9\n-1' solve --format length rosetta.in aizu-13C.in uva10181.in
}

# labels: vectors
@test "School 42's files have the verdict or the length in their name" {
    need_data
    cd "$JIUGONG_TEST_DATA/42"
    [[ $(field .status solve --goal snail --time-limit 0.05 solvable-* | grep -cE '^(optimal|solved)$') == 5 ]]
    gives 1 '-1\n-1\n-1\n-1\n-1\n15\n20' solve --goal snail --format length unsolvable-* comments-15.txt spaces-20.txt
    for file in malformed-*; do
        refuses "$file:" solve --goal snail "$file"
    done
}

# labels: grows
@test "multi-tile lengths on 4x4 are slidy's" {
    need_data
    local count=10 limit=100M
    [[ -z ${JIUGONG_TEST_SLOW:-} ]] || count=100 limit=1G
    gives 0 "$(answers multi-4x4 | head -n $count)" solve --metric multi --optimal --memory-limit $limit \
        --format length < <(head -n $count "$JIUGONG_TEST_DATA/benchmarks/multi-4x4.txt")
}

# labels: vectors
@test "Korf's 100 on the strongest tables, which take 3 GiB only in a slow test" {
    need_data
    local limit=64M tables=small
    [[ -z ${JIUGONG_TEST_SLOW:-} ]] || limit=6G tables=strongest
    run -0 jiugong tables build --size 4 --goal first --memory-limit $limit --cache cache
    [[ $limit == 64M || $output == *'9 tiles'* ]]
    jiugong solve "$JIUGONG_TEST_DATA/benchmarks/korf100.txt" --goal first --tables $tables \
        --memory-limit $limit --cache cache --format json >last
    [[ $(jq .length last) == "$(answers korf100)" ]]
    [[ $limit == 64M ]] || jq -se 'map(.nodes) | add < 800000' last
}
