#include "config.h"

#include "base/message.h"

#if ENABLE_NLS
#include <libintl.h>
#else
#define gettext(text) (text)
#define ngettext(one, many, count) ((count) == 1 ? (one) : (many))
#endif

/* The empty message would give the catalogue's own heading. */
const char *message_of(const char *text)
{
    return *text ? gettext(text) : text;
}

/* No language tells a million from any larger number, and gettext's counts may have 32 bits. */
const char *message_for(const char *one, const char *many, uint64_t count)
{
    return ngettext(one, many, count < 1000000 ? (unsigned long)count : 1000000);
}
