#!/usr/bin/env bats
# jiugong.exe and the DLL, under Wine. `make windows-test` runs these.
# shellcheck disable=SC2154 # bats sets stderr
load ../cli/common

EXE=${BUILD_DIR:?}/windows/jiugong.exe

# So that the helpers in common.bash run the Windows build.
jiugong() {
    wine "$EXE" "$@"
}

native() {
    "$BUILD_DIR/jiugong" "$@"
}

# on_console [AWAITED TYPED]... -- ARGUMENTS...
on_console() {
    local script=()
    while [[ $1 != -- ]]; do
        script+=("$1")
        shift
    done
    "$BATS_TEST_DIRNAME/console.py" "${script[@]}" -- wine "$EXE" "${@:2}"
}

@test "the command and the DLL need only Windows' own libraries" {
    run -0 x86_64-w64-mingw32-objdump -p "$EXE" "${EXE%exe}dll"
    [[ $(sed -n 's/.*DLL Name: //p' <<<"$output" | sort -u | xargs) == 'KERNEL32.dll msvcrt.dll' ]]
    diff <(sed -n 's/^\t\[ *[0-9]*\] \(jg_\)/\1/p' <<<"$output") "$ROOT/packaging/symbols.txt"
}

@test "the original problem, with CRLF, from a pipe and from files as Windows saves them" {
    gives 0 22 < <(printf '13524678.\r\n46758123.\r\n')
    printf '\xef\xbb\xbf13524678.\r\n46758123.' >notepad.txt
    gives 0 22 <notepad.txt
    printf '13524678.\r\n46758123.\r\n' | iconv -t UTF-16 >powershell.txt
    gives 0 22 <powershell.txt
    printf '13524678.\r\n46758123.\r\n' >pair.txt
    [[ $(wine cmd /c "type pair.txt | $(winepath -w "$EXE")") == 22 ]]
}

@test "output is byte for byte that of Linux" {
    for words in 'scramble --size 5x3 --count 9 --seed 4' 'census --size 2x4' 'judge hdu3567 --generate --seed 2' \
        'solve 647850321 --algorithm astar --heuristic euclidean --format dot' 'hint 135426780 --format moves'; do
        read -ra words <<<"$words"
        cmp <(jiugong "${words[@]}") <(native "${words[@]}")
    done
}

@test "a board that could be no file's name is still a board, and a folder is an error" {
    gives 0 '2\n2\n1' solve '1 2 3/4 0 6/7 5 8' 'start: [[1,2,3],[4,"",6],[7,5,8]]' '1 2 3/4 * 5' --format length
    refuses 'Is a directory' solve .
    refuses 'not a file' solve missing.txt
}

@test "Korf's 100, from tables that it builds under LOCALAPPDATA, which Linux can use" {
    need_data
    unset JIUGONG_CACHE
    local cache
    cache=$(winepath -u "$(wine cmd /c 'echo %LOCALAPPDATA%' | tr -d '\r')")/jiugong
    rm -rf "$cache"
    jiugong tables build --size 4 --goal first --memory-limit 1G
    gives 0 "$(tail -n +2 "$JIUGONG_TEST_DATA/benchmarks/korf100.answers.tsv" | cut -f 2)" \
        solve --goal first --format length <"$JIUGONG_TEST_DATA/benchmarks/korf100.txt"
    native tables build --size 4 --goal first --memory-limit 1G --cache native
    for table in native/*; do cmp "$table" "$cache/${table##*/}"; done
    jiugong tables remove
    [[ -z $(ls -A "$cache") ]]
}

@test "a proof that Linux began goes on, and Linux reads the finished checkpoint" {
    export JIUGONG_CACHE=cache
    "$BUILD_DIR/jiugong" "${LONG_PROOF[@]}" --threads 1 &
    local first=$!
    eventually has_units
    kill -TERM "$first"
    ends_with 130 "$first"
    gives 0 78 "${LONG_PROOF[@]}"
    cp run.ckpt finished
    [[ $(native "${LONG_PROOF[@]}") == 78 ]]
    cmp run.ckpt finished
}

@test "the first release's checkpoint is finished, and rewritten with nothing left beside it" {
    cp "$ROOT/tests/release/1.0.0/proof.checkpoint" run.ckpt
    gives 0 '1\n74' solve 1023456789ABCDEF '0 15 14 13/10 11 8 12/2 6 5 9/3 7 4 1' --goal first --no-cache \
        --algorithm idastar --heuristic tables --memory-limit 64M --checkpoint run.ckpt --format length
    [[ $(echo run*) == run.ckpt ]]
}

@test "Chinese names of files, folders and boards; and wildcards" {
    mkdir 题目
    printf '初始状态：283104765\r\n目标状态：123804765\r\n' >题目/九宫😀.txt
    echo 123405786 >题目/二.txt
    gives 0 '4' solve '题目\九宫😀.txt' --format length --checkpoint 题目/进度
    [[ -s 题目/进度 && $(field .source solve 题目/二.txt) == 题目/二.txt ]]
    gives 0 '4\n2' solve '题目/*.txt' --format length
    gives 0 2 solve '初始：123405786' --format length
    JIUGONG_CACHE='缓存\表' jiugong tables build --size 3
    [[ $(native tables list --cache 缓存/表 | wc -l) == 3 ]]
    jiugong judge lanqiao --generate --count 3 --seed 1 --out '数据\一'
    native judge lanqiao --generate --count 3 --seed 1 --out native
    diff -r 数据/一 native
    refuses 'exists already' judge lanqiao --generate --count 3 --out 数据/一
}

@test "a console shows and takes Chinese" {
    echo 123405786 >九宫.txt
    run -2 on_console -- solve 九宫.txt 没有.txt --format csv
    [[ $output == *'九宫.txt,1,'* && $output == *"'没有.txt'"* ]]
    run -0 on_console 'Ctrl-Z' '初始状态：123405786\r目标状态：123456780\r' $'\n2\n' '\x1a\r' -- judge lanqiao
    [[ $output == *$'\n2\n'* && $output != *jiugong:* ]]
}

@test "alone in a new console, it says what to type, answers, and keeps the window open" {
    run -0 on_console 'jiugong --help' '13524678.\r46758123.\r' $'\n22' '\x1a\r' 'any key' x --
    [[ $output == 'Type the start'*'Command Prompt'*$'\n22\n'*'Press any key'* ]]
}

@test "Ctrl-C ends a wait for input, and a proof with its best answer and its checkpoint" {
    run -130 on_console 'Ctrl-Z' '\x03' -- judge hdu1043
    jiugong scramble --size 6 --seed 1 >hard
    run -130 on_console $'1\n' '\x03' -- solve 123456708 hard --optimal --format length --checkpoint run.ckpt
    [[ $output == *'<='[0-9]* && -s run.ckpt ]]
}

@test "--against tries a program that uses the DLL, and names each way to fail" {
    x86_64-w64-mingw32-gcc -I"$ROOT/include" "$BATS_TEST_DIRNAME/contestant.c" -L"${EXE%/*}" -ljiugong -o 题解.exe
    cp "${EXE%exe}dll" .
    gives 0 'Passed all 8 inputs.' judge lanqiao --against ./题解.exe --count 8
    gives 0 'Passed all 2 inputs.' judge lanqiao --against './题解.exe 2>NUL' --count 2
    for fault in 'wrong|answer is wrong' 'crash|Access violation' 'hang|by the clock' 'flood|far too much' 'memory|MB of memory'; do
        run -1 jiugong judge lanqiao --against "题解 ${fault%|*}" --count 1 --time-limit 0.5 --memory-limit 64M
        [[ $output == *"${fault#*|}"* ]]
    done
    refuses 'could not run' judge lanqiao --against missing.exe

    run -0 on_console -- judge lanqiao --against '题解 gbk' --count 1 --time-limit 30
    [[ $output == *调试* ]]

    mkdir 一班 数据
    cp 题解.exe '一班/张 三&.exe'
    cp 题解.exe jiugong.dll 一班
    printf '@echo 0\r\n' >一班/零.bat
    printf '13524678.\r\n46758123.\r\n' >数据/1.in
    run -0 --separate-stderr field '.program + " " + .verdict' judge lanqiao --class 一班 --tests 数据 --time-limit 30 \
        --against '题解 crash' --threads 3
    [[ $output == $'张 三&.exe accepted\n零.bat wrong-answer\n题解.exe accepted\n题解 crash runtime-error' ]]
}

@test "a second Ctrl-C ends a command whose output nobody reads" {
    mkfifo pipe
    wine "$EXE" scramble --size 256 --count 1000000 >pipe 3>&- &
    local command=$!
    exec 4<pipe
    head -c 1 <&4 # it is now writing a board that no pipe has room for
    ends_on_interrupt() {
        has_ended "$command" || { kill -INT "$command" && false; }
    }
    eventually ends_on_interrupt
    ends_with 130 "$command"
}

@test "it speaks Chinese by the environment, or by the display language, and a console shows that" {
    LANGUAGE=zh_CN run -0 on_console -- solve 123456708
    [[ $output == *'初始     目标'*'1 步，已证明最短。'* ]]
    # Wine takes its display language from the locale, which the command is then not told.
    mkdir locales
    localedef -i zh_CN -f UTF-8 locales/zh_CN.UTF-8
    LOCPATH=$PWD/locales LC_ALL=zh_CN.UTF-8 run -0 wine cmd /c \
        "set LANGUAGE=& set LC_ALL=& set LANG=& set LC_MESSAGES=& $(winepath -w "$EXE") hint 123456708"
    [[ $output == *'1 步，已证明最短。'* ]]
}

@test "the wheel solves, on the oldest Python that it is for" {
    local python=$ROOT/build/windows-python/python.exe
    python3 -m zipfile -e "$BUILD_DIR"/wheels/*-win_amd64.whl .
    run -0 wine "$python" -c 'import jiugong as j
print(j.solve("13524678.", "46758123.", algorithm="astar", heuristic=lambda board: 0).length,
      j.distances(j.scramble((3, 4), 3, distance=30), cache="表"))' </dev/null
    [[ $output == *'22 [30, 30, 30]'* ]]
}
