#include "config.h"

#include "base/failure.h"

#include <stdarg.h>
#include <stdio.h>

void failure_write(failure *why, const char *format, ...)
{
    failure written; /* Kept apart from `why`, so that a message can quote the one it replaces. */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.message, sizeof written.message, format, arguments);
    va_end(arguments);
    *why = written;
}
