#include "config.h"

#include "app/reply.h"

void reply_clear(struct reply *reply)
{
    reply->kind = REPLY_NONE;
    reply->shows_view = reply->shows_map = false;
    buffer_truncate(&reply->text, 0);
    buffer_truncate(&reply->notices, 0);
}

void reply_free(struct reply *reply)
{
    buffer_free(&reply->text);
    buffer_free(&reply->notices);
    buffer_free(&reply->command);
    buffer_free(&reply->troubles);
    buffer_free(&reply->shared);
}

buffer *reply_as(struct reply *reply, reply_kind kind)
{
    reply->kind = kind;
    return &reply->text;
}

void reply_refuse(struct reply *reply, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_truncate(&reply->text, 0);
    buffer_vprintf(reply_as(reply, REPLY_REFUSAL), format, arguments);
    va_end(arguments);
}

buffer *reply_notice(struct reply *reply)
{
    return buffer_new_line(&reply->notices);
}

void reply_trouble(struct reply *reply, const char *format, ...)
{
    size_t start = reply_notice(reply)->size;
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&reply->notices, format, arguments);
    va_end(arguments);
    buffer_separate(&reply->troubles, "\n");
    buffer_add(&reply->troubles, buffer_text(&reply->notices) + start);
}
