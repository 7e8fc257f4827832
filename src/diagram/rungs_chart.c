#include "config.h"

#include "diagram/rungs_chart.h"

#include "base/number.h"

enum {
    LABEL_WIDTH = 7, /* "start" and a space on each side */
    RAILS_WIDTH = 4, /* a rail and a space, on each side */
    NOTE_GAP = 2,
    LEAST_NOTE = 10, /* a note with less room than this is left out */
    USUAL_NOTE = 44, /* the room for notes that counts when the ladder is centred */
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
        inner_width(plan) > room - LEAST_NOTE)
        plan->padding = plan->tile_rows = 1;
    plan->squeezed = rows_for(plan, (int)rungs->count) > plan->chart->height;
    plan->spaced = rows_for(plan, (int)rungs->count - gaps) <= plan->chart->height;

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
static void draw_note(layout *plan, int row, const rung *shown)
{
    int column = plan->chart->right + NOTE_GAP, width = plan->chart->width - column;
    const char *text = buffer_text(&shown->note);
    bool has_second_row = plan->spaced && row + 1 < plan->chart->height;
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

static void draw_rung(layout *plan, int top, size_t index)
{
    const rung *shown = &plan->rungs->list[index];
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
    draw_note(plan, row, shown);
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
    buffer_truncate(&plan->text, 0);
    buffer_add(&plan->text, number_of((uint64_t)hidden, "rung").text);
    int spare = inner_width(plan) + 2 - (int)plan->text.size;
    if (spare >= 0)
        picture_put(plan->drawn, row, plan->left + 1 + spare / 2, ROLE_QUIET, plan->text.bytes);
}

/* The two ends, and a run of rungs round the focus, whose first and last give way to a count. */
static void draw_part(layout *plan)
{
    int count = (int)plan->rungs->count, between = NUMBER_MAX(plan->chart->height - 2, 1);
    int wanted = number_clamp((int)plan->rungs->focus - between / 2, 1, count - 1 - between);
    int first = number_clamp(wanted - plan->chart->scrolled, 1, count - 1 - between);
    int after = count - 1 - between - first;
    plan->chart->scrolled = wanted - first;
    draw_rung(plan, 0, 0);
    for (int i = 0; i < between; i++) {
        if (i == 0 && first > 1 && between > 2)
            draw_fold(plan, 1, first);
        else if (i == between - 1 && after > 0 && between > 2)
            draw_fold(plan, between, after + 1);
        else
            draw_rung(plan, i + 1, (size_t)first + (size_t)i);
    }
    draw_rung(plan, between + 1, (size_t)count - 1);
    plan->chart->bottom = between + 2;
}

static void draw_whole(layout *plan)
{
    const struct rungs *rungs = plan->rungs;
    int expected = rows_for(plan, (int)NUMBER_MAX(rungs->count, rungs->expected));
    int row = NUMBER_MAX(plan->chart->height - expected, 0) / 2;
    for (size_t i = 0; i < rungs->count; i++) {
        bool is_gap = rungs->list[i].tile_count == 0;
        draw_rung(plan, row, i);
        row += plan->tile_rows;
        if (plan->spaced && i + 1 < rungs->count &&
            !(plan->squeezed && (is_gap || rungs->list[i + 1].tile_count == 0)))
            draw_line(plan, row++, rungs->list[i].pointed_tile);
    }
    plan->chart->scrolled = 0;
    plan->chart->bottom = row;
}

void rungs_chart_draw(rungs_chart *chart, const struct rungs *rungs, picture *drawn)
{
    layout plan = {chart, rungs, drawn, .letter_width = 1};
    choose_size(&plan);
    chart->cursor_row = -1;
    chart->right = plan.left + inner_width(&plan) + RAILS_WIDTH;
    if ((int)rungs->count > NUMBER_MAX(chart->height, 3))
        draw_part(&plan);
    else
        draw_whole(&plan);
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
