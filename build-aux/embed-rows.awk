# Turns each row of a file in data/ into a call ROW("field", ...), for a C file to include. Fields
# have tabs between them or, in a row without a tab, spaces. Comments and blank lines are left out.
# usage: awk -f embed-rows.awk FILE >FILE.inc

/^#/ || NF == 0 { next }

{
    gsub(/[\\"?]/, "\\\\&")
    gsub(index($0, "\t") ? "\t" : " +", "\", \"")
    print "ROW(\"" $0 "\")"
}
