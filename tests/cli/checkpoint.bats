#!/usr/bin/env bats
load common

BOARDS=(123456708 113456780 647850321 213456780 '0 3 2 1/8 7 6 5/4 11 10 9' '1 2 3 4/5 6 7 8/9 10 0 11')

@test "finished results are printed again, in their places" {
    run -2 --separate-stderr jiugong solve "${BOARDS[@]}" --checkpoint run.ckpt --format json
    [[ $(jq -c .length <<<"$output" | xargs) == '1 null 31 null 53 1' ]]
    local first=$output
    cp run.ckpt before
    run -2 --separate-stderr jiugong solve "${BOARDS[@]}" --checkpoint run.ckpt --format json --threads 1
    [[ $output == "$first" ]]
    cmp before run.ckpt
}

@test "a checkpoint that is damaged or for another input is refused and left alone" {
    jiugong solve 647850321 123456708 --checkpoint good
    for other in 647850321 '647850321 123456708 123456780' '647850321 123456708 --goal first' \
        '647850321 123456708 --metric multi'; do
        cp good run.ckpt
        # shellcheck disable=SC2086 # several arguments
        refuses 'made for other' solve $other --checkpoint run.ckpt
        cmp good run.ckpt
    done
    for damage in 'truncate -s 0' 'truncate -s -1' 'truncate -s +1' 'sed -i y/r/l/' 'sed -i s/JIU/XIU/'; do
        cp good run.ckpt
        $damage run.ckpt
        cp run.ckpt before
        refuses damaged solve 647850321 123456708 --checkpoint run.ckpt
        [[ -z $output ]]
        cmp before run.ckpt
    done
    gives 4 '' solve 647850321 --checkpoint missing/run.ckpt
    refuses together solve 647850321 --checkpoint run.ckpt --all
}

@test "a checkpoint of format 1 opens, and its proof is finished" {
    cp "$ROOT/tests/release/1.0.0/proof.checkpoint" run.ckpt
    [[ $(field '[.length, .nodes > 1000000]' solve --goal first --checkpoint run.ckpt --optimal \
        1023456789ABCDEF '0 15 14 13/10 11 8 12/2 6 5 9/3 7 4 1' | xargs) == '[1,false] [74,true]' ]]
}

@test "a proof resumes after SIGTERM and after kill -9, with other threads" {
    local code=0
    jiugong "${LONG_PROOF[@]}" --threads 1 >out 3>&- &
    await_units
    kill -TERM $!
    wait $! || code=$?
    [[ $code == 130 && $(cat out) == '<='* ]]
    timeout -s KILL 1.5 jiugong "${LONG_PROOF[@]}" --threads 3 || true
    gives 0 78 "${LONG_PROOF[@]/200M/2G}"
}
