#!/usr/bin/env bats
# The docs' commands and the examples do what they say.
load common

@test "every recipe prints what its page shows" {
    cp -r "$ROOT/examples" .
    local line command='' expected='' count=0
    while IFS= read -r line; do
        if [[ -n $command && ($line == '$ '* || $line == '```') ]]; then
            echo "$command"
            diff <(printf '%s' "$expected") <(bash -c "$command" 2>/dev/null </dev/null)
            command='' expected='' count=$((count + 1))
        fi
        if [[ $line == '$ '* ]]; then
            command=${line#'$ '}
        elif [[ -n $command ]]; then
            expected+=$line$'\n'
        fi
    done <"$ROOT/docs/recipes.md"
    ((count >= 12))
}

@test "the generated parts of the manual, the man page and the package are current" {
    for file in docs/manual.md packaging/jiugong.1 web/src/library.ts; do
        echo "if $file differs, run 'make docs'"
        grep -q 'BEGIN GENERATED' "$ROOT/$file"
        diff "$ROOT/$file" <("$BUILD_DIR/reference" <"$ROOT/$file")
    done
}

@test "the C example plays by hints" {
    run -0 "$BUILD_DIR/tests/game"
    [[ ${lines[-1]} == 'Solved in 12 moves; the shortest is 12' ]]
}

@test "the Python example" {
    [[ -z $SANITIZED ]] || skip "Python cannot load a sanitized library"
    export JIUGONG_LIBRARY=$BUILD_DIR/libjiugong.so
    run -0 python3 "$ROOT/examples/solve.py" 13524678. 46758123.
    [[ $output == '22 moves: '* ]]
    run -1 python3 "$ROOT/examples/solve.py" 113456780
    [[ $output == *'appears twice'* ]]
}
