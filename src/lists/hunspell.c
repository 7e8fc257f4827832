#include "config.h"

#include "lists/hunspell.h"

#include "base/memory.h"
#include "base/message.h"
#include "lists/text_file.h"

#include <unistd.h>
#include <unistr.h>

enum { AFFIX_FILE_LIMIT = 64 << 20 };

/* A prefix or suffix that leaves a stem as it is, and the flags that it passes on. */
typedef struct {
    span flag, passed_on;
} zero_affix;

struct hunspell_affixes {
    buffer encoding;
    buffer text; /* the file in UTF-8, which the spans below are parts of */
    span flag_type, forbidden, only_in_compound, need_affix;
    span *aliases; /* the value of each AF line; the first is their number, so alias N is at N */
    size_t alias_count, alias_capacity;
    zero_affix *zeros; /* once the file is read, only those that make a word, in order of flag */
    size_t zero_count, zero_capacity;
};

/* A morphological field follows a tab, or a space if it has an ID such as "po:". */
static span without_morphology(span line)
{
    line = span_before_any(line, "\t");
    for (const char *at = line.start; line.end - at > 3; at++)
        if (at[0] == ' ' && at[3] == ':')
            return (span){line.start, at};
    return line;
}

/* A slash that is escaped belongs to the stem, but its backslash keeps that from being a word. */
hunspell_entry hunspell_split(span line)
{
    span rest = without_morphology(line);
    span stem = span_take_until(&rest, '/');
    return (hunspell_entry){stem, span_before_any(rest, " ")};
}

/* A flag is one character, or two under "FLAG long", or a number between commas under "FLAG num".
 */
static span take_flag(const hunspell_affixes *affixes, span *flags)
{
    if (span_is(affixes->flag_type, "num"))
        return span_take_until(flags, ',');
    const char *start = flags->start;
    for (int left = span_is(affixes->flag_type, "long") ? 2 : 1; left > 0 && !span_is_empty(*flags);
         left--) {
        ucs4_t c;
        flags->start += u8_mbtouc(&c, (const uint8_t *)flags->start, span_size(*flags));
    }
    return (span){start, flags->start};
}

/* Where there are AF lines, an entry gives the number of one in place of its flags. */
static span without_alias(const hunspell_affixes *affixes, span flags)
{
    size_t alias = 0;
    for (const char *at = flags.start; at < flags.end && alias < affixes->alias_count; at++) {
        if (*at < '0' || *at > '9')
            return flags;
        alias = alias * 10 + (size_t)(*at - '0');
    }
    return alias > 0 && alias < affixes->alias_count ? affixes->aliases[alias] : flags;
}

static int compare_texts(span a, span b)
{
    if (span_size(a) != span_size(b))
        return span_size(a) < span_size(b) ? -1 : 1;
    return span_is_empty(a) ? 0 : memcmp(a.start, b.start, span_size(a));
}

static bool has_flag(const hunspell_affixes *affixes, span flags, span wanted)
{
    for (flags = without_alias(affixes, flags); !span_is_empty(wanted) && !span_is_empty(flags);)
        if (compare_texts(take_flag(affixes, &flags), wanted) == 0)
            return true;
    return false;
}

static bool is_barred(const hunspell_affixes *affixes, span flags)
{
    return has_flag(affixes, flags, affixes->forbidden) ||
           has_flag(affixes, flags, affixes->only_in_compound);
}

static int compare_zeros(const void *a, const void *b)
{
    return compare_texts(((const zero_affix *)a)->flag, ((const zero_affix *)b)->flag);
}

static bool has_zero_affix(const hunspell_affixes *affixes, span flags)
{
    for (flags = without_alias(affixes, flags); affixes->zero_count > 0 && !span_is_empty(flags);) {
        zero_affix key = {.flag = take_flag(affixes, &flags)};
        if (bsearch(&key, affixes->zeros, affixes->zero_count, sizeof key, compare_zeros))
            return true;
    }
    return false;
}

static span take_item(span *line)
{
    span_take_any(line, " \t");
    span item = span_before_any(*line, " \t");
    line->start = item.end;
    return item;
}

/* The name is ASCII, so it can be found before the file is decoded. */
static void find_encoding(span bytes, buffer *encoding)
{
    span_take(&bytes, "\xEF\xBB\xBF");
    while (!span_is_empty(bytes)) {
        span line = span_take_line(&bytes);
        if (!span_is(take_item(&line), "set"))
            continue;
        span name = take_item(&line);
        span_take(&name, "microsoft-");
        if (span_is(name, "tis620-2533"))
            name = span_of_text("TIS-620");
        if (!span_is(name, "utf-8"))
            buffer_add_bytes(encoding, name.start, span_size(name));
        return;
    }
}

/* A rule goes on with the letters it strips and those it adds, as in "SFX S 0 0/LD ." */
static void read_rule(hunspell_affixes *affixes, span flag, span rest)
{
    span stripped = take_item(&rest);
    hunspell_entry added = hunspell_split(take_item(&rest));
    if (compare_texts(stripped, added.stem) != 0)
        return;
    MEMORY_RESERVE(affixes->zeros, affixes->zero_capacity, affixes->zero_count + 1);
    affixes->zeros[affixes->zero_count++] = (zero_affix){flag, added.flags};
}

/* This waits for the end of the file, since an option may come after the rules that use it. */
static void sift_zero_affixes(hunspell_affixes *affixes)
{
    size_t kept = 0;
    for (size_t i = 0; i < affixes->zero_count; i++) {
        span flags = affixes->zeros[i].passed_on;
        if (!is_barred(affixes, flags) && !has_flag(affixes, flags, affixes->need_affix))
            affixes->zeros[kept++] = affixes->zeros[i];
    }
    affixes->zero_count = kept;
    if (kept > 0)
        qsort(affixes->zeros, kept, sizeof *affixes->zeros, compare_zeros);
}

static void read_option(hunspell_affixes *affixes, span line)
{
    span name = take_item(&line), value = take_item(&line);
    if (span_is(name, "flag")) {
        affixes->flag_type = value;
    } else if (span_is(name, "forbiddenword")) {
        affixes->forbidden = value;
    } else if (span_is(name, "onlyincompound")) {
        affixes->only_in_compound = value;
    } else if (span_is(name, "needaffix") || span_is(name, "pseudoroot")) {
        affixes->need_affix = value;
    } else if (span_is(name, "pfx") || span_is(name, "sfx")) {
        read_rule(affixes, value, line);
    } else if (span_is(name, "af")) {
        MEMORY_RESERVE(affixes->aliases, affixes->alias_capacity, affixes->alias_count + 1);
        affixes->aliases[affixes->alias_count++] = value;
    }
}

/* The file is decoded as its .dic is, so that a flag outside ASCII is the same text in both. Its
 * comments are often in another encoding, so a file that says it is UTF-8 is taken as it is. */
static bool read_options(hunspell_affixes *affixes, text_file *file, failure *why)
{
    find_encoding(file->bytes, &affixes->encoding);
    file->encoding = file->encoding ? file->encoding : hunspell_encoding(affixes);
    if (file->encoding && !text_file_decode(file, why))
        return file->converter
                   ? false
                   : FAIL(why,
                          _("%s needs the encoding '%.80s', which is not known: give --encoding"),
                          file->name, file->encoding);
    span text = file->encoding ? file->text : file->bytes;
    buffer_add_bytes(&affixes->text, text.start, span_size(text));
    for (span rest = span_of(buffer_text(&affixes->text), affixes->text.size);
         !span_is_empty(rest);)
        read_option(affixes, span_take_line(&rest));
    sift_zero_affixes(affixes);
    return true;
}

static hunspell_affixes *read_affixes(const char *path, const char *encoding, failure *why)
{
    text_file file;
    hunspell_affixes *affixes = memory_new(1, sizeof *affixes);
    bool ok = text_file_open(&file, path, encoding, why) &&
              text_file_take_bytes(&file, AFFIX_FILE_LIMIT, NULL, why) &&
              read_options(affixes, &file, why);
    text_file_close(&file);
    if (ok)
        return affixes;
    hunspell_free(affixes);
    return NULL;
}

bool hunspell_read_beside(const char *path, const char *encoding, hunspell_affixes **affixes,
                          failure *why)
{
    *affixes = NULL;
    const char *extension = strrchr(path, '.');
    if (!extension || strcmp(extension, ".dic") != 0)
        return true;
    buffer beside = {0};
    buffer_printf(&beside, "%.*s.aff", (int)(extension - path), path);
    bool exists = access(buffer_text(&beside), F_OK) == 0;
    if (exists)
        *affixes = read_affixes(buffer_text(&beside), encoding, why);
    buffer_free(&beside);
    return !exists || *affixes;
}

void hunspell_free(hunspell_affixes *affixes)
{
    if (!affixes)
        return;
    buffer_free(&affixes->encoding);
    buffer_free(&affixes->text);
    free(affixes->aliases);
    free(affixes->zeros);
    free(affixes);
}

const char *hunspell_encoding(const hunspell_affixes *affixes)
{
    return affixes->encoding.size > 0 ? affixes->encoding.bytes : NULL;
}

/* A stem that needs an affix is still a word if one of its affixes changes nothing. That affix's
 * condition is not tested, so in doubt the stem is kept. */
bool hunspell_bars(const hunspell_affixes *affixes, span flags)
{
    return is_barred(affixes, flags) ||
           (has_flag(affixes, flags, affixes->need_affix) && !has_zero_affix(affixes, flags));
}
