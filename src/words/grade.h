/* How well known a word is, in one byte: a fifth of its size on SCOWL's scale, and three marks. */
#ifndef WORDS_GRADE_H
#define WORDS_GRADE_H

enum {
    GRADE_SIZE_MASK = 0x1F,
    GRADE_SIZE_UNIT = 5,
    GRADE_COARSE = 0x20, /* is a slur or an obscenity, and so unfit too */
    GRADE_NO_END = 0x40, /* makes a poor start or goal */
    GRADE_UNFIT = 0x80,  /* is not for a young child */
};

/* The greatest size of each kind of word. */
enum {
    SIZE_WELL_KNOWN = 20,
    SIZE_EVERYDAY = 35,
    SIZE_STANDARD = 70,
    SIZE_LARGE = 80,
    SIZE_RETIRED = 90, /* in no list now, but an old saved game may need it */
    SIZE_UNKNOWN = 95,
};

#endif
