/* Linked into every target, so that no input can reach a file, a device or standard input. */
#include "config.h"

#include "base/memory.h"
#include "lists/text_file.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(int *count, char ***arguments);

/* With no home there is nowhere for saves, their index or the settings to be written. */
/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so */
int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    (void)count;
    (void)arguments;
    unsetenv("HOME");
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_CONFIG_HOME");
    setenv("WNSEARCHDIR", "no-wordnet", 1);
    return 0;
}

/* Every file that an input can name is read through text_file_open(), and the linker puts this in
 * its place. It has two files, both in memory. */
bool open_in_memory(text_file *file, const char *path, const char *encoding,
                    failure *why) __asm__("__wrap_text_file_open");

bool open_in_memory(text_file *file, const char *path, const char *encoding, failure *why)
{
    static const char *const files[][2] = {
        {"my-words", "cold\ncord\ncard\nward\nwarm\nword\nworm\nclod\nwar\ncafé\ncafe\ncare\n"
                     "head\nheal\nteal\ntell\ntall\ntail\n"},
        {"my-counts", "cold 90\nwarm 80\nword 70\ncard 9\nward 8\ncord 7\n"},
    };
    *file = text_file_of(span_of_text(""), path, encoding);
    for (size_t i = 0; i < ARRAY_LENGTH(files); i++)
        if (strcmp(path, files[i][0]) == 0)
            file->bytes = span_of_text(files[i][1]);
    return !span_is_empty(file->bytes) || FAIL(why, "cannot read %s: there is no such file", path);
}

/* The linker leaves a call within one source file alone, so this is replaced too. */
bool read_in_memory(const char *path, size_t limit, const char *encoding, buffer *text,
                    failure *why) __asm__("__wrap_text_file_read");

bool read_in_memory(const char *path, size_t limit, const char *encoding, buffer *text,
                    failure *why)
{
    (void)limit;
    text_file file;
    bool good = open_in_memory(&file, path, encoding, why);
    buffer_add_bytes(text, file.bytes.start, span_size(file.bytes));
    return good;
}
