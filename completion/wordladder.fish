# Completion for wordladder. The program itself says what may come next.

function __wordladder_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    for line in ($words[1] --complete $words[2..] "$typed" 2>/dev/null)
        if test "$line" = :files
            set -l option (string match -r -- '^--[^=]*=' "$typed"; or echo "")
            printf '%s\n' $option(__fish_complete_path (string replace -r -- '^--[^=]*=' '' "$typed"))
        else
            echo $line
        end
    end
end

complete -c wordladder -f -a '(__wordladder_complete)'
