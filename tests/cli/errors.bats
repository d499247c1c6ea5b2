#!/usr/bin/env bats
load common

@test "bad boards name their cause" {
    refuses 'tile 5 appears twice and 6 is missing' <<<$'12345578.\n12345678.'
    refuses 'no goal' <<<12345678.
    refuses '3x3 but the goal is 2x3' solve 123456780 --goal 123/450
    refuses 2x3 <<<$'12345678.\n123/450'
    refuses 'give --size' solve '1 2 3 4 5 6 7 8 9 10 11 0'
    refuses 'no board' solve </dev/null
    refuses 'not a file (No such file or directory), and not a board' solve puzzle.txt
    refuses 'directory' solve .
}

@test "junk and oversized input are refused" {
    refuses 'not text' solve /dev/zero
    refuses 'not text' <"$(command -v jiugong)"
    refuses 256 solve < <(seq 0 999999 | xargs -n 1000)
    refuses long solve < <(head -c 50000000 /dev/zero | tr '\0' 1)
}

@test "usage errors" {
    refuses "unknown option '--form'" solve --form length 123456780
    refuses 'text|length' solve --format len 123456780
    refuses 'needs a value' solve --goal
    refuses 'takes no value' solve --pairs=yes
    refuses '--pairs and --goal' solve --pairs --goal first
    refuses 'given twice' solve --format json --format csv
    refuses 'astar, idastar or greedy' solve --heuristic manhattan 123456780
    refuses 'census does not use --format' census --format json
    refuses 'from 2 to 256' solve --size 1000x1000
    refuses 'seconds above 0' solve --time-limit nan
    refuses '512M' solve --memory-limit lots
    refuses 'standard input' solve --goal -
    refuses 'unknown command' 123456780
    refuses 'unknown judge' judge nobody
}

@test "a full disk is an error" {
    [[ -w /dev/full ]] || skip "no /dev/full"
    for command in 'solve 647850321' --help ''; do
        run -4 sh -c "yes 12345678. | jiugong $command >/dev/full"
        [[ $output == *'cannot write to standard output: No space left'* ]]
    done
}

@test "every command has help with examples, and the manuals name every option" {
    run -0 jiugong --version
    [[ $output =~ ^jiugong\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
    for command in $(jiugong --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
        run -0 jiugong "$command" --help
        [[ $output == *Examples:*"jiugong $command"* ]]
        while read -r option; do
            echo "$option"
            grep -q -e "$option" "$ROOT/docs/manual.md"
            sed 's/\\-/-/g' "$ROOT/packaging/jiugong.1" | grep -q -e "$option"
        done < <(grep -oe '^  --[a-z-]*' <<<"$output")
    done
}

@test "bash completion offers commands, options and values" {
    # shellcheck source=packaging/completion.bash
    source "$ROOT/packaging/completion.bash"
    offered() {
        COMP_WORDS=(jiugong "$@") COMP_CWORD=$#
        _jiugong jiugong
        echo "${COMPREPLY[*]}"
    }
    [[ $(offered so) == solve && $(offered solve --no) == --notation* ]]
    [[ $(offered solve --algorithm b) == 'bfs bfs-set bibfs' ]]
}
