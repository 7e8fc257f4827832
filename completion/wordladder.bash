# Completion for wordladder. The program itself says what may come next.
# shellcheck shell=bash

# Splits the line into `words`, without their quotes. COMP_WORDS would break them at = and : too.
# `kept` is the part of the last word before such a break, which Bash leaves as it is.
_wordladder_split() {
    local line=${COMP_LINE:0:COMP_POINT} word='' quote='' begun='' c i
    for ((i = 0; i < ${#line}; i++)); do
        c=${line:i:1}
        if [[ $c == \\ && $quote != \' ]]; then
            i=$((i + 1))
            word+=${line:i:1}
        elif [[ $c == "$quote" ]]; then
            quote=''
        elif [[ $quote ]]; then
            word+=$c
        elif [[ $c == [\"\'] ]]; then
            quote=$c
        elif [[ $c == [[:space:]] ]]; then
            [[ ! $begun ]] || words+=("$word")
            word='' begun='' kept=''
            continue
        else
            word+=$c
            [[ $c != [=:] || ${COMP_WORDBREAKS-=:} != *"$c"* ]] || kept=$word
        fi
        begun=yes
    done
    words+=("$word")
}

_wordladder() {
    local -a words=()
    local kept='' candidate file
    _wordladder_split
    local typed=${words[${#words[@]} - 1]}
    local path=${typed#--*=} before=${COMP_LINE:0:COMP_POINT}
    # After a redirection the next word is the shell's, and names a file.
    if [[ $before =~ [\<\>][[:space:]]*[^[:space:]]*$ ]]; then
        compopt -o default 2>/dev/null
        COMPREPLY=()
        return
    fi
    COMPREPLY=()
    while IFS=$'\t' read -r candidate _; do
        if [[ $candidate == :files ]]; then
            compopt -o filenames 2>/dev/null
            while IFS= read -r file; do
                candidate=${typed%"$path"}$file
                COMPREPLY+=("${candidate#"$kept"}")
            done < <(compgen -f -- "$path")
        else
            COMPREPLY+=("${candidate#"$kept"}")
        fi
    done < <("${1/#\~/$HOME}" --complete "${words[@]:1}" 2>/dev/null)
}

complete -F _wordladder wordladder
