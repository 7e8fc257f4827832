#include "config.h"

#include "cli/stats.h"

#include "record/record_text.h"
#include "store/folders.h"
#include "store/ledger.h"
#include "ui/meter.h"
#include "ui/output.h"

int stats_print(const invocation *call, void (*describe)(const struct record *record, buffer *out))
{
    char *folder = folders_state();
    struct ledger ledger = {0};
    record_choose_league(&ledger.record, &call->settings.rules);
    ledger_update(&ledger, folder, moment_now().day, true, call->watcher);
    meter_clear(call->watcher);
    if (ledger.problems.size > 0)
        output_note("%s", buffer_text(&ledger.problems));
    buffer text = {0};
    describe(&ledger.record, &text);
    output_line(buffer_text(&text), call->glyphs);
    buffer_free(&text);
    ledger_free(&ledger);
    free(folder);
    return STATUS_OK;
}

static void describe_as_json(const struct record *record, buffer *out)
{
    buffer_printf(out,
                  "{\"played\":%u,\"solved\":%u,\"at_par\":%u,\"without_hints\":%u,"
                  "\"current_streak\":%u,\"best_streak\":%u,\"over_par\":[",
                  record->played, record->solved, record->at_par, record->without_hints,
                  record->streak, record->best_streak);
    for (size_t i = 0; i < RECORD_BARS; i++)
        buffer_printf(out, "%s%u", i ? "," : "", record->over_par[i]);
    buffer_fill(out, record->skill.count ? "],\"rating\":%d" : "],\"rating\":null",
                skill_after(&record->skill, record->skill.count));
    buffer_printf(out, ",\"rush_best\":%u,\"rush_best_no_clock\":%u}",
                  rushes_best(&record->rushes, true, UINT64_MAX),
                  rushes_best(&record->rushes, false, UINT64_MAX));
}

int cli_stats(invocation *call)
{
    return stats_print(call, cli_wants(call, "json") ? describe_as_json : record_describe);
}
