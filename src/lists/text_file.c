#include "config.h"

#include "lists/text_file.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/number.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <unistr.h>

enum { KIB = 1024, MIB = KIB * KIB, PIECE = MIB, WORTH_MAPPING = 128 * KIB };

const char *text_file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? _("standard input") : path;
}

static bool cannot_read(const text_file *file, failure *why)
{
    if (errno == EISDIR)
        return FAIL(why, _("%s is a folder: name a file inside it"), file->name);
    return FAIL(why, _("cannot read %s: %s"), file->name, strerror(errno));
}

text_file text_file_of(span bytes, const char *name, const char *encoding)
{
    return (text_file){name, encoding, .descriptor = -1, .has_ended = true, .bytes = bytes};
}

bool text_file_open(text_file *file, const char *path, const char *encoding, failure *why)
{
    bool is_input = strcmp(path, "-") == 0;
    *file = (text_file){text_file_name(path), encoding,
                        .descriptor = is_input ? dup(STDIN_FILENO)
                                               : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY)};
    struct stat status;
    if (file->descriptor < 0)
        return cannot_read(file, why);
    if (!is_input && fstat(file->descriptor, &status) == 0 && S_ISREG(status.st_mode))
        file->size = (uint64_t)status.st_size;
    return true;
}

void text_file_close(text_file *file)
{
    if (file->descriptor >= 0)
        close(file->descriptor);
    if (file->is_mapped)
        munmap((void *)(file->bytes.end - file->size), (size_t)file->size);
    if (file->converter)
        iconv_close(file->converter);
    buffer_free(&file->raw);
    buffer_free(&file->converted);
}

bool text_file_fits(const char *name, uint64_t size, size_t limit, failure *why)
{
    return size <= limit || FAIL(why, _("%s is too large: the limit is %zu %s"), name,
                                 limit / (limit < MIB ? KIB : MIB), limit < MIB ? "KiB" : "MiB");
}

/* Reads once, after the bytes that are still waiting. */
static bool read_more(text_file *file, failure *why)
{
    buffer *raw = &file->raw;
    raw->size = span_size(file->bytes);
    if (raw->size > 0 && file->bytes.start != raw->bytes)
        memmove(raw->bytes, file->bytes.start, raw->size);
    MEMORY_RESERVE(raw->bytes, raw->capacity, raw->size + PIECE);
    ssize_t got = read(file->descriptor, raw->bytes + raw->size, PIECE);
    file->has_ended = got == 0;
    file->bytes = span_of(raw->bytes, raw->size + (size_t)NUMBER_MAX(got, 0));
    return got >= 0 || errno == EINTR || cannot_read(file, why);
}

bool text_file_take_bytes(text_file *file, size_t limit, const progress *watcher, failure *why)
{
    if (!text_file_fits(file->name, file->size, limit, why))
        return false;
    /* Copying a large list into fresh pages takes longer than finding its words. */
    const char *start = file->size < WORTH_MAPPING ? MAP_FAILED
                                                   : mmap(NULL, (size_t)file->size, PROT_READ,
                                                          MAP_PRIVATE, file->descriptor, 0);
    if (start != MAP_FAILED) {
        file->bytes = span_of(start, (size_t)file->size);
        file->is_mapped = file->has_ended = true;
    }
    while (!file->has_ended && span_size(file->bytes) <= limit) {
        if (!read_more(file, why))
            return false;
        progress_report(watcher, _("reading the list"), span_size(file->bytes), file->size);
    }
    return text_file_fits(file->name, span_size(file->bytes), limit, why);
}

static size_t line_ends_in(span text)
{
    size_t count = 0;
    for (const char *at = text.start; at < text.end; at++)
        count += *at == '\n' || (*at == '\r' && (at + 1 == text.end || at[1] != '\n'));
    return count;
}

static bool refuse_bytes(const text_file *file, failure *why)
{
    size_t line = file->lines_done + line_ends_in(file->text) + 1;
    if (file->encoding)
        return FAIL(
            why,
            _("%s, line %zu: this is not %.40s text: give the --encoding that it was saved in"),
            file->name, line, file->encoding);
    return FAIL(
        why,
        _("%s, line %zu: this is not UTF-8 text: save it as that, or give its encoding, such "
          "as --encoding windows-1252 or --encoding utf-16 (in a pack or the settings: "
          "encoding = windows-1252)"),
        file->name, line);
}

static bool convert(text_file *file, failure *why)
{
    if (!file->converter) {
        iconv_t opened = iconv_open("UTF-8", file->encoding);
        if ((intptr_t)opened == -1)
            return FAIL(why,
                        _("the encoding '%.80s' is not known: 'iconv -l' lists those that are"),
                        file->encoding);
        file->converter = opened;
    }
    buffer *out = &file->converted;
    size_t left = span_size(file->bytes), room = 4 * left + 16;
    out->bytes = memory_resize(out->bytes, room, 1);
    out->capacity = room;
    char *in = (char *)file->bytes.start, *end = out->bytes;
    bool good = iconv(file->converter, &in, &left, &end, &room) != (size_t)-1 ||
                (errno == EINVAL && !file->has_ended);
    if (good && file->has_ended)
        iconv(file->converter, NULL, NULL, &end, &room);
    file->bytes.start = in;
    file->text = (span){out->bytes, end};
    return good || refuse_bytes(file, why);
}

/* UTF-16 passes for UTF-8 but for its zero bytes, so those are refused too. */
static bool check_utf8(text_file *file, failure *why)
{
    const uint8_t *bytes = (const uint8_t *)file->bytes.start;
    size_t size = span_size(file->bytes), before_zero = strnlen(file->bytes.start, size);
    const uint8_t *bad = u8_check(bytes, before_zero);
    size_t good = bad ? (size_t)(bad - bytes) : before_zero;
    file->text = span_head(file->bytes, good);
    file->bytes.start += good;
    return good == size ||
           (bad && !file->has_ended && u8_mblen(bad, size - good) < 0 && size - good < 4) ||
           refuse_bytes(file, why);
}

bool text_file_decode(text_file *file, failure *why)
{
    if (!file->bytes.start)
        file->bytes = span_of_text("");
    return file->encoding ? convert(file, why) : check_utf8(file, why);
}

bool text_file_has_more_within(const text_file *file, int milliseconds)
{
    return !file->has_ended &&
           poll(&(struct pollfd){file->descriptor, POLLIN, 0}, 1, milliseconds) > 0;
}

bool text_file_take_piece(text_file *file, failure *why)
{
    file->lines_done += line_ends_in(file->text);
    return (file->has_ended || read_more(file, why)) && text_file_decode(file, why);
}

bool text_file_read(const char *path, size_t limit, const char *encoding, buffer *text,
                    failure *why)
{
    text_file file;
    bool good = text_file_open(&file, path, encoding, why) &&
                text_file_take_bytes(&file, limit, NULL, why) && text_file_decode(&file, why);
    if (good) {
        buffer_add_bytes(text, file.text.start, span_size(file.text));
        if (!text->bytes)
            *text = (buffer){.bytes = buffer_take(text), .capacity = 1};
    }
    text_file_close(&file);
    return good;
}
