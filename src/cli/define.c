#include "config.h"

#include "cli/cli.h"
#include "ui/output.h"

#include "meanings/definitions.h"
#include "meanings/meanings.h"

enum { SENSES_PRINTED = 6 };

int cli_define(invocation *call)
{
    word_form word;
    failure why;
    definitions *meanings =
        word_read(call->arguments[0], &word, &why) ? definitions_open(NULL, &why) : NULL;
    if (!meanings)
        return cli_fail(&why);
    buffer senses = {0};
    bool found = meanings_describe(&(struct meanings){true, call->settings.rules.family, meanings},
                                   word.text, SENSES_PRINTED, &senses);
    if (found)
        output_line(buffer_text(&senses), call->glyphs);
    else
        output_note(_("there is no definition of '%s'"), word.text);
    buffer_free(&senses);
    definitions_close(meanings);
    return found ? STATUS_OK : STATUS_NO;
}
