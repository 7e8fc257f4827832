#include "config.h"

#include "base/message.h"

#include <errno.h>
#include <locale.h>

#ifdef ENABLE_NLS
#include <libintl.h>
#else
#define gettext(text) (text)
#define ngettext(one, many, count) ((count) == 1 ? (one) : (many))
#endif

static const char *catalogues;
static bool is_bound, is_paused;

void message_start(const char *folder)
{
    catalogues = folder;
}

void message_translate(bool on)
{
    is_paused = !on;
}

static bool is_translating(void)
{
    if (is_paused || !catalogues)
        return false;
#ifdef ENABLE_NLS
    if (!is_bound) {
        int cause = errno;
        setlocale(LC_MESSAGES, "");
        bindtextdomain(PACKAGE, catalogues);
        bind_textdomain_codeset(PACKAGE, "UTF-8");
        bind_textdomain_codeset("libc", "UTF-8");
        textdomain(PACKAGE);
        errno = cause;
    }
#endif
    return is_bound = true;
}

/* The empty message would give the catalogue's own heading. */
const char *message_of(const char *text)
{
    return *text && is_translating() ? gettext(text) : text;
}

/* No language tells a million from any larger number, and gettext's counts may have 32 bits. */
const char *message_for(const char *one, const char *many, uint64_t count)
{
    if (!is_translating())
        return count == 1 ? one : many;
    return ngettext(one, many, count < 1000000 ? (unsigned long)count : 1000000);
}
