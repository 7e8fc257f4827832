/* Linked into every target, so that no input can reach a file, a device or standard input. */
#include "config.h"

#include "base/memory.h"
#include "lists/list_bytes.h"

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

/* Every file that an input can name is read through list_bytes_open(), and the linker puts this in
 * its place. It has two files, both in memory. */
bool open_in_memory(list_bytes *input, const char *path,
                    failure *why) __asm__("__wrap_list_bytes_open");

bool open_in_memory(list_bytes *input, const char *path, failure *why)
{
    static const char *const files[][2] = {
        {"my-words", "cold\ncord\ncard\nward\nwarm\nword\nworm\nclod\nwar\ncafé\ncafe\ncare\n"
                     "head\nheal\nteal\ntell\ntall\ntail\n"},
        {"my-counts", "cold 90\nwarm 80\nword 70\ncard 9\nward 8\ncord 7\n"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(files); i++) {
        if (strcmp(path, files[i][0]) == 0) {
            *input = (list_bytes){
                .name = path, .bytes = span_of_text(files[i][1]), .descriptor = -1, .ended = true};
            return true;
        }
    }
    return FAIL(why, "cannot read %s: there is no such file", path);
}
