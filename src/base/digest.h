/* A 64-bit digest of bytes: FNV-1a. Saved games and seeds depend on it, so it must not change. */
#ifndef BASE_DIGEST_H
#define BASE_DIGEST_H

#include <stddef.h>
#include <stdint.h>

#define DIGEST_START UINT64_C(0xcbf29ce484222325)

/* Pass DIGEST_START as `digest`, or the last result to go on from it. */
uint64_t digest_bytes(uint64_t digest, const char *bytes, size_t size);

#endif
