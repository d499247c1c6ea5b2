# shellcheck shell=bash
# Completion for jiugong. The words come from the program's own help, so they are never stale.
_jiugong() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help words
    if ((COMP_CWORD == 1)); then
        words="$("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p') --help --version"
    else
        help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
        if [[ $word == -* ]]; then
            words=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")
        elif [[ $previous =~ ^--[a-z-]+$ ]]; then
            words=$(sed -n "s/^  $previous \([a-z|-]*[a-z]\).*/\1/p" <<<"$help" | tr '|' ' ')
        else
            words=$(sed -n '/^Options:/q; s/^  \([a-z][a-z0-9-]*\)  .*/\1/p' <<<"$help")
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _jiugong jiugong
