/* Any bytes as the text of the settings file. */
#include "config.h"

#include "store/settings.h"
#include "store/settings_file.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    buffer copy = {0}, problems = {0};
    buffer_add_bytes(&copy, (const char *)data, size);
    char *text = buffer_take(&copy);
    struct settings settings = {0};
    settings_file_edit(span_of_text(text), "theme", "light", &problems);
    settings_file_parse(&settings, span_of(text, size), "config", &problems);
    assert(settings.request.letters <= WORD_MAX_LETTERS);
    struct rules again = rules_copy(&settings.rules);
    assert(rules_equal(&again, &settings.rules));
    rules_free(&again);
    settings_free(&settings);
    buffer_free(&problems);
    free(text);
    return 0;
}
