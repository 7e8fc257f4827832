/* Any bytes as the text of the settings file. */
#include "config.h"

#include "store/settings.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    buffer copy = {0}, problems = {0};
    buffer_add_bytes(&copy, (const char *)data, size);
    char *text = buffer_take(&copy);
    settings chosen = {0};
    settings_parse(&chosen, text, size, "config", &problems);
    assert(chosen.request.letters <= WORD_MAX_LETTERS);
    rules again = rules_copy(&chosen.rules);
    assert(rules_equal(&again, &chosen.rules));
    rules_free(&again);
    settings_free(&chosen);
    buffer_free(&problems);
    free(text);
    return 0;
}
