#include "config.h"

#include "lists/list_kind.h"

#include "base/memory.h"
#include "lists/list_encoding.h"

#include <string.h>

#define WORKBOOK "a workbook: save the sheet as CSV"
#define DOCUMENT "a word processor's document: save it as plain text"
#define WEB_PAGE "a web page: download the raw file, or save the page as plain text"

/* The first that fits decides. None can be mistaken for a first word. */
static const struct {
    const char *start;
    const char *inside; /* must also be in the head of the file */
    const char *verdict;
} signatures[] = {
    {"\x1F\x8B", "", "compressed with gzip: unpack it with gunzip"},
    {"BZh", "1AY&SY", "compressed with bzip2: unpack it with bunzip2"},
    {"\xFD\x37zXZ", "", "compressed with xz: unpack it with unxz"},
    {"\x28\xB5\x2F\xFD", "", "compressed with zstd: unpack it with unzstd"},
    {"7z\xBC\xAF", "", "a compressed 7-Zip archive: unpack it first"},
    {"Rar!\x1A", "", "a compressed RAR archive: unpack it first"},
    {"PK\3\4", "xl/", WORKBOOK},
    {"PK\3\4", "opendocument.spreadsheet", WORKBOOK},
    {"PK\3\4", "word/", DOCUMENT},
    {"PK\3\4", "opendocument.text", DOCUMENT},
    {"PK\3\4", "[Content_Types]", "a workbook or a document: save it as CSV or plain text"},
    {"PK\3\4", "", "a compressed zip archive: unpack it with unzip"},
    {"\xD0\xCF\x11\xE0", "", "a workbook or a document: save it as CSV or plain text"},
    {"{\\rtf", "", DOCUMENT},
    {"%PDF-", "", "a PDF document: take its text out with pdftotext"},
    {"<!DOCTYPE html", "", WEB_PAGE},
    {"<!doctype html", "", WEB_PAGE},
    {"<html", "", WEB_PAGE},
    {"<?xml", "", "XML: save it as plain text, CSV or JSON"},
    {"SQLite format 3", "", "a binary SQLite database: export it as CSV"},
    {"\177ELF", "", "a binary program, not text: name a plain text file"},
};

static bool is_tar(span head)
{
    static const char mark[] = "\0\0ustar";
    enum { MARK_AT = 255 };
    return span_size(head) >= MARK_AT + sizeof mark &&
           memcmp(head.start + MARK_AT, mark, sizeof mark - 1) == 0;
}

static const char *known_verdict(span head)
{
    if (is_tar(head))
        return "a tar archive: unpack it with tar";
    span_take_any(&head, " \r\n");
    for (size_t i = 0; i < ARRAY_LENGTH(signatures); i++)
        if (span_starts(head, signatures[i].start) && span_contains(head, signatures[i].inside))
            return signatures[i].verdict;
    return NULL;
}

/* A tenth of random bytes are controls. Text may have a stray few, and NULs end its lines. */
static bool is_binary(span text)
{
    size_t controls = 0;
    size_t others = 0;
    for (const char *at = text.start; at < text.end; at++) {
        if (list_is_control((unsigned char)*at))
            controls++;
        else if (*at != '\0')
            others++;
    }
    return others == 0 ? !span_is_empty(text) : controls > 2 && controls * 100 > others;
}

bool list_kind_is_text(span bytes, const char *name, const char *encoding, failure *why)
{
    span head = span_head(bytes, LIST_KIND_HEAD);
    const char *verdict = known_verdict(head);
    if (verdict)
        return FAIL(why, "%s is %s", name, verdict);
    list_text decoded;
    if (!list_decode(head, encoding, NULL, &decoded, why))
        return false;
    bool binary = is_binary(decoded.text);
    list_text_free(&decoded);
    if (binary)
        return FAIL(why, "%s is binary data, not text: name a text file, or give its --encoding",
                    name);
    return true;
}
