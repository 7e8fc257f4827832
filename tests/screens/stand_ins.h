/* The clock and the wait for a key, as the program has them in a screen test. Time passes only when
 * the test says so, and the program tells the test each time it has nothing left to do. */
#ifndef TESTS_SCREENS_STAND_INS_H
#define TESTS_SCREENS_STAND_INS_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

/* What the program writes to its terminal before it waits: for a key, or for a key or a timer. */
enum { STAND_IN_IDLE = 0x1C, STAND_IN_TIMED = 0x1D };

/* Call it in the program's process. Each byte read from `ticks` lets one timer run out. */
void stand_ins_start(uint64_t microseconds, int ticks);

/* From now on, every message is given a pseudo-translation: it is wrapped in marks, is a third
 * longer, and has no letter of ASCII. */
void stand_ins_disguise(bool on);
void stand_ins_add_disguised(const char *text, buffer *out);

#endif
