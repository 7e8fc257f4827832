/* The accents that Spanish and French words are shown with, though they are played without. */
#ifndef WORDS_USUAL_ACCENTS_H
#define WORDS_USUAL_ACCENTS_H

/* A folded word as it is usually written. It has the same number of letters. */
const char *usual_accents_of(const char *language, const char *word);

#endif
