#include "config.h"

#include "lists/setting_line.h"

#include <string.h>

/* Where a comment could begin: after the value, if that is in quotes. */
static const char *after_quoted_value(span line)
{
    span value = line;
    bool has_comment_first = span_contains(span_take_until(&value, '='), "#");
    value = span_trim_start(value);
    const char *close = span_take(&value, "\"") ? memchr(value.start, '"', span_size(value)) : NULL;
    return close && !has_comment_first ? close : line.start;
}

span setting_line_content(span line)
{
    line = span_trim(line);
    for (const char *at = after_quoted_value(line); at < line.end; at++)
        if (*at == '#' && (at == line.start || at[-1] == ' ' || at[-1] == '\t'))
            return span_trim((span){line.start, at});
    return line;
}

bool setting_line_parse(span line, setting_line *setting)
{
    span value = setting_line_content(line);
    if (!span_contains(value, "="))
        return false;
    span name = span_head(span_trim(span_take_until(&value, '=')), SETTING_NAME_SIZE - 1);
    *setting = (setting_line){.value = span_trim(value)};
    for (size_t i = 0; i < span_size(name); i++) {
        char letter = name.start[i];
        setting->name[i] = (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
    }

    span quoted = setting->value;
    if (span_take(&quoted, "\"") && !span_is_empty(quoted) && quoted.end[-1] == '"')
        setting->value = span_trim((span){quoted.start, quoted.end - 1});
    return true;
}
