# Completion for wordladder. The program itself says what may come next.
# shellcheck shell=bash

_wordladder() {
    local -a words
    local line=${COMP_LINE:0:COMP_POINT} candidate
    read -ra words <<<"$line"
    [[ $line != *[[:space:]] ]] || words+=("")
    COMPREPLY=()
    while IFS=$'\t' read -r candidate _; do
        if [[ $candidate == :files ]]; then
            compopt -o filenames 2>/dev/null
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "${words[-1]#--*=}")
        else
            # Bash ends a word at an equals sign.
            COMPREPLY+=("${candidate#--*=}")
        fi
    done < <("${1/#\~/$HOME}" --complete "${words[@]:1}" 2>/dev/null)
}

complete -F _wordladder wordladder
