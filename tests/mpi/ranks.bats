#!/usr/bin/env bats
load ../cli/common

launch() {
    local flags=(--oversubscribe --bind-to none)
    ((EUID)) || flags+=(--allow-run-as-root)
    # Every rank is on this machine, so they need no network but the loopback.
    exec mpirun "${flags[@]}" --mca btl self,vader --mca pml ob1 --mca oob_tcp_if_include lo \
        -n "$1" jiugong-mpi "${@:2}" 3>&-
}

@test "ranks give the ordinary command's output and status" {
    run -1 --separate-stderr launch 3 solve 647850321 213456780 "$HARD_4X4" --format length </dev/null
    [[ $output == $'31\n-1\n80' ]]
    run -2 launch 3 solve --nonsense </dev/null
    [[ $(grep -c 'unknown option' <<<"$output") == 1 ]]
}

@test "killing a rank ends the job, and the checkpoint resumes it" {
    export JIUGONG_CACHE=cache # without the strong tables that make this proof quick
    local code=0
    launch 3 "${LONG_PROOF[@]}" </dev/null >out 2>err &
    await_units
    kill -KILL "$(pgrep -P $! | tail -n 1)"
    wait $! || code=$?
    [[ $code != 0 && $(cat out) != 78 ]]
    run -0 --separate-stderr launch 4 "${LONG_PROOF[@]/200M/400M}" </dev/null
    [[ $output == 78 ]]
    gives 0 78 "${LONG_PROOF[@]}"
}
