/* Marks the text that people read, for translation. A message is a whole sentence or a whole label,
 * so that a translator can reorder it, numbering its arguments where need be. What programs read is
 * never marked. */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#define _(text) (text)
#define PLURAL(one, many, count) ((count) == 1 ? (one) : (many))

/* For text in a table, which goes through _() where it is used. */
#define N_(text) text

#endif
