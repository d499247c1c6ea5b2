#!/usr/bin/env bats
load ../cli/common

mpi() {
    local flags=(--oversubscribe --bind-to none)
    ((EUID)) || flags+=(--allow-run-as-root)
    # Every rank is on this machine, so they need no network but the loopback.
    exec mpirun "${flags[@]}" --mca btl self,vader --mca pml ob1 --mca oob_tcp_if_include lo "$@" 3>&-
}

launch() {
    mpi -n "$1" jiugong-mpi "${@:2}"
}

# share WORKERS ARGUMENTS...: as launch, and it fails unless the workers were given work. They have
# an empty cache of their own, which they fill only then.
share() {
    local code=0
    rm -rf workers
    (mpi -n 1 jiugong-mpi "${@:2}" --cache cache : -n "$1" jiugong-mpi "${@:2}" --cache workers) </dev/null || code=$?
    compgen -G 'workers/*.jgt' >/dev/null || return 99
    return $code
}

# They would make the long proof quick.
hide_strong_tables() {
    export JIUGONG_CACHE=cache
}

@test "ranks give the ordinary command's output and status" {
    run -1 --separate-stderr launch 3 solve 647850321 213456780 "$HARD_4X4" --format length </dev/null
    [[ $output == $'31\n-1\n80' ]]
    run -2 launch 3 solve --nonsense </dev/null
    [[ $(grep -c 'unknown option' <<<"$output") == 1 ]]
}

@test "an MPI that grants no threads and holds every send serves too" {
    hide_strong_tables
    mpicc -shared -fPIC "$BATS_TEST_DIRNAME/strict.c" -o strict.so
    run -0 --separate-stderr mpi --timeout 300 -x LD_PRELOAD="$PWD/strict.so" -n 3 jiugong-mpi "${LONG_PROOF[@]}" --threads 6 </dev/null
    [[ $output == 78 ]]
    said 'only one thread'
}

@test "killing a rank ends the job, and the checkpoint resumes it" {
    hide_strong_tables
    local code=0
    launch 3 "${LONG_PROOF[@]}" </dev/null >out 2>err &
    eventually has_units
    kill -KILL "$(pgrep -P $! | tail -n 1)"
    wait $! || code=$?
    [[ $code != 0 && $(cat out) != 78 ]]
    # A run that stops at once shows what was saved.
    cp run.ckpt copy.ckpt
    field .nodes solve "${LONG_PROOF[@]:1:3}" --optimal --checkpoint copy.ckpt --node-limit 1 | jq -e '. > 1e5'
    run -0 --separate-stderr launch 4 "${LONG_PROOF[@]/200M/400M}" </dev/null
    [[ $output == 78 ]]
    gives 0 78 "${LONG_PROOF[@]}"
}

ranks_are_listening() {
    local ranks
    mapfile -t ranks < <(pgrep -P "$1" jiugong-mpi)
    [[ ${#ranks[@]} == "$2" ]] && is_listening "${ranks[0]}" && is_listening "${ranks[-1]}"
}

worker_of() {
    for rank in $(pgrep -P "$1"); do
        ! grep -qz '^OMPI_COMM_WORLD_RANK=1$' "/proc/$rank/environ" || echo "$rank"
    done
}

@test "a signal to a busy worker ends the job with its best answer, and the checkpoint resumes it" {
    hide_strong_tables
    launch 3 "${LONG_PROOF[@]}" --threads 3 </dev/null >out 2>err &
    eventually has_units
    kill -TERM "$(worker_of $!)"
    ends_with 130 $!
    [[ $(cat out) == '<='* ]]
    gives 0 78 "${LONG_PROOF[@]/200M/2G}"
}

@test "a signal to an idle worker is heard while rank 0 waits for input" {
    mkfifo fifo
    launch 2 solve fifo </dev/null >out 2>err &
    local job=$!
    eventually ranks_are_listening $job 2
    kill -TERM "$(worker_of $job)"
    ends_with 130 $job
}

@test "interrupting mpirun keeps the answer, though the workers are idle" {
    jiugong scramble --size 6 --seed 1 >board
    for signal in INT TERM INT USR1; do
        rm -f run.ckpt
        launch 2 solve board --optimal --format length --checkpoint run.ckpt </dev/null >out 2>err &
        eventually test -e run.ckpt
        kill -$signal $!
        wait $! || true
        [[ $(cat out) == '<='* ]]
    done
}

# The proof takes between one and two times the node limit, so the second run can't do it alone.
@test "ranks share a proof, and other ranks finish it from the saved work" {
    local proof=("${LONG_PROOF[@]/200M/400M}" --tables small --node-limit 1e8)
    run -3 --separate-stderr share 1 "${proof[@]}"
    [[ $output != 78 ]]
    run -0 --separate-stderr share 2 "${proof[@]}"
    [[ $output == 78 ]]
}

@test "ranks share a two-way proof, and other ranks resume it" {
    run -3 --separate-stderr share 1 "${TWO_WAY_PROOF[@]/200M/1G}" --node-limit 1e7
    run -0 --separate-stderr share 2 "${TWO_WAY_PROOF[@]/200M/1G}"
    [[ $output == 84 ]]
}
