/* The age by which most children know an English word, from data/en/ages.txt. */
#ifndef WORDS_AGES_H
#define WORDS_AGES_H

enum { AGE_LEAST = 6, AGE_MOST = 12, AGE_NONE = 13 };

unsigned ages_of(const char *word);

#endif
