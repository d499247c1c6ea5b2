#!/usr/bin/env bats
# Public boards with known answers.
load common

answers() {
    tail -n +2 "$JIUGONG_TEST_DATA/benchmarks/$1.answers.tsv" | cut -f 2
}

@test "Korf's 100, in both of their saved forms" {
    need_data
    cd "$JIUGONG_TEST_DATA"
    gives 0 "$(answers korf100)\n$(answers korf100)\n$(answers korf100 | head -n 10)" solve \
        --goal first --format length benchmarks/korf100.txt saved/korf100-numbered-crlf.txt \
        saved/korf-first10.csv
}

@test "boards that need 80 moves" {
    need_data
    local count=2
    [[ -z ${JIUGONG_TEST_SLOW:-} ]] || count=17
    gives 0 "$(answers hardest17 | head -n $count)" solve --format length \
        < <(head -n $count "$JIUGONG_TEST_DATA/benchmarks/hardest17.txt")
}

@test "Princeton's files have the length in their name" {
    need_data
    local files=("$JIUGONG_TEST_DATA"/princeton/*.txt)
    [[ -z $SANITIZED ]] || local patience=--optimal
    gives 1 "$(printf '%s\n' "${files[@]}" | sed -E 's/.*unsolvable.*/-1/; s/.*[e-]0?([0-9]+)\.txt/\1/')" \
        solve --format length ${patience:+"$patience"} "${files[@]}"
}

@test "the judges' 4x4 samples" {
    need_data
    cd "$JIUGONG_TEST_DATA/judges"
    gives 1 '52\n8\n9\n-1' solve --format length rosetta.in aizu-13C.in uva10181.in
}

@test "School 42's files have the verdict or the length in their name" {
    need_data
    cd "$JIUGONG_TEST_DATA/42"
    [[ $(field .status solve --goal snail --time-limit 0.05 solvable-* | grep -cE '^(optimal|solved)$') == 5 ]]
    gives 1 '-1\n-1\n-1\n-1\n-1\n15\n20' solve --goal snail --format length unsolvable-* comments-15.txt spaces-20.txt
    for file in malformed-*; do
        refuses "$file:" solve --goal snail "$file"
    done
}
