#!/usr/bin/env bats
# The command in Chinese.
# shellcheck disable=SC2154 # bats sets stderr
load common

chinese() {
    LANGUAGE='' LC_ALL=zh_CN.UTF-8 jiugong "$@"
}

@test "every message has its translation, with the same arguments" {
    "$ROOT/scripts/messages" >template.pot
    (($(grep -c ^msgid template.pot) > 600))
    msgcmp "$ROOT/po/zh.po" template.pot
    [[ $(grep -c ^msgid "$ROOT/po/zh.po") == $(($(grep -c ^msgid template.pot) + 1)) ]] # none is left over
    run -0 "$BATS_TEST_DIRNAME/catalogue.py" <"$ROOT/po/zh.po"
    [[ -z $output ]]
    run -0 "$BATS_TEST_DIRNAME/catalogue.py" < <(sed 's/"第 %d\/%d 组数据"/"第 %d 组数据"/; s/"无解。"/""/; s/{times} 次"/次"/' "$ROOT/po/zh.po")
    [[ $output == 'other conversions'*'no translation'*'other arguments'* ]]
}

@test "the environment chooses the language, in gettext's order" {
    speaks() {
        [[ $(env -u LANGUAGE -u LC_ALL -u LC_MESSAGES -u LANG "${@:2}" jiugong hint 123456780) == "0 $1"* ]]
    }
    speaks moves
    for name in LANGUAGE LC_ALL LC_MESSAGES LANG; do speaks 步 $name=zh_CN.UTF-8; done
    speaks 步 LANG=zh
    speaks 步 LANGUAGE=fr:zh_TW:en LANG=en_US.UTF-8
    speaks 步 LC_ALL= LC_MESSAGES=zh_SG.utf8 LANG=C
    speaks moves LANGUAGE=en:zh LANG=zh_CN.UTF-8
    speaks moves LC_ALL=fr_FR.UTF-8 LC_MESSAGES=zh_CN.UTF-8
    speaks moves LC_ALL=C LANGUAGE=zh_CN
    speaks moves LANG=zh_CN.GBK
    speaks moves LANG=zh_CN.UTF-8 LC_CTYPE=zh_CN.GBK
    speaks moves LANG=zha
}

@test "help, messages and the text format have no English sentence" {
    echo '{"start": "123456708", "moves": "q"} {"start": "123456708", "moves": "d"} {"start": "123456708"}' >records.json
    printf '3\n\n123456708\n' >count.txt
    {
        chinese --help
        for command in solve check hint apply compare scramble census judge tables; do chinese "$command" --help; done
        while read -ra words; do chinese "${words[@]}" </dev/null || :; done <<'END'
solve 647850321 213456780 112345678 1,2,3,4,5,0 missing.txt count.txt --algorithm astar
solve 647850321 --algorithm bfs --node-limit 10
solve 647850321 --only 9
solve 647850321 --only first-row --label rows --count-solutions
solve 112345678 --checkpoint run.ckpt
solve --pairs 112345678 123456780
solve 123456708 --goal 1230
solve 123456708 --known ll
solve --custom A0/BC --goal AD/B0
solve --weight 2 --algorithm bfs
solve --threads none
hint 135426780 --metric multi
check 123406758 lrdrd
check 123406758 x
check records.json
compare 213456780 135426780
scramble --size 2 --distance 40
scramble --size 2 --distance 6 --count 2
judge lanqiao --seed 1
judge lanqiao --against false --count 1 --time-limit 30
tables build --size 3 --cache fresh
tables verify --cache fresh
nonsense
END
    } >said 2>&1
    # Three English words in a row, outside the examples.
    run -1 grep -E '(^|[^-a-z_])[a-z]{2,} [a-z]{2,} [a-z]{2,}' < <(grep -v 'jiugong [a-z]' said)
    run -1 grep -E '^[^ ]*( [a-z]+)+\.$|\b(the|is|not|of|and|or|to)\b[^-]' said
    (($(grep -c 局面 said) > 50))
}

@test "no other format changes, and nor does a judge's output" {
    printf '13524678.\n46758123.\n' >1.in
    echo 23 >1.out
    echo '{"start": "123456708", "moves": "q"} {"start": "123456708"}' >records.json
    outputs() {
        for format in length moves boards json csv svg; do
            "$1" solve 135426780 213456780 112345678 1,2,3,4,5,0 --format $format || :
            "$1" solve 135426780 --goal 1230 --format $format || :
            "$1" solve 135426780 --only 9 --format $format || :
        done
        for format in trace dot; do "$1" solve 135426780 1 --algorithm astar --format $format || :; done
        for format in json csv; do
            "$1" check records.json --format $format || :
            "$1" hint 112345678 --format $format || :
            "$1" compare 135426780 --format $format
            "$1" scramble --size 3 --seed 1 --format $format
            "$1" judge lanqiao --count 1 --time-limit 30 --against 'echo x' --format $format | tr -d '0-9.e-'
        done
        "$1" judge poj1077 <<<'2 1 3 4 5 6 7 8 x'
        "$1" judge lanqiao --check 1.in 1.out 2>&1 || :
        "$1" judge lanqiao --check 1.in missing 2>&1 || :
        "$1" <1.in
    }
    for command in jiugong chinese; do
        outputs $command 2>/dev/null | sed -E 's/[0-9]+\.[0-9]{6}//g' >$command.txt
    done
    diff jiugong.txt chinese.txt
    (($(wc -l <chinese.txt) > 100))
    run -2 --separate-stderr chinese solve 112345678 --format json
    said '“1”出现了 2 次'
}

@test "columns line up with Chinese in them" {
    # Prints how many different widths its lines have.
    widths() {
        python3 -X utf8 -c 'import sys, unicodedata as u
print(len({sum(1 + (u.east_asian_width(c) in "WF") for c in line) for line in sys.stdin}))'
    }
    [[ $(chinese compare 135426780 | widths) == 1 ]]
    [[ $(chinese solve --custom '曹操 0/兵 卒' --goal '0 曹操/兵 卒' | head -n 2) == $'初始         目标\n曹操    .       . 曹操' ]]
    mkdir class
    for name in 张三 欧阳娜娜 bob; do printf '#!/bin/sh\nexec jiugong\n' >class/$name; done
    chmod +x class/*
    [[ $(chinese judge lanqiao --class class --count 2 --time-limit 30 | sed 's/  最小的出错输入//' | widths) == 1 ]]
}

@test "a file that is named like a message stays as it is" {
    run -2 --separate-stderr chinese judge lanqiao --class goal
    said '文件夹 goal：'
}
