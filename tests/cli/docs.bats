#!/usr/bin/env bats
# The docs' commands and the examples do what they say.
# file labels: long
load common

# Times differ from run to run.
without_times() {
    sed -E 's/ +[0-9.]+ (µs|ms|s)(\.?)$/ TIME\2/'
}

# run_page PAGE COUNT: the page has at least COUNT commands, and each prints what it shows.
run_page() {
    cp -r "$ROOT/examples" .
    local line command='' expected='' count=0
    while IFS= read -r line; do
        if [[ -n $command && ($line == '$ '* || $line == '```') ]]; then
            echo "$command"
            diff <(printf '%s' "$expected" | without_times) <(bash -c "$command" 2>/dev/null </dev/null | without_times)
            command='' expected='' count=$((count + 1))
        fi
        if [[ $line == '$ '* ]]; then
            command=${line#'$ '}
        elif [[ -n $command ]]; then
            expected+=$line$'\n'
        fi
    done <"$ROOT/$1"
    ((count >= $2))
}

@test "every recipe prints what its page shows" {
    run_page docs/recipes.md 12
}

@test "so do the pages on searches, judges and custom puzzles" {
    run_page docs/searches.md 3
    run_page docs/judges.md 4
    run_page README.zh.md 1
    run_page docs/custom.md 5
}

@test "so does the tutorial, whose pictures are the program's own" {
    run_page docs/tutorial.md 12
    for picture in "$ROOT"/docs/pictures/*.svg; do
        # Versions of Graphviz differ in layout and order, but not in the words.
        diff <(grep -o '[^>]*</text>' "$picture" | sort) <(grep -o '[^>]*</text>' "${picture##*/}" | sort)
    done
}

# shellcheck disable=SC2016 # the backticks are Markdown's
@test "the Chinese pages have the English pages' commands" {
    diff <(sed -n '/^```/,/^```/p' "$ROOT/docs/tutorial.md") <(sed -n '/^```/,/^```/p' "$ROOT/docs/tutorial.zh.md")
    commands() { sed -n '/^```sh/,/^```/s/ *#.*//p' "$ROOT/$1"; }
    [[ -n $(commands README.md) ]]
    diff <(commands README.md) <(commands README.zh.md)
}

@test "the generated parts of the manual, the man page and the package are current" {
    for file in docs/manual.md docs/searches.md packaging/jiugong.1 web/src/library.ts; do
        echo "if $file differs, run 'make docs'"
        grep -q 'BEGIN GENERATED' "$ROOT/$file"
        diff "$ROOT/$file" <("$BUILD_DIR/reference" <"$ROOT/$file")
    done
}

@test "the C example plays by hints" {
    run -0 "$BUILD_DIR/tests/game"
    [[ ${lines[-1]} == 'Solved in 12 moves; the shortest is 12' ]]
}
