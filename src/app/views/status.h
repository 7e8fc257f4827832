/* What each view has to say of itself, beneath its picture. */
#ifndef APP_VIEWS_STATUS_H
#define APP_VIEWS_STATUS_H

#include "app/app.h"
#include "diagram/picture.h"

enum { STATUS_LINES = 3 };

/* A caption, then lines in order of importance. Zeroed, it is empty. */
typedef struct {
    buffer caption;
    buffer lead; /* what a lesson says, which no reply covers */
    buffer lines[STATUS_LINES];
    role looks[STATUS_LINES];
    bool is_pressing; /* it matters more than the report of a move */
} status;

void status_free(status *said);

/* `width` is the room that there is for a line. The picture has been drawn first. */
void status_of_play(struct app *app, int width, status *out);
void status_of_menu(struct app *app, int width, status *out);
void status_of_tree(struct app *app, int width, status *out);
void status_of_ladders(struct app *app, int width, status *out);
void status_of_review(struct app *app, int width, status *out);

/* Why app_ladders() has none. */
void status_explain_no_ladders(struct app *app, buffer *out);

/* Whether the Tree is offering to show the goal. It does so only once it has been grown, so that a
 * stray y cannot take the offer. */
bool status_offers_the_goal(struct app *app);

#endif
