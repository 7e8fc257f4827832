#include "config.h"

#include "cli/cli.h"

#include "print/wording.h"
#include "ui/output.h"

#include <strings.h>

int cli_refuse(const char *format, ...)
{
    buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    output_note("%s", buffer_text(&message));
    buffer_free(&message);
    return STATUS_ERROR;
}

int cli_fail(const failure *why)
{
    return cli_refuse("%s", why->message);
}

void cli_tell(buffer *notes)
{
    for (char *rest = notes->bytes, *line; (line = strsep(&rest, "\n")) && *line;)
        output_note("%s", line);
    buffer_free(notes);
}

bool cli_wants(const invocation *call, const char *format)
{
    const char *given = options_value(call->line, "format");
    return given && strcasecmp(given, format) == 0;
}

const char *cli_title(const invocation *call, const char *otherwise)
{
    const char *given = options_value(call->line, "title");
    return given       ? given
           : otherwise ? otherwise
                       : wording_in(call->settings.rules.writing.language)->title;
}

failure cli_list_choices(const char *choices)
{
    span rest = span_of_text(choices);
    failure list;
    failure_write(&list, "%.*s", (int)span_size(span_take_until(&rest, ' ')), choices);
    while (!span_is_empty(rest)) {
        char *choice = span_copy(span_take_until(&rest, ' '));
        failure_write(&list, span_is_empty(rest) ? _("%s or %s") : "%s, %s", list.message, choice);
        free(choice);
    }
    return list;
}
