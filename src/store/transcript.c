#include "config.h"

#include "store/transcript.h"

#include "base/number.h"
#include "game/kinds.h"
#include "lists/pack_file.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/source.h"
#include "puzzle/sources/sources.h"

#include <inttypes.h>
#include <stdlib.h>

#define SIGNATURE "wordladder game "

enum { FIRST_FORMAT_WITH_TIMES = 3 };

static void add_moment(buffer *out, moment when)
{
    buffer_printf(out, "%s %" PRIu64, date_format(when.day).text, when.microseconds);
}

/* A file's name or a clue may hold any byte, so those that would break a line are written as %XX.
 */
static void add_last_field(buffer *out, const char *text)
{
    for (const char *at = text; *at; at++)
        buffer_printf(out, (unsigned char)*at <= ' ' || *at == '%' ? "%%%02X" : "%c", *at);
    buffer_add(out, "\n");
}

static void add_rule(void *out, const char *name, const char *value)
{
    buffer_printf(out, "rule %s ", name);
    add_last_field(out, value ? value : "yes");
}

static void add_pack_lines(buffer *out, const struct puzzle *puzzle)
{
    const char *const texts[][2] = {
        {"from", puzzle->pack}, {"title", puzzle->title}, {"heading", puzzle->heading}};
    for (size_t i = 0; i < ARRAY_LENGTH(texts); i++) {
        if (texts[i][1] && *texts[i][1]) {
            buffer_printf(out, "%s ", texts[i][0]);
            add_last_field(out, texts[i][1]);
        }
    }
    for (size_t i = 0; i < puzzle->rung_count; i++) {
        buffer_printf(out, "rung %s ", puzzle->rungs[i].word);
        add_last_field(out, puzzle->rungs[i].clue);
    }
}

void transcript_add_heading(buffer *out, const struct puzzle *puzzle, moment began, uint64_t digest)
{
    buffer_printf(out, SIGNATURE "%d\nbegan ", TRANSCRIPT_VERSION);
    add_moment(out, began);
    buffer_add(out, "\n");
    if (*puzzle->source->name) {
        buffer_printf(out, "%s%s", puzzle->source->name, puzzle->source->add_place ? " " : "");
        if (puzzle->source->add_place)
            puzzle->source->add_place(puzzle, out);
        buffer_add(out, "\n");
    }
    if (puzzle->level != DIFFICULTY_ANY)
        buffer_printf(out, "level %s\n", difficulty_name(puzzle->level));
    if (puzzle->is_jumbled)
        buffer_add(out, "jumbled\n");
    rules_each(&puzzle->rules, add_rule, out);
    if (avoided_at(puzzle->rules.avoid, AVOIDED_FROM_FILES, 0)) {
        buffer_add(out, "avoided ");
        avoided_list(puzzle->rules.avoid, AVOIDED_FROM_FILES, out);
        buffer_add(out, "\n");
    }
    if (puzzle->rules.dict)
        buffer_printf(out, "digest %" PRIu64 "\n", digest);
    add_pack_lines(out, puzzle);
    buffer_printf(out, "ends %s %s\n", puzzle->start, puzzle->goal);
}

void transcript_add_challenge(buffer *out, const char *code)
{
    buffer_add(out, "challenge ");
    add_last_field(out, code);
}

void transcript_add_event(buffer *out, event what, const char *word)
{
    buffer_add(out, what.kind->name);
    if (what.kind->takes == TAKES_WORD)
        buffer_printf(out, " %s", word);
    if (what.kind->takes == TAKES_NUMBER)
        buffer_printf(out, " %u", what.number);
    buffer_printf(out, " %" PRIu64 " %" PRIu64 "\n", what.when, what.elapsed);
}

void transcript_add_game_event(buffer *out, const struct game *game, size_t index)
{
    event what = game->events[index];
    bool has_word = what.kind->takes == TAKES_WORD;
    transcript_add_event(out, what, has_word ? board_text(game->board, what.word) : NULL);
}

void transcript_add_result(buffer *out, outcome result, moment ended)
{
    buffer_printf(out, "result %s %u %u ", result.reached ? "solved" : "unsolved", result.steps,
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
    return text && word_parse(text, strlen(text), &word) == WORD_OK;
}

static bool unescape(char *value)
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
    return true;
}

static bool read_text(char **text, char *field)
{
    bool good = !*text && unescape(field);
    if (good)
        *text = memory_copy_text(field);
    return good;
}

static bool read_rung(struct puzzle *puzzle, const fields *line)
{
    bool good = is_word(line->field[1]) && puzzle->rung_count < PACK_RUNGS &&
                (line->count == 2 || unescape(line->field[2]));
    if (good)
        puzzle_add_rung(puzzle, line->field[1], line->count == 2 ? "" : line->field[2]);
    return good;
}

static bool read_ends(struct puzzle *puzzle, const fields *line)
{
    puzzle->start = memory_copy_text(line->field[1]);
    puzzle->goal = memory_copy_text(line->field[2]);
    size_t rungs = puzzle->rung_count;
    return is_word(puzzle->start) && is_word(puzzle->goal) &&
           (rungs == 0 || (rungs > 2 && strcmp(puzzle->rungs[0].word, puzzle->start) == 0 &&
                           strcmp(puzzle->rungs[rungs - 1].word, puzzle->goal) == 0));
}

/* No file is opened here. Before format 3, the words of a file to avoid were written among the
 * typed ones, so all are taken for a file's, and are never shared. */
static bool read_rule(struct transcript *transcript, const char *name, const char *value)
{
    struct rules *rules = &transcript->puzzle.rules;
    bool is_mixed = transcript->version < 3 && strcmp(name, "avoid") == 0;
    if (!is_mixed && strcmp(name, "avoid-file") != 0)
        return rules_set(rules, name, value, &(failure){0});
    avoided_add(&rules->avoid, AVOIDED_FILE_NAMES, is_mixed ? "-" : value);
    return !is_mixed ||
           avoided_add_words(&rules->avoid, AVOIDED_FROM_FILES, "", value, &(failure){0});
}

static bool read_heading_line(struct transcript *transcript, const fields *line)
{
    struct puzzle *puzzle = &transcript->puzzle;
    if (is(line, "began", 2))
        return read_moment(line->field + 1, &transcript->summary.began);
    if (is(line, "rule", 2))
        return unescape(line->field[2]) && read_rule(transcript, line->field[1], line->field[2]);
    if (is(line, "avoided", 1))
        return avoided_add_words(&puzzle->rules.avoid, AVOIDED_FROM_FILES, "", line->field[1],
                                 &(failure){0});
    if (is(line, "rung", 1) || is(line, "rung", 2))
        return read_rung(puzzle, line);
    if (is(line, "from", 1))
        return read_text(&puzzle->pack, line->field[1]);
    if (is(line, "title", 1))
        return read_text(&puzzle->title, line->field[1]);
    if (is(line, "heading", 1))
        return read_text(&puzzle->heading, line->field[1]);
    if (is(line, "digest", 1))
        return number_parse(line->field[1], 0, UINT64_MAX, &transcript->digest);
    if (is(line, "jumbled", 0))
        return puzzle->is_jumbled = true;
    if (is(line, "level", 1))
        return difficulty_parse(line->field[1], &puzzle->level);
    const struct source *source = sources_named(line->field[0]);
    if (source) {
        puzzle->source = source;
        return source->read_place ? line->count == 2 && source->read_place(puzzle, line->field[1])
                                  : line->count == 1;
    }
    return is(line, "ends", 2) && transcript->summary.began.microseconds && read_ends(puzzle, line);
}

static bool read_result(attempt *summary, const fields *line)
{
    outcome *result = &summary->result;
    if (summary->decided)
        return false;
    summary->decided = true;
    result->reached = strcmp(line->field[1], "solved") == 0;
    return (result->reached || strcmp(line->field[1], "unsolved") == 0) &&
           read_count(line->field[2], 0, INT32_MAX, &result->steps) &&
           read_count(line->field[3], 1, INT32_MAX, &result->par) &&
           read_moment(line->field + 4, &summary->ended);
}

/* Before format 3 only help had a time, so any other event is dated as the one before it. */
static bool read_times(const struct transcript *transcript, const fields *line, written_event *what)
{
    size_t at = 1 + (what->kind->takes != TAKES_NOTHING), count = transcript->event_count;
    bool has_both = transcript->version >= FIRST_FORMAT_WITH_TIMES;
    bool has_time = has_both || (what->kind->traits & IS_HELP);
    what->when =
        count ? transcript->events[count - 1].when : transcript->summary.began.microseconds;
    return line->count == at + has_time + has_both &&
           (!has_time || number_parse(line->field[at], 1, INT64_MAX, &what->when)) &&
           (!has_both || number_parse(line->field[at + 1], 0, INT64_MAX, &what->elapsed));
}

static bool read_event(struct transcript *transcript, const fields *line)
{
    event_kind kind = kinds_event_named(line->field[0]);
    written_event what = {.kind = kind, .line = line->number};
    if (!kind || !read_times(transcript, line, &what) ||
        (kind->takes == TAKES_WORD && !is_word(what.word = line->field[1])) ||
        (kind->takes == TAKES_NUMBER && !read_count(line->field[1], 0, INT32_MAX, &what.number)))
        return false;
    MEMORY_RESERVE(transcript->events, transcript->event_capacity, transcript->event_count + 1);
    transcript->events[transcript->event_count++] = what;
    attempt *summary = &transcript->summary;
    summary->touched = summary->touched || !(kind->traits & IS_IDLE);
    if (!summary->decided)
        outcome_note(&summary->result, kind, what.when);
    else if (kind == EVENT_REVEAL && !summary->result.seen_at)
        summary->result.seen_at = what.when;
    return true;
}

static bool read_line(struct transcript *transcript, const fields *line)
{
    if (!transcript->puzzle.start)
        return read_heading_line(transcript, line);
    if (is(line, "challenge", 1)) {
        free(transcript->puzzle.challenge);
        transcript->puzzle.challenge = NULL;
        return read_text(&transcript->puzzle.challenge, line->field[1]);
    }
    if (is(line, "result", 5))
        return read_result(&transcript->summary, line);
    return read_event(transcript, line);
}

static bool read_version(char *line, uint64_t *version, failure *why)
{
    line[strcspn(line, "\r")] = '\0';
    if (strncmp(line, SIGNATURE, strlen(SIGNATURE)) != 0 ||
        !number_parse(line + strlen(SIGNATURE), 1, UINT64_MAX, version))
        return FAIL(why, _("it is damaged at line %zu"), (size_t)1);
    return *version <= TRANSCRIPT_VERSION ||
           FAIL(why, _("it was saved by a newer version of wordladder (format %s)"),
                GROUPED(*version));
}

bool transcript_parse(const char *bytes, size_t size, struct transcript *transcript, failure *why)
{
    buffer copy = {0};
    buffer_add_bytes(&copy, bytes, size);
    *transcript = (struct transcript){.text = buffer_take(&copy), .puzzle.source = &own_source};
    size_t number = 0;
    char *line = transcript->text;
    for (char *end; (end = memchr(line, '\n', (size_t)(transcript->text + size - line)));
         line = end + 1) {
        *end = '\0';
        bool whole = line + strlen(line) == end;
        if (++number == 1) {
            if (!read_version(line, &transcript->version, why))
                return false;
            continue;
        }
        fields found = split(line, number);
        if (!whole || (found.count > 0 && !read_line(transcript, &found)))
            return FAIL(why, _("it is damaged at line %zu"), number);
    }
    if (!transcript->puzzle.start)
        return FAIL(why, _("it is damaged: it ends before it names a puzzle"));
    transcript->cut_short = line != transcript->text + size;
    transcript->is_only_a_reveal =
        transcript->event_count == 1 && transcript->events->kind == EVENT_REVEAL &&
        transcript->events->when == transcript->summary.began.microseconds;
    transcript->puzzle.rules.has_private_files = transcript->puzzle.pack != NULL;
    attempt_take_puzzle(&transcript->summary, &transcript->puzzle);
    /* Until then, a result came with every answer. */
    if (transcript->version < FIRST_FORMAT_WITH_TIMES)
        transcript->summary.result.seen_at = transcript->summary.ended.microseconds;
    return true;
}

void transcript_free(struct transcript *transcript)
{
    puzzle_free(&transcript->puzzle);
    free(transcript->events);
    free(transcript->text);
    *transcript = (struct transcript){0};
}
