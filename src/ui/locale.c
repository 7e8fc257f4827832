#include "config.h"

#include "ui/locale.h"

#include "base/memory.h"
#include "base/message.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <uniconv.h>
#include <unistr.h>

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* A locale that is not installed can be judged only by its name. */
static bool is_utf8(void)
{
    char *before = memory_copy_text(setlocale(LC_CTYPE, NULL));
    bool is_installed = setlocale(LC_CTYPE, "") != NULL;
    bool is = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    setlocale(LC_CTYPE, before);
    free(before);
    if (is_installed)
        return is;
    const char *name = *variable("LC_ALL")     ? variable("LC_ALL")
                       : *variable("LC_CTYPE") ? variable("LC_CTYPE")
                                               : variable("LANG");
    return strcasestr(name, "UTF-8") || strcasestr(name, "UTF8");
}

glyph_set locale_glyphs(void)
{
    const char *terminal = variable("TERM");
    bool utf8 = is_utf8();
    if (!utf8 || (strncmp(terminal, "vt", 2) == 0 && terminal[2] >= '0' && terminal[2] <= '9'))
        return GLYPHS_ASCII;
    return strncmp(terminal, "linux", 5) == 0 ? GLYPHS_CONSOLE : GLYPHS_UNICODE;
}

void locale_find_catalogues(const char *program)
{
    static char *whole; /* given a relative path, gettext makes a system call for every message */
    char beside[4096];
    const char *slash = program ? strrchr(program, '/') : NULL;
    if (slash)
        snprintf(beside, sizeof beside, "%.*s/catalogues", (int)(slash - program), program);
    free(whole);
    whole = slash ? realpath(beside, NULL) : NULL;
    message_start(whole ? whole : LOCALEDIR);
}

bool locale_means_yes(int letter)
{
    return letter == 'y' || letter == *_("yes");
}

void locale_adopt(void)
{
    setlocale(LC_TIME, "");
    setlocale(LC_MESSAGES, "");
    const char *adopted = setlocale(LC_CTYPE, "");
    if (adopted && strcmp(adopted, "C") != 0 && strcmp(adopted, "POSIX") != 0)
        return;
    /* Readline reads the locale from the environment again, so the choice must be there too. */
    if (setlocale(LC_CTYPE, "C.UTF-8"))
        setenv("LC_ALL", "C.UTF-8", 1);
}

char *locale_to_utf8(const char *text)
{
    char *converted = (char *)u8_strconv_from_locale(text);
    return converted ? converted : memory_copy_text(text);
}

char *locale_argument(const char *text)
{
    if (!u8_check((const uint8_t *)text, strlen(text)))
        return memory_copy_text(text);
    locale_adopt();
    return locale_to_utf8(text);
}
