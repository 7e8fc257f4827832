/* The game's own clues, from data/clues.txt: one for every everyday English word of 3 to 5 letters,
 * for every word that has an age, and for the longer words of the built-in packs. */
#ifndef MEANINGS_CLUES_H
#define MEANINGS_CLUES_H

/* NULL when the word has none. */
const char *clues_find(const char *word);

#endif
