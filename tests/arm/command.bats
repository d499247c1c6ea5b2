#!/usr/bin/env bats
# The command for Arm, under qemu, beside the native one.
load ../cli/common

arm() {
    qemu-aarch64 -L /usr/aarch64-linux-gnu "$BUILD_DIR/arm/jiugong" "$@"
}

@test "the original problem" {
    [[ $(printf '13524678.\n46758123.\n' | arm) == 22 ]]
}

@test "scrambles, lengths and tables are the native build's" {
    arm scramble --size 3x4 --count 20 --seed 5 >boards
    diff boards <(jiugong scramble --size 3x4 --count 20 --seed 5)
    arm tables build --size 3x4 --memory-limit 16M --cache by-arm
    jiugong tables build --size 3x4 --memory-limit 16M --cache native
    diff -r by-arm native
    diff <(arm solve boards --cache native --format length) <(jiugong solve boards --no-cache --format length)
}
