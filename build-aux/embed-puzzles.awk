# Turns the lines of data/daily.txt or data/classics.txt, each a date, a start, a goal and a number
# of steps, into calls of a macro PUZZLE(date, start, goal, steps) for a C file to include.
# usage: awk -f embed-puzzles.awk FILE >FILE.inc

/^#/ || NF == 0 { next }

NF != 4 || $1 !~ /^[0-9-]+$/ || ($2 $3) !~ /^[a-z]+$/ || $4 !~ /^[1-9][0-9]*$/ ||
length($1) != 10 || length($2) > 7 || length($3) > 7 {
    print FILENAME ":" FNR ": not a date, two words of up to 7 letters and a number" | "cat >&2"
    exit 1
}

{ printf "PUZZLE(\"%s\", \"%s\", \"%s\", %d)\n", $1, $2, $3, $4 }
