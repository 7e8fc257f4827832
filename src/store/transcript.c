#include "config.h"

#include "store/transcript.h"

#include "base/number.h"
#include "puzzle/classics.h"

#include <inttypes.h>

#define SIGNATURE "wordladder game "

typedef enum { TAKES_NOTHING, TAKES_WORD, TAKES_NUMBER } event_argument;

static const struct {
    const char *name;
    event_argument takes;
    bool is_hint; /* and so has its time, which the record needs */
} event_forms[] = {
    [EVENT_STEP] = {"step", TAKES_WORD, false},
    [EVENT_UNDO] = {"undo", TAKES_NOTHING, false},
    [EVENT_REDO] = {"redo", TAKES_NOTHING, false},
    [EVENT_RESTART] = {"restart", TAKES_NOTHING, false},
    [EVENT_FLIP] = {"flip", TAKES_NOTHING, false},
    [EVENT_PAR] = {"par", TAKES_NOTHING, false},
    [EVENT_HINT] = {"hint", TAKES_NUMBER, true},
    [EVENT_EXPLORE] = {"explore", TAKES_WORD, true},
    [EVENT_REVEAL] = {"reveal", TAKES_NOTHING, true},
    [EVENT_GIVE_UP] = {"giveup", TAKES_NOTHING, false},
    [EVENT_PRACTISE] = {"practise", TAKES_NUMBER, false},
    [EVENT_HUNT] = {"hunt", TAKES_NOTHING, false},
};

static void add_moment(buffer *out, moment when)
{
    buffer_printf(out, "%s %" PRIu64, date_format(when.day).text, when.microseconds);
}

/* A file's name may hold any byte, so those that would break a line are written as %XX. */
static void add_rule(void *out, const char *name, const char *value)
{
    buffer_printf(out, "rule %s ", name);
    for (const char *at = value ? value : "yes"; *at; at++)
        buffer_printf(out, (unsigned char)*at <= ' ' || *at == '%' ? "%%%02X" : "%c", *at);
    buffer_add(out, "\n");
}

void transcript_add_heading(buffer *out, const struct game *game, moment began, uint64_t digest)
{
    const struct board *board = game->board;
    buffer_printf(out, SIGNATURE "%d\nbegan ", TRANSCRIPT_VERSION);
    add_moment(out, began);
    buffer_add(out, "\n");
    if (game->origin.kind == PUZZLE_DAILY)
        buffer_printf(out, "daily %s\n", date_format(game->origin.day).text);
    if (game->origin.kind == PUZZLE_CLASSIC)
        buffer_printf(out, "classic %u\n", game->origin.number);
    rules_each(&board->rules, add_rule, out);
    if (board->rules.dict)
        buffer_printf(out, "digest %" PRIu64 "\n", digest);
    buffer_printf(out, "ends %s %s\n", game_end(game, false), game_end(game, true));
}

void transcript_add_event(buffer *out, const struct game *game, event what)
{
    buffer_add(out, event_forms[what.kind].name);
    if (event_forms[what.kind].takes == TAKES_WORD)
        buffer_printf(out, " %s", dictionary_text(game->board->words, what.word));
    if (event_forms[what.kind].takes == TAKES_NUMBER)
        buffer_printf(out, " %u", what.number);
    if (event_forms[what.kind].is_hint)
        buffer_printf(out, " %" PRIu64, what.when);
    buffer_add(out, "\n");
}

void transcript_add_result(buffer *out, outcome result, moment ended)
{
    buffer_printf(out, "result %s %u %u ", result.solved ? "solved" : "unsolved", result.steps,
                  result.par);
    add_moment(out, ended);
    buffer_add(out, "\n");
}

enum { MAX_FIELDS = 6 };

typedef struct {
    char *field[MAX_FIELDS + 1];
    size_t count;
    size_t number;
} fields;

static fields split(char *line, size_t number)
{
    fields found = {.number = number};
    char *rest;
    for (char *field = strtok_r(line, " \r", &rest); field && found.count <= MAX_FIELDS;
         field = strtok_r(NULL, " \r", &rest))
        found.field[found.count++] = field;
    return found;
}

static bool is(const fields *line, const char *name, size_t arguments)
{
    return line->count == arguments + 1 && strcmp(line->field[0], name) == 0;
}

static bool read_count(const char *text, uint64_t least, uint64_t most, uint32_t *count)
{
    uint64_t value = 0;
    bool good = number_parse(text, least, most, &value);
    *count = (uint32_t)value;
    return good;
}

static bool read_moment(char *const *field, moment *when)
{
    return date_parse(field[0], &when->day) &&
           number_parse(field[1], 1, INT64_MAX, &when->microseconds);
}

static bool is_word(const char *text)
{
    word_form word;
    return word_parse(text, strlen(text), &word) == WORD_OK;
}

static bool read_rule(struct transcript *transcript, const char *name, char *value)
{
    char *out = value;
    for (const char *in = value; *in; in++) {
        if (*in != '%') {
            *out++ = *in;
            continue;
        }
        if (strspn(in + 1, "0123456789ABCDEF") < 2)
            return false;
        *out++ = (char)strtol((char[]){in[1], in[2], '\0'}, NULL, 16);
        in += 2;
    }
    *out = '\0';
    failure why;
    return rules_set(&transcript->rules, name, value, &why);
}

static bool read_heading_line(struct transcript *transcript, const fields *line)
{
    puzzle_origin *origin = &transcript->summary.origin;
    if (is(line, "began", 2))
        return read_moment(line->field + 1, &transcript->summary.began);
    if (is(line, "rule", 2))
        return read_rule(transcript, line->field[1], line->field[2]);
    if (is(line, "digest", 1))
        return number_parse(line->field[1], 0, UINT64_MAX, &transcript->digest);
    if (is(line, "daily", 1)) {
        origin->kind = PUZZLE_DAILY;
        return date_parse(line->field[1], &origin->day);
    }
    if (is(line, "classic", 1)) {
        origin->kind = PUZZLE_CLASSIC;
        return read_count(line->field[1], 1, classics_count(), &origin->number);
    }
    if (!is(line, "ends", 2) || !transcript->summary.began.microseconds)
        return false;
    transcript->start = line->field[1];
    transcript->goal = line->field[2];
    return is_word(transcript->start) && is_word(transcript->goal);
}

static bool read_result(attempt *summary, const fields *line)
{
    outcome *result = &summary->result;
    if (summary->decided)
        return false;
    summary->decided = true;
    result->solved = strcmp(line->field[1], "solved") == 0;
    return (result->solved || strcmp(line->field[1], "unsolved") == 0) &&
           read_count(line->field[2], 0, INT32_MAX, &result->steps) &&
           read_count(line->field[3], 1, INT32_MAX, &result->par) &&
           read_moment(line->field + 4, &summary->ended);
}

static bool read_event(struct transcript *transcript, const fields *line, event_kind kind)
{
    written_event what = {.kind = kind, .line = line->number};
    if (event_forms[kind].takes == TAKES_WORD && !is_word(what.word = line->field[1]))
        return false;
    if (event_forms[kind].takes == TAKES_NUMBER &&
        !read_count(line->field[1], 0, INT32_MAX, &what.number))
        return false;
    bool is_hint = event_forms[kind].is_hint;
    if (is_hint && !number_parse(line->field[line->count - 1], 1, INT64_MAX, &what.when))
        return false;
    MEMORY_RESERVE(transcript->events, transcript->event_capacity, transcript->event_count + 1);
    transcript->events[transcript->event_count++] = what;

    attempt *summary = &transcript->summary;
    summary->touched = summary->touched || (kind != EVENT_PAR && kind != EVENT_FLIP);
    if (summary->decided || !is_hint)
        return true;
    if (summary->result.hints++ == 0)
        summary->helped_at = what.when;
    if (kind == EVENT_REVEAL) {
        summary->result.revealed = true;
        summary->revealed_at = what.when;
    }
    return true;
}

static bool read_line(struct transcript *transcript, const fields *line)
{
    if (!transcript->start)
        return read_heading_line(transcript, line);
    if (is(line, "result", 5))
        return read_result(&transcript->summary, line);
    for (size_t kind = 0; kind < ARRAY_LENGTH(event_forms); kind++)
        if (is(line, event_forms[kind].name,
               (size_t)(event_forms[kind].takes != TAKES_NOTHING) + event_forms[kind].is_hint))
            return read_event(transcript, line, (event_kind)kind);
    return false;
}

static bool read_version(char *line, failure *why)
{
    uint64_t version;
    line[strcspn(line, "\r")] = '\0';
    if (strncmp(line, SIGNATURE, strlen(SIGNATURE)) != 0 ||
        !number_parse(line + strlen(SIGNATURE), 1, UINT64_MAX, &version))
        return FAIL(why, "is damaged at line 1");
    return version <= TRANSCRIPT_VERSION ||
           FAIL(why, "was saved by a newer version of " PACKAGE " (format %" PRIu64 ")", version);
}

bool transcript_parse(const char *bytes, size_t size, struct transcript *transcript, failure *why)
{
    buffer copy = {0};
    buffer_add_bytes(&copy, bytes, size);
    *transcript = (struct transcript){.text = buffer_take(&copy)};
    size_t number = 0;
    char *line = transcript->text;
    for (char *end; (end = memchr(line, '\n', (size_t)(transcript->text + size - line)));
         line = end + 1) {
        *end = '\0';
        bool whole = line + strlen(line) == end;
        if (++number == 1) {
            if (!read_version(line, why))
                return false;
            continue;
        }
        fields found = split(line, number);
        if (!whole || (found.count > 0 && !read_line(transcript, &found)))
            return FAIL(why, "is damaged at line %zu", number);
    }
    if (!transcript->start)
        return FAIL(why, "is damaged: it ends before it names a puzzle");
    transcript->cut_short = line != transcript->text + size;
    transcript->summary.puzzle = record_identify(transcript->start, transcript->goal);
    transcript->summary.usual_rules =
        !transcript->rules.dict && transcript->rules.moves == MOVES_CHANGE_ONLY;
    return true;
}

void transcript_free(struct transcript *transcript)
{
    rules_free(&transcript->rules);
    free(transcript->events);
    free(transcript->text);
    *transcript = (struct transcript){0};
}

static word_id word_of(const written_event *what, dictionary *words, bool admit)
{
    word_form word;
    if (!what->word || word_parse(what->word, strlen(what->word), &word) != WORD_OK)
        return WORD_NONE;
    return admit ? dictionary_admit(words, &word) : dictionary_find(words, &word);
}

static struct board *set_up(const struct transcript *transcript, const word_table *table,
                            bool admit, failure *why)
{
    struct board *board = board_new(table, &transcript->rules);
    graph_expect_many(board->graph);
    if (board_set_ends(board, transcript->start, transcript->goal, why) &&
        board->start != board->goal) {
        for (size_t i = 0; admit && i < transcript->event_count; i++)
            word_of(&transcript->events[i], board->words, true);
        if (board_ladders(board, board->start))
            return board;
    }
    board_free(board);
    failure_write(why, "is of a puzzle that has no ladder on its word list now");
    return NULL;
}

struct game *transcript_replay(const struct transcript *transcript, const word_table *table,
                               bool list_may_differ, failure *why)
{
    struct board *board = set_up(transcript, table, list_may_differ, why);
    if (!board)
        return NULL;
    struct game *game = game_new(board, transcript->summary.origin);
    for (size_t i = 0; i < transcript->event_count; i++) {
        const written_event *what = &transcript->events[i];
        word_id word = word_of(what, board->words, false);
        if ((!what->word || word != WORD_NONE) &&
            game_apply(game, (event){what->kind, word, what->number, what->when}))
            continue;
        /* A hunt depends on par, which another list may change. The game itself is whole. */
        if (game->decided && list_may_differ)
            break;
        failure_write(why, "is damaged at line %zu", what->line);
        game_free(game);
        return NULL;
    }
    if (transcript->summary.decided && !game->decided) {
        failure_write(why, "is damaged: it has a result, but no ending");
        game_free(game);
        return NULL;
    }
    return game;
}
