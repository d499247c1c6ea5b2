#!/usr/bin/env bats
# judge with several programs, with a teacher's own tests, and as testlib's callers use it.
# shellcheck disable=SC2154 # bats sets stderr
load common

# program NAME COMMANDS
program() {
    mkdir -p class
    printf '#!/bin/sh\n%s\n' "$2" >"class/$1"
    chmod +x "class/$1"
}

@test "each program of a class gets its own row, whatever the others do" {
    program right 'exec jiugong'
    program wrong 'jiugong | sed s/-1/0/'
    program chatty 'echo "Enter the boards:"; echo noise >&2; jiugong'
    program crashes 'kill -SEGV $$'
    program floods yes
    program kills-its-group 'kill -KILL 0'
    program large 'dd if=/dev/zero of=/dev/null bs=300M count=1; jiugong'
    program no-interpreter '' && echo '#!/missing' >class/no-interpreter
    touch class/right.c class/.hidden
    chmod +x class/right.c
    mkdir class/folder
    run -0 --separate-stderr field '[.program, .verdict, .passed, .total, .tried] | join(" ")' \
        judge lanqiao --class class --count 8 --time-limit 30
    diff - <(echo "$output") <<'END'
chatty wrong-format 0 8 8
crashes runtime-error 0 8 8
floods output-limit 0 8 2
kills-its-group runtime-error 0 8 8
large memory-limit 0 8 2
no-interpreter not-run 0 8 1
right accepted 8 8 8
wrong wrong-answer 6 8 8
END
    said 'not an executable file in class: '
    said right.c
    said folder
    said '1 of the 8 programs passed'
    [[ $stderr != *noise* ]]
}

@test "a row has the smallest failing input; a program that waits or spins is stopped" {
    run -1 --separate-stderr jiugong judge lanqiao --count 1 --time-limit 0.01 --threads 2 \
        --against 'sleep 100' --against 'while :; do :; done'
    [[ ${lines[0]} == 'program '*' verdict '*' passed '*' time '*' memory  smallest failing input' ]]
    [[ ${lines[1]} == 'sleep 100 '*' time limit '*' 0/1 '*' MB  576.43821/576.43821' && ${lines[2]} == 'while'*' time limit '* ]]
    jiugong judge lanqiao --count 8 --time-limit 30 --against 'echo 0' --format json >row || :
    [[ $(jq -c '[.expected, .actual]' row) == '["1\n","0\n"]' ]]
    cmp <(jq -j .input row) <(jiugong judge lanqiao --generate --seed "$(jq -r '.failed_on | ltrimstr("seed ")' row)")
    [[ $(field .actual judge lanqiao --count 1 --time-limit 30 --against "printf '0\\0'") == '0?' ]]
    [[ $(field '.actual | length' judge lanqiao --count 1 --time-limit 30 --against 'yes 汉字 | tr -d "\n" | head -c 3000') == 666 ]]
    refuses 'as in 256M' judge lanqiao --against jiugong --memory-limit 256
    refuses 'quote a command' judge lanqiao --against python3 li.py
}

@test "a program's name stays text, for the shell, a spreadsheet and the terminal" {
    # shellcheck disable=SC2016 # nothing may expand it
    for name in '=1+1' $'it\'s $(touch x), "a"\e[2J' '-v'; do program "$name" 'exec jiugong'; done
    run -0 --separate-stderr jiugong judge lanqiao --class class/ --count 1 --time-limit 30 --format csv
    [[ ${lines[0]} == program,verdict,passed,total,* && ${lines[1]} == "'-v,accepted,1,1,"* && ${lines[2]} == "'=1+1,accepted,"* ]]
    # shellcheck disable=SC2016
    [[ ${lines[3]} == '"it'\''s $(touch x), ""a""?[2J",accepted,'* && ! -e x ]]
    run -0 jiugong judge lanqiao --class class --count 1 --time-limit 30
    [[ $output != *$'\e'* ]]
}

@test "--tests runs every one of a folder's inputs, however they were saved" {
    mkdir tests
    printf '\xef\xbb\xbf13524678.\r\n46758123.\r\n' >tests/notepad.in
    printf '12345678.\r\n123.46758\r\n' | iconv -t UTF-16 >tests/powershell.IN
    printf '1 2 3\n4 5 6\n7 8 0\n\n１２３\n。４６\n７５８\n' >tests/typed.in.txt
    echo 'not an input' >tests/1.out
    # shellcheck disable=SC2016 # the program's shell expands it
    local exact='case $(tr "\n" +) in 13524678.+46758123.+) echo 22 ;; 12345678.+123.46758+) echo 3 ;; esac'
    gives 0 'Passed all 3 inputs.' judge lanqiao --tests tests --against "$exact" --time-limit 30
    run -1 jiugong judge lanqiao --tests tests --against 'echo 3' --time-limit 30
    [[ $output == *'Failed on notepad.in: the answer is wrong.'* ]]
    [[ $(field '[.failed_on, .tried]' judge lanqiao --tests tests --against yes --time-limit 30) == '["powershell.IN",3]' ]]
    refuses '2 cases, and poj1077 promises at most 1' judge poj1077 --tests tests --against jiugong
    echo '1230 1203' | tr ' ' '\n' >tests/bad.in
    refuses 'no case of this shape or goal' judge lanqiao --tests tests --against jiugong
    echo 112345678 >tests/bad.in
    refuses 'tests/bad.in' judge lanqiao --tests tests --against jiugong
    mkdir empty
    refuses 'no files named *.in' judge lanqiao --tests empty --against jiugong
    refuses 'no executable files' judge lanqiao --class tests
    refuses 'needs --against or --class' judge lanqiao --tests tests
    refuses 'needs --against or --class' judge lanqiao --format csv
}

@test "a generated set reaches a program as it is" {
    for name in lanqiao lanqiao-cards leetcode773 aizu uva652 hdu3567; do
        jiugong judge $name --generate --count 3 --seed 1 --out $name
        run -1 jiugong judge $name --tests $name --time-limit 30 --against "cat >\$(mktemp $name/got.XXXX)"
        diff <(md5sum $name/*.in | cut -c -32 | sort) <(md5sum $name/got.* | cut -c -32 | sort)
    done
}

@test "a program that eats memory without end is stopped" {
    run -1 jiugong judge acwing179 --count 1 --time-limit 60 --against 'head -c 3G /dev/zero | tail; sleep 100'
    [[ $output =~ it\ used\ ([0-9]+)\..\ MB\ of\ memory,\ and\ the\ limit\ is\ 64\ MB ]]
    ((BASH_REMATCH[1] < 3000))
}

@test "the checker takes all of testlib's arguments, and an empty answer" {
    echo '1 2 3 4 x 6 7 5 8' >1.in
    echo dr >right
    echo '<&é' >odd
    : >empty
    gives 0 '' judge poj1077 --check --testset tests --group '' 1.in right empty
    gives 0 '' judge poj1077 --check 1.in right /dev/null report
    [[ $stderr == 'ok 1 case' && $(<report) == '1 case' ]]
    gives 2 '' judge poj1077 --check 1.in odd right report -appes
    [[ $(<report) == '<?xml '*'?><result outcome = "presentation-error">case 1: '*"found '&lt;&amp;??')</result>" ]]
    gives 3 '' judge poj1077 --check 1.in right odd report -APPES
    grep -q 'outcome = "fail">the ANSWER file' report
    gives 2 '' judge poj1077 --check 1.in missing right report -appes
    grep -q presentation-error report
    gives 3 '' judge poj1077 --check 1.in right right missing/report
    gives 3 '' judge poj1077 --check 1.in right right report -other
    cp 1.in 2.in
    gives 3 '' judge poj1077 --check 1.in right right 2.in
    cmp 1.in 2.in
    cp right 1.out
    gives 3 '' judge poj1077 --check 1.in right 1.out ./1.out
    cmp right 1.out
    for _ in 1 2; do gives 0 '' judge poj1077 --check 1.in right right report.out; done
}

@test "a named pipe is read to its end, even if its writer comes late" {
    mkfifo boards
    jiugong solve boards --format length >out 3>&- &
    eventually is_blocked $!
    echo 123456708 >boards
    ends_with 0 $!
    [[ $(<out) == 1 ]]
}
