#!/usr/bin/env bats
load common

teardown() {
    jobs -p | xargs -r kill -KILL 2>/dev/null || true
}

# Opens a pipe, as descriptor 7, that nobody reads.
open_stalled_pipe() {
    rm -f pipe && mkfifo pipe
    exec 7<>pipe
}

@test "a signal is heard while a FIFO is being opened" {
    mkfifo fifo
    for arguments in 'solve fifo' 'solve 123456708 --goal fifo' 'hint fifo' 'check 123456708 fifo' \
        'scramble --size 3 --goal fifo' 'scramble --size 3 --from-solution fifo' 'census --goal fifo' \
        'solve fifo --checkpoint run.ckpt'; do
        for signal in INT TERM; do
            # shellcheck disable=SC2086 # several arguments
            jiugong $arguments >out 2>&1 3>&- &
            eventually is_blocked $!
            kill -$signal $!
            ends_with 130 $!
            [[ ! -s out && ! -e run.ckpt ]]
        done
    done
}

@test "a FIFO whose writer comes late is still read" {
    mkfifo boards moves
    jiugong check boards moves --format csv >out 3>&- &
    eventually is_blocked $!
    echo 123456708 >boards
    echo r >moves
    ends_with 0 $!
}

@test "a signal is heard while nobody reads the output, and the checkpoint is saved" {
    jiugong scramble --size 3 --count 100000 --seed 1 >boards
    for arguments in 'scramble --size 4 --count 100000000' 'solve boards' 'solve boards --checkpoint run.ckpt'; do
        open_stalled_pipe
        # shellcheck disable=SC2086 # several arguments
        jiugong $arguments >&7 2>&7 3>&- &
        eventually is_blocked $!
        [[ $arguments != *checkpoint* ]] || read -r -u 7
        kill -TERM $!
        ends_with 130 $!
    done
    [[ $(stat -c %s run.ckpt) -gt 100 ]]
    cmp <(jiugong solve boards --format length) <(jiugong solve boards --format length --checkpoint run.ckpt)
}

@test "a slow reader still gets the whole answer" {
    jiugong scramble --size 60 --seed 1 >board
    open_stalled_pipe
    jiugong solve board --format moves --time-limit 0.001 >pipe 3>&- 7>&- &
    local solver=$! piece
    exec 8<pipe 7>&-
    read -r -N 1 -u 8 piece
    printf %s "$piece" >moves
    kill -INT $solver
    # A byte at a time, until the grace after a signal is over.
    local until=$((SECONDS + 3))
    while ((SECONDS < until)) && read -r -N 1 -u 8 piece; do
        printf %s "$piece"
    done >>moves
    cat <&8 >>moves
    ends_with 130 $solver
    jiugong check board moves --time-limit 0.001 >/dev/null
}

@test "a signal ends the boards of a huge answer, but not those of a small one" {
    jiugong scramble --size 100 --seed 1 >huge
    jiugong solve huge --format boards --time-limit 0.001 > >(head -c 100000 >out && cat >/dev/null) 2>err 3>&- &
    local solver=$!
    eventually test -s out
    kill -INT $solver
    ends_with 130 $solver
    grep -q 'interrupted: the boards stop at move' err

    jiugong solve "$(jiugong scramble --size 6 --seed 1)" --format boards --optimal --checkpoint run.ckpt >out 2>err 3>&- &
    eventually test -e run.ckpt
    kill -INT $!
    ends_with 130 $!
    [[ ! -s err && $(tail -n 1 out) == '31 32 33 34 35  .' ]]
}

signal_and_read() {
    kill -TERM "$1" 2>/dev/null || true
    head -c 1024 <&8 >>moves
    has_ended "$1"
}

@test "a second signal ends the process at once" {
    jiugong scramble --size 100 --seed 1 >board
    open_stalled_pipe
    jiugong solve board --format moves --time-limit 0.001 >pipe 3>&- 7>&- &
    exec 8<pipe 7>&-
    head -c 1 <&8 >moves
    local solver=$!
    # The reader keeps going, so the first signal alone would let the answer be finished.
    eventually signal_and_read $solver
    cat <&8 >>moves
    ends_with 130 $solver
    [[ $(wc -l <moves) == 0 ]]
}

@test "the two signals that timeout sends count as one" {
    jiugong scramble --size 6 --seed 1 >board
    timeout -s INT 1h jiugong solve board --optimal --format length --checkpoint run.ckpt >out 3>&- &
    eventually test -e run.ckpt
    kill -ALRM $! # its time is up
    ends_with 124 $!
    [[ $(cat out) == '<='* ]]
}
