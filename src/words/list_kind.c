#include "config.h"

#include "words/list_kind.h"

#include "base/memory.h"
#include "words/list_encoding.h"

#include <string.h>

#define WORKBOOK "a workbook: save the sheet as CSV"
#define DOCUMENT "a word processor's document: save it as plain text"
#define WEB_PAGE "a web page: download the raw file, or save the page as plain text"

/* The first that fits decides. Each has a byte that no word has. */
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

static const char *known_verdict(span head)
{
    enum { TAR_MARK_AT = 257 };
    span_take_any(&head, " \r\n");
    for (size_t i = 0; i < ARRAY_LENGTH(signatures); i++)
        if (span_starts(head, signatures[i].start) && span_contains(head, signatures[i].inside))
            return signatures[i].verdict;
    span mark = {span_head(head, TAR_MARK_AT).end, head.end};
    if (span_starts(mark, "ustar") && memchr(head.start, '\0', TAR_MARK_AT) &&
        mark.start[-1] == 0 && mark.start[-2] == 0)
        return "a tar archive: unpack it with tar";
    return NULL;
}

/* A tenth of random bytes are controls. Text may have a stray one, and NULs end its lines. */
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
    return others == 0 ? !span_is_empty(text) : controls > 1 && controls * 40 > others;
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
        return FAIL(why, "%s is binary data, not text: name a plain text file", name);
    return true;
}
