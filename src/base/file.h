/* Whole files, read and written in one go. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/buffer.h"
#include "base/failure.h"

/* Adds the file's bytes, stopping soon after `limit`. False, with errno set, if it cannot. */
bool file_read(const char *path, size_t limit, buffer *out);

/* The file has its old bytes or all the new ones, whatever happens meanwhile. It keeps its
 * permissions, and a symbolic link is followed. */
bool file_replace(const char *path, const char *bytes, size_t size, failure *why);

#endif
