#!/usr/bin/env bats
# What each release promised still holds. docs/building.md says what a release's folder holds.
load ../cli/common

# Every release has its stored files here. The last also has its interface, which includes theirs.
RELEASES=("$BATS_TEST_DIRNAME"/*/)
LAST=$(printf '%s\n' "${RELEASES[@]}" | sort -V | tail -n 1)

@test "the shared library has only added to the last release's interface" {
    local library=$BUILD_DIR/debug/libjiugong.so
    # Without debugging information abidiff would compare only the names.
    abidw "$library" | grep "enumerator name='JG_OK'"
    abidiff --no-added-syms --no-architecture --leaf-changes-only --exported-interfaces-only \
        --headers-dir2 "$ROOT/include" --drop-private-types \
        --suppressions "$BATS_TEST_DIRNAME/allowed.abignore" "$LAST/libjiugong.abi" "$library"
}

# abidiff misses an enum that no function's type mentions, and lets a struct that has grown off
# its other changes.
@test "every enum value and field offset of the last release is unchanged" {
    {
        echo '#include <jiugong.h>'
        sed -nE 's/^ *(JG_[A-Z_]+) = ([0-9xA-F]+).*/_Static_assert(\1 == \2, "\1");/p' \
            "$LAST/examples/jiugong.h"
        awk -F "'" '/<class-decl/ { type = $2 } /<data-member/ { bits = $4 }
            /<var-decl/ { print "_Static_assert(8 * offsetof(" type ", " $2 ") == " bits ", \"" $2 "\");" }' \
            "$LAST/libjiugong.abi"
    } >layout.c
    grep -q JG_ALGORITHM_BFS layout.c
    grep -q 'offsetof(jg_result, moves)' layout.c
    cc -std=c11 -fsyntax-only -I "$ROOT/include" layout.c
}

@test "the last release's examples run, compiled with its header or with today's" {
    export LD_LIBRARY_PATH=$BUILD_DIR
    for headers in "$LAST/examples" "$ROOT/include"; do
        for program in solve game; do
            cc -I "$headers" "$LAST/examples/$program.c" -L "$BUILD_DIR" -ljiugong -o "$program"
        done
        run -0 ./solve
        [[ $output == '22 moves'* ]]
        run -0 ./game
        [[ ${lines[-1]} == 'Solved in 12 moves; the shortest is 12' ]]
    done
}

@test "the last release's commands keep their exit statuses and output" {
    JIUGONG_CACHE=$PWD/cache "$BATS_TEST_DIRNAME/transcript.py" check "$LAST/commands.txt"
}

@test "each release's cache is used as it is" {
    for release in "${RELEASES[@]}"; do
        rm -rf cache && cp -r "$release/cache" cache
        gives 0 31 solve 647850321 --algorithm idastar --heuristic tables --cache cache --format length
        [[ -z $stderr ]]
        diff -r "$release/cache" cache
        run -0 jiugong tables verify --cache cache
        [[ $(grep -c ': ok$' <<<"$output") == $(find cache -type f | wc -l) ]]
    done
}

@test "tables too large to keep here are built with the last release's names and bytes" {
    xargs -L 1 jiugong tables build --cache . --size <"$LAST/table-builds.txt"
    # Two of them are now order-major. The second list has what the release's files convert to.
    grep -v '4x4-blank0-000\(00fe\|ff00\)' "$LAST/tables.sha256" | sha256sum --check --quiet
    sha256sum --check --quiet "$LAST/converted.sha256"
}

@test "each release's checkpoint is finished from its saved work" {
    local proof=(solve 1023456789ABCDEF '0 15 14 13/10 11 8 12/2 6 5 9/3 7 4 1' --goal first --no-cache
        --algorithm idastar --heuristic tables --memory-limit 64M --threads 1) afresh saved added
    afresh=$(field .nodes "${proof[@]}" | tail -n 1)
    for release in "${RELEASES[@]}"; do
        cp "$release/proof.checkpoint" run.ckpt
        # A run that stops at once reports the nodes that the checkpoint holds.
        saved=$(field .nodes "${proof[@]}" --checkpoint run.ckpt --node-limit 1 | tail -n 1)
        cp "$release/proof.checkpoint" run.ckpt
        jiugong "${proof[@]}" --checkpoint run.ckpt --format json >resumed
        [[ $(jq -c '[.status, .length]' resumed | xargs) == '[optimal,1] [optimal,74]' ]]
        added=$(($(jq -s '.[1].nodes' resumed) - saved))
        echo "nodes: $saved saved, $added added, $afresh afresh"
        # With the saved iteration searched again, over three quarters would be added.
        ((saved > afresh / 2 && added > 0 && added < afresh / 2))
    done
}
