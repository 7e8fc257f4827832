# Turns text into one C string, for a C file to include.
# usage: awk -f embed-text.awk FILE... >FILE.inc

{
    gsub(/[\\"?]/, "\\\\&")
    print "\"" $0 "\\n\""
}
