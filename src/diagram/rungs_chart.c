#include "config.h"

#include "diagram/rungs_chart.h"

#include "base/memory.h"
#include "base/number.h"

enum {
    LABEL_WIDTH = 7, /* "start" and a space on each side */
    RAILS_WIDTH = 4, /* a rail and a space, on each side */
    NOTE_GAP = 2,
    LEAST_NOTE = 10, /* a note with less room than this is left out */
    USUAL_NOTE = 44, /* the room for notes that counts when the ladder is centred */
    WIDEST_ASIDE = 56,
    LEAST_ROWS_TO_SCROLL = 11, /* a shorter window closes the rungs up instead */
    PLACES_A_RUNG = 256,
};

typedef struct {
    rungs_chart *chart;
    const struct rungs *rungs;
    picture *drawn;
    int letter_width;
    int padding, gap; /* the columns on each side of a letter, and between tiles */
    int tile_rows;    /* 1, or 3 when tiles are large */
    bool spaced;      /* a line is drawn between rungs */
    bool squeezed;    /* the gap between the halves takes the place of a line, to save two rows */
    int left;         /* the column of the left rail */
    int first, count; /* the tiles in sight */
    int aside_top, aside_end; /* the rows that the aside has taken from the notes */
    buffer text;
} layout;

static const char *letter_of(const layout *plan, const rung_tile *tile)
{
    return plan->rungs->text.bytes + tile->text_at;
}

static int tile_width(const layout *plan)
{
    return plan->letter_width + 2 * plan->padding;
}

static int inner_width(const layout *plan)
{
    return plan->count * (tile_width(plan) + plan->gap) - plan->gap;
}

static int column_of(const layout *plan, int tile)
{
    return plan->left + 2 + (tile - plan->first) * (tile_width(plan) + plan->gap);
}

static int rows_for(const layout *plan, int rungs)
{
    return rungs * (plan->tile_rows + plan->spaced) - plan->spaced;
}

static void choose_size(layout *plan)
{
    const struct rungs *rungs = plan->rungs;
    for (size_t i = 0; i < rungs->tile_count; i++)
        plan->letter_width =
            NUMBER_MAX(plan->letter_width, text_width(letter_of(plan, &rungs->tiles[i])));
    int gaps = 0;
    for (size_t i = 0; i < rungs->count; i++) {
        plan->count = NUMBER_MAX(plan->count, (int)rungs->list[i].tile_count);
        gaps += rungs->list[i].tile_count == 0;
    }

    int room = plan->chart->width - LABEL_WIDTH - RAILS_WIDTH;
    plan->padding = 2, plan->gap = 1, plan->tile_rows = 3, plan->spaced = true;
    if (rows_for(plan, (int)NUMBER_MAX(rungs->count, rungs->expected)) > plan->chart->height ||
        inner_width(plan) > room - NOTE_GAP - RUNGS_LEAST_ASIDE)
        plan->padding = plan->tile_rows = 1;
    plan->squeezed = rows_for(plan, (int)rungs->count) > plan->chart->height;
    plan->spaced = rows_for(plan, (int)rungs->count - gaps) <= plan->chart->height ||
                   (plan->chart->height >= LEAST_ROWS_TO_SCROLL && rungs->expected > 0);

    /* Where rungs touch, their letters close up, so that they still read across as words. */
    if (!plan->spaced || inner_width(plan) > room)
        plan->padding = 0;
    if (inner_width(plan) > room)
        plan->gap = 0;
    int in_sight = NUMBER_MAX((room + plan->gap) / (tile_width(plan) + plan->gap), 1);
    if (plan->count > in_sight) {
        plan->first = number_clamp(rungs->cursor - in_sight / 2, 0, plan->count - in_sight);
        plan->count = in_sight;
    }
    int for_notes = plan->chart->width < LABEL_WIDTH + USUAL_NOTE ? LEAST_NOTE : USUAL_NOTE;
    plan->left = LABEL_WIDTH + NUMBER_MAX(room - inner_width(plan) - for_notes, 0) / 2;
}

static const char *line_of(layout *plan, const char *left, const char *middle, int size,
                           const char *right)
{
    buffer_truncate(&plan->text, 0);
    buffer_add(&plan->text, left);
    buffer_repeat(&plan->text, middle, (size_t)size);
    buffer_add(&plan->text, right);
    return buffer_text(&plan->text);
}

static void draw_rails(const layout *plan, int row, const char *rail)
{
    picture_put(plan->drawn, row, plan->left, ROLE_LINE, rail);
    picture_put(plan->drawn, row, plan->left + inner_width(plan) + 3, ROLE_LINE, rail);
}

/* A large tile has half blocks above and below where it is filled, and a box where it is not. */
static void draw_tile_edges(layout *plan, cell face)
{
    int width = tile_width(plan), middle = face.row;
    bool boxed = !plan->chart->filled || !plan->chart->blocks;
    face.is_edge = !boxed;
    face.look = boxed ? ROLE_LINE : face.look;
    face.row = middle - 1;
    picture_add(plan->drawn, face,
                boxed ? line_of(plan, "┌", "─", width - 2, "┐")
                      : line_of(plan, "", "▄", width, ""));
    face.row = middle + 1;
    picture_add(plan->drawn, face,
                boxed ? line_of(plan, "└", "─", width - 2, "┘")
                      : line_of(plan, "", "▀", width, ""));
    if (boxed) {
        picture_put(plan->drawn, middle, face.column, ROLE_LINE, "│");
        picture_put(plan->drawn, middle, face.column + width - 1, ROLE_LINE, "│");
    }
}

/* Filled tiles that touch would run into columns of colour, so only their letters are coloured. */
static role unfilled(role look)
{
    if (look == ROLE_TILE_START || look == ROLE_TILE_GOAL)
        return look == ROLE_TILE_START ? ROLE_OWN : ROLE_MARKED;
    return look == ROLE_TILE ? ROLE_STRONG : look;
}

static void draw_tile(layout *plan, cell face, const rung_tile *tile)
{
    bool boxed = plan->tile_rows > 1 && (!plan->chart->filled || !plan->chart->blocks);
    if (plan->tile_rows > 1)
        draw_tile_edges(plan, face);
    if (!plan->spaced)
        face.look = unfilled(face.look);
    int padding = plan->padding - boxed;
    bool bracketed = tile->changed && !plan->chart->filled && padding > 0;
    face.column += boxed;
    face.column = picture_add(plan->drawn, face,
                              line_of(plan, "", " ", padding - bracketed, bracketed ? "[" : ""));
    face.underlined = tile->changed && !bracketed;
    const char *letter = letter_of(plan, tile);
    face.column = picture_add(
        plan->drawn, face, line_of(plan, letter, " ", plan->letter_width - text_width(letter), ""));
    face.underlined = false;
    picture_add(plan->drawn, face,
                line_of(plan, bracketed ? "]" : "", " ", padding - bracketed, ""));
}

/* A note takes the row below too where that is free, and ends in "…" if it still does not fit. */
static void draw_note(layout *plan, int row, const rung_row *shown)
{
    int column = plan->chart->right + NOTE_GAP, width = plan->chart->width - column;
    const char *text = buffer_text(&shown->note);
    bool has_second_row =
        plan->spaced && row + 1 < plan->chart->height && row + 1 != plan->aside_top;
    if (row >= plan->aside_top && row < plan->aside_end)
        return;
    if (shown->note_is_verdict && text_width(text) > width && width < 2 * LEAST_NOTE) {
        char sign[8];
        text_copy(sign, text_fit(text, 1) + 1, text);
        picture_put(plan->drawn, row, column - 1, shown->note_look, sign);
        return;
    }
    if (width >= 2 * LEAST_NOTE || text_width(text) <= width)
        picture_wrap(plan->drawn, (cell){row, column, shown->note_look, .word = WORD_NONE}, width,
                     1 + has_second_row, text);
}

/* It begins beside a row, or below that row's own note, and moves up as far as it must to fit. */
static void draw_aside(layout *plan, int row)
{
    const struct rungs *rungs = plan->rungs;
    int column = plan->chart->right + NOTE_GAP,
        width = NUMBER_MIN(plan->chart->width - column, WIDEST_ASIDE);
    if (rungs->aside.size == 0 || width < LEAST_NOTE)
        return;
    int rows = NUMBER_MIN(text_height(rungs->aside.bytes, width), plan->chart->height);
    row += !rungs->aside_is_a_list && rungs->list[rungs->focus].note.size > 0;
    plan->aside_top = NUMBER_MIN(row, plan->chart->height - rows);
    plan->aside_end =
        picture_wrap(plan->drawn,
                     (cell){plan->aside_top, column, rungs->aside_is_a_list ? ROLE_PLAIN : ROLE_OWN,
                            .word = WORD_NONE},
                     width, rows, rungs->aside.bytes);
}

static void draw_rung(layout *plan, int top, size_t index)
{
    const rung_row *shown = &plan->rungs->list[index];
    int row = top + plan->tile_rows / 2;
    for (int i = 0; i < plan->tile_rows; i++)
        draw_rails(plan, top + i, shown->tile_count > 0 ? "┃" : "┇");
    picture_put(plan->drawn, row, plan->left - 1 - text_width(shown->label), shown->label_look,
                shown->label);
    for (int i = plan->first; i < NUMBER_MIN(plan->first + plan->count, (int)shown->tile_count);
         i++) {
        const rung_tile *tile = &plan->rungs->tiles[shown->first_tile + (size_t)i];
        draw_tile(plan,
                  (cell){row, column_of(plan, i), tile->look,
                         .word = (word_id)(index * PLACES_A_RUNG + (size_t)i)},
                  tile);
    }
    if (index == plan->rungs->focus && plan->rungs->has_cursor) {
        plan->chart->cursor_row = row;
        plan->chart->cursor_column = NUMBER_MIN(
            column_of(plan, plan->rungs->cursor) + plan->padding, plan->chart->width - 1);
    }
}

/* The line under a rung carries the arrow of a hint. */
static void draw_line(layout *plan, int row, int pointed)
{
    int width = inner_width(plan) + 2, arrow = column_of(plan, pointed) + plan->padding;
    if (pointed < plan->first || pointed >= plan->first + plan->count) {
        picture_put(plan->drawn, row, plan->left, ROLE_LINE, line_of(plan, "┠", "─", width, "┨"));
        return;
    }
    picture_put(plan->drawn, row, plan->left, ROLE_LINE,
                line_of(plan, "┠", "─", arrow - plan->left - 1, ""));
    picture_put(plan->drawn, row, arrow, ROLE_OWN, "▲");
    picture_put(plan->drawn, row, arrow + 1, ROLE_LINE,
                line_of(plan, "", "─", plan->left + width - arrow, "┨"));
}

static void draw_fold(layout *plan, int row, int hidden)
{
    draw_rails(plan, row, "┇");
    number_text label =
        number_in(PLURAL("%s rung", "%s rungs", (uint64_t)hidden), (uint64_t)hidden);
    int spare = inner_width(plan) + 2 - text_width(label.text);
    if (spare >= 0)
        picture_put(plan->drawn, row, plan->left + 1 + spare / 2, ROLE_QUIET, label.text);
}

/* What stands in one place of the picture: a rung, or else a count of those that are left out. */
typedef struct {
    size_t index;
    int hidden, row;
} slot;

/* The two ends, and a run of rungs round the focus, whose first and last give way to a count. */
static int choose_rungs(layout *plan, slot *slots)
{
    const struct rungs *rungs = plan->rungs;
    int count = (int)rungs->count, gaps = 0;
    for (int i = 0; i < count; i++) {
        gaps += rungs->list[i].tile_count == 0;
        slots[i] = (slot){.index = (size_t)i};
    }
    if (rows_for(plan, count - (plan->spaced ? gaps : 0)) <= NUMBER_MAX(plan->chart->height, 3)) {
        plan->chart->scrolled = 0;
        return count;
    }
    int between =
        NUMBER_MAX((plan->spaced ? (plan->chart->height + 1) / 2 : plan->chart->height) - 2, 1);
    int wanted = number_clamp((int)rungs->focus - between / 2, 1, count - 1 - between);
    int first = number_clamp(wanted - plan->chart->scrolled, 1, count - 1 - between);
    int after = count - 1 - between - first;
    plan->chart->scrolled = wanted - first;
    for (int i = 0; i < between; i++)
        slots[1 + i].index = (size_t)first + (size_t)i;
    slots[between + 1].index = rungs->count - 1;
    slots[1].hidden = first > 1 && between > 2 ? first : 0;
    slots[between].hidden += after > 0 && between > 2 ? after + 1 : 0;
    return between + 2;
}

static void draw_ladder(layout *plan)
{
    const struct rungs *rungs = plan->rungs;
    slot *slots = memory_new(rungs->count, sizeof *slots);
    int count = choose_rungs(plan, slots), focus_row = 0;
    int expected = rows_for(plan, (int)NUMBER_MAX(rungs->count, rungs->expected));
    int row = plan->chart->top = NUMBER_MAX(plan->chart->height - expected, 0) / 2;
    for (int i = 0; i < count; i++) {
        const rung_row *shown = &rungs->list[slots[i].index];
        slots[i].row = row + plan->tile_rows / 2;
        focus_row = slots[i].index == rungs->focus ? slots[i].row : focus_row;
        if (slots[i].hidden)
            draw_fold(plan, row, slots[i].hidden);
        else
            draw_rung(plan, row, slots[i].index);
        row += plan->tile_rows;
        if (plan->spaced && i + 1 < count &&
            !(plan->squeezed &&
              (shown->tile_count == 0 || rungs->list[slots[i + 1].index].tile_count == 0)))
            draw_line(plan, row++, shown->pointed_tile);
    }
    plan->chart->bottom = row;
    draw_aside(plan, rungs->aside_is_a_list ? plan->chart->top : focus_row);
    for (int i = 0; i < count; i++)
        if (!slots[i].hidden)
            draw_note(plan, slots[i].row, &rungs->list[slots[i].index]);
    free(slots);
}

void rungs_chart_draw(rungs_chart *chart, const struct rungs *rungs, picture *drawn)
{
    layout plan = {chart, rungs, drawn, .letter_width = 1};
    choose_size(&plan);
    chart->cursor_row = -1;
    chart->right = plan.left + inner_width(&plan) + RAILS_WIDTH;
    draw_ladder(&plan);
    buffer_free(&plan.text);
}

bool rungs_chart_tile_at(const picture *drawn, int row, int column, size_t *rung_index, int *tile)
{
    const cell *piece = picture_cell_at(drawn, row, column);
    if (!piece || piece->word == WORD_NONE)
        return false;
    *rung_index = piece->word / PLACES_A_RUNG;
    *tile = (int)(piece->word % PLACES_A_RUNG);
    return true;
}
