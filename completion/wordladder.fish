# Completion for wordladder. The program itself says what may come next.

function __wordladder_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l program (string replace -r -- '^~/' "$HOME/" $words[1])
    set -e words[1]
    set -l unquoted (string unescape -- "$typed")
    for line in ($program --complete $words "$unquoted" 2>/dev/null)
        if test "$line" = :files
            # For a command that it does not know, fish offers files, after --option= too.
            complete -C "__wordladder_files $typed"
        else
            printf '%s\n' $line
        end
    end
end

complete -c wordladder -f -a '(__wordladder_complete)'
