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
    # It is now of format 2, and still has both.
    [[ $(od -An -j8 -N4 -tu4 run.ckpt) -eq 3 ]]
    gives 0 '1\n74' solve --goal first --checkpoint run.ckpt --time-limit 0.0001 --format length \
        1023456789ABCDEF '0 15 14 13/10 11 8 12/2 6 5 9/3 7 4 1'
}

@test "a proof resumes after SIGTERM and after kill -9, with other threads" {
    local code=0
    jiugong "${LONG_PROOF[@]}" --threads 1 >out 3>&- &
    eventually has_units
    kill -TERM $!
    wait $! || code=$?
    [[ $code == 130 && $(cat out) == '<='* ]]
    timeout -s KILL 1.5 jiugong "${LONG_PROOF[@]}" --threads 3 || true
    gives 0 78 "${LONG_PROOF[@]/200M/2G}"
}

@test "a search that a limit cut short goes on once a limit is higher" {
    local board='4 7 3 2/9 14 13 8/11 12 6 15/10 1 0 5' first
    first=$(jiugong solve "$board" --checkpoint run.ckpt --time-limit 0.0001 --no-cache --format json)
    [[ $(jq -r .status <<<"$first") == solved ]]
    [[ $(jiugong solve "$board" --checkpoint run.ckpt --time-limit 0.0001 --format json) == "$first" ]]
    gives 0 53 solve "$board" --checkpoint run.ckpt --format length
    gives 0 53 solve "$board" --checkpoint run.ckpt --format length --time-limit 0.0001

    jiugong scramble --size 60 --seed 1 >large
    first=$(jiugong solve large --checkpoint large.ckpt --time-limit 0.001 --format length)
    gives 3 '?' solve large --checkpoint large.ckpt --time-limit 0.001 --format length --memory-limit 100K
    gives 0 "$first" solve large --checkpoint large.ckpt --time-limit 0.001 --format length
}

@test "a second process on a checkpoint is refused" {
    local endless=(solve "$(jiugong scramble --size 7 --seed 1)" --optimal --checkpoint run.ckpt --format length)
    jiugong "${endless[@]}" >out 3>&- &
    eventually test -e run.ckpt
    refuses 'in use' "${endless[@]}"
    kill -KILL $!
    ends_with 137 $!
    run -3 jiugong "${endless[@]}" --time-limit 0.01
}

@test "a long input of every kind is answered as it is without a checkpoint" {
    {
        jiugong scramble --size 3 --count 6000 --seed 1
        printf '113456780\n\n\n213456780\n\n'
        jiugong scramble --size 3x4 --count 20 --seed 1
        jiugong scramble --size 2x3 --count 5000 --seed 1
        echo 12345678x9
    } >boards
    printf '{"start": [1,2,0,3], "goal": [0,1,2,3]}\n{"start": [1,1,0,3]}\n' >named
    local fields='del(.nodes, .seconds, .peak_stored, .moves, .tables)' inputs=(boards 123456708 named -)
    field "$fields" solve "${inputs[@]}" <boards >expected 2>said
    for _ in first resumed; do
        field "$fields" solve "${inputs[@]}" --checkpoint run.ckpt <boards 2>err | cmp - expected
        cmp <(sort err | grep -v note:) <(sort said | grep -v note:)
    done
    [[ $(wc -l <expected) -gt 22000 && $(echo run*) == run.ckpt ]]
}

@test "a checkpoint that is removed or replaced during a run is put back" {
    local endless=(solve "$(jiugong scramble --size 7 --seed 1)" --optimal --checkpoint run.ckpt)
    for mishap in 'rm run.ckpt' 'cp run.ckpt copy && mv copy run.ckpt'; do
        rm -f run.ckpt
        jiugong "${endless[@]}" --format json >out 3>&- &
        eventually test -e run.ckpt
        eval "$mishap"
        kill -TERM $!
        ends_with 130 $!
        [[ $(field .nodes "${endless[@]}" --time-limit 0.000001) -ge $(jq .nodes out) ]]
        [[ $(stat -c %s run.ckpt) -gt 400 ]] # two records
    done
}

@test "a checkpoint keeps its symbolic link and its permissions" {
    mkdir links scratch
    ln -s ../scratch/real links/run.ckpt
    jiugong solve 647850321 --checkpoint links/run.ckpt
    [[ -L links/run.ckpt && -f scratch/real ]]
    cp "$ROOT/tests/release/1.0.0/proof.checkpoint" scratch/real
    chmod 600 scratch/real
    run -3 jiugong solve --goal first --checkpoint links/run.ckpt --optimal --time-limit 0.000001 \
        1023456789ABCDEF '0 15 14 13/10 11 8 12/2 6 5 9/3 7 4 1'
    [[ -L links/run.ckpt && $(stat -c %a scratch/real) == 600 && $(od -An -j8 -N4 -tu4 scratch/real) -eq 3 ]]
}
