#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr
# Records that state their own puzzle: the fields blank, custom, only and label.
load common

# Bash's RANDOM differs between versions.
draw() {
    seed=$(((seed * 1103515245 + 12345) % 2147483648))
    drawn=$((seed / 65536 % $1))
}

# pick NAME CHOICES...
pick() {
    draw $(($# - 1))
    printf -v "$1" %s "${@:drawn+2:1}"
}

# spell BOARD [FREE...]: each tile by its entry in `names`, but ? for the FREE ones.
spell() {
    local tile text='' count=0
    for tile in ${1//\// }; do
        [[ " ${*:2} " == *" $tile "* ]] && text+='?' || text+=${names[tile]}
        ((++count % cols)) && text+=' ' || text+=/
    done
    echo "${text%/}"
}

# Sets `asked` to a start and its options.
draw_puzzle() {
    local size cols cells blank kind goal only label names=() tile lowest=1 order free
    pick size 2x3 3x2 2x4 3x3
    cols=${size#*x} cells=$((${size/x/*}))
    pick blank '' '' $((cells - 1)) 3 99 -1 -1 G HOLE
    pick kind ordinary ordinary ordinary said-custom words equal
    pick goal usual first snail given given free free
    pick only '' '' first-row first-column tiles blank
    pick label '' '' '' rows columns fringe checkerboard
    [[ $blank == [-A-Z]* && $kind != equal ]] && pick lowest 0 1
    for ((tile = 1; tile < cells; tile++)); do
        names[tile]=$((tile - 1 + lowest))
        [[ $blank == [0-9]* ]] && ((tile <= blank && blank < cells)) && names[tile]=$((tile - 1))
        [[ $kind == words ]] && names[tile]=t$tile
        [[ $kind == equal ]] && names[tile]=$((tile / 2 + 10))
    done
    names[0]=${blank:-0}
    [[ $kind == equal ]] && label='' # equal tiles would need the same one
    [[ $kind =~ words|equal && $goal != free ]] && goal=given

    draw 1000
    case $goal in
    given | free) order=$(jiugong scramble --size "$size" --seed "$drawn") ;;
    *) order=${goal/usual/last} ;;
    esac
    asked=("$(spell "$(jiugong scramble --size "$size" --goal "$order" --seed "$seed")")")
    pick free '4 5' '0 4' '3 4 5'
    # shellcheck disable=SC2086 # several tiles
    case $goal in
    given) asked+=(--goal "$(spell "$order")") ;;
    free) asked+=(--goal "$(spell "$order" $free)") ;;
    first | snail) asked+=(--goal "$goal") ;;
    esac
    [[ $only == tiles ]] && only=${names[1]},${names[2]}
    [[ $only == blank ]] && { [[ $blank == -1 ]] && only=-1 || only=.; }
    [[ $only == [-.]* && $goal == free ]] && only=''
    [[ $kind == ordinary ]] || asked+=(--custom)
    asked+=(${blank:+--blank "$blank"} ${only:+--only "$only"} ${label:+--label "$label"})
}

@test "json and csv output pose the same puzzle with no option" {
    local seed=1 drawn asked round format failed=0
    local puzzle='[.status, .length, .start, .goal, .blank, .custom, .only, .label]'
    for ((round = 0; round < ${ROUNDS:-60}; round++)); do
        draw_puzzle
        for format in json csv; do
            jiugong solve "${asked[@]}" --format $format >out.$format || echo "status $?: ${asked[*]@Q}"
        done
        { cat out.json && jiugong solve out.json out.csv --format json; } | jq -c "$puzzle" >all
        if [[ $(wc -l <all) != 3 || $(uniq all) != '["optimal",'* || $(uniq all | wc -l) != 1 ]]; then
            echo "differs: ${asked[*]@Q}" && cat all
            failed=1
        fi
    done
    ((!failed))
}

@test "each board of a mixed batch is solved as its own record says" {
    local board options threads
    while read -r board; do
        for options in '' '--only first-row' '' '' '--label rows' '--only 1,2 --label columns' '--only 3'; do
            # shellcheck disable=SC2086 # several options
            jiugong solve "$board" $options --format json
        done
    done < <(jiugong scramble --size 3x4 --distance 14 --count 2 --seed 1 && echo 647850321) >mixed.json
    local answer='[.length, .only, .label]'
    for threads in 1 3; do
        diff <(jq -c "$answer" mixed.json) <(field "$answer" solve mixed.json --threads $threads)
        diff <(jq -c "$answer" mixed.json) <(field "$answer" hint mixed.json --threads $threads)
    done
    gives 2 'invalid\n2' solve --format length '{"start":"123406758","only":"9"}' 123406758
}

@test "check and the text format heed a record" {
    echo '{"start": "1 0 3/4 2 6/7 5 8", "only": "first-row"}' >row.json
    [[ $(field '[.solved, .shortest, .only]' check row.json d) == '[true,1,"first-row"]' ]]
    [[ $(jiugong solve row.json) == *'Only this part of the goal matters: first-row.'* ]]
    refuses 'differs from the option' solve row.json --only first-column
}

@test "the halves of a pair keep only and label" {
    echo 103426758 >start.txt
    echo 123456780 >goal.txt
    gives 0 1 solve --pairs start.txt goal.txt --only first-row --format length
    gives 0 1 solve --pairs '{"start":"103426758","only":"first-row"}' 123456780 --format length
    refuses "differ in 'only'" solve --pairs '{"start":"103426758","only":"1"}' '{"board":"123456780","only":"2"}'
}

@test "so do files of one half each" {
    echo '{"start": "103426758", "only": "first-row"}' >start.json
    gives 0 1 solve --pairs start.json 123456780 --format length
    echo '{"goal": "123456780", "only": "first-row"}' >goal.json
    refuses "'only' or 'label' as an option" solve 103426758 --goal goal.json
}

@test "what cannot honour a record refuses it" {
    local record
    for record in '{"start":"123406758","only":"1"}' '{"start":"123406758","label":"rows"}' \
        '{"start":"1 2 3/4 0 6/7 5 =","goal":"1 2 3/4 5 6/7 0 =","custom":true}'; do
        refuses 'compare takes no custom' compare "$record"
        refuses 'a judge takes no custom' judge poj1077 <<<"$record"
        gives 2 'invalid\n2' solve "$record" 123406758 --checkpoint saved --format length
        said 'a checkpoint takes no custom'
    done
    refuses "'only' or 'label' as an option" solve 123406758 --goal '{"board":"123456780","only":"1"}'
}
