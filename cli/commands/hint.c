/* jiugong hint */
#include "commands/batch.h"
#include "commands/commands.h"
#include "output/answer.h"
#include "output/print.h"
#include "output/prose.h"

#include <stdio.h>
#include <string.h>

static bool is_certain(const jg_result *result) {
    return result->status == JG_STATUS_OPTIMAL && !result->stopped_by;
}

static exit_status print_next(const printer *how, const problem *asked, const char *next,
                              const char *quote, const char *between) {
    exit_status status = EXIT_DONE;
    for (const char *at = next; at && *at; at += *at == ' ') {
        char move[JG_MAX_SIDE];
        int length = (int)strcspn(at, " ");
        snprintf(move, sizeof move, "%.*s", length, at);
        printf("%s%s", at == next ? "" : between, quote);
        status = worse(status, print_moves(asked->start, move, how->notation));
        fputs(quote, stdout);
        at += length;
    }
    return status;
}

/* A move of several tiles has spaces of its own in the numbers notation. */
static const char *separator(const printer *how) {
    return how->metric == JG_METRIC_MULTI && how->notation == JG_NOTATION_NUMBERS ? "/" : " ";
}

static void list_fields(record *out, const printer *how, const problem *asked, const void *facts) {
    const jg_result *result = facts;
    bool json = out->style == JSON, answered = result && result->length >= 0;
    result_fields(out, how, asked, result);
    if (begin_field(out, "next", answered) && result) {
        fputs(json ? "[" : "", stdout);
        out->status = worse(out->status, print_next(how, asked, result->next, json ? "\"" : "",
                                                    json ? "," : separator(how)));
        fputs(json ? "]" : "", stdout);
    }
    flag_field(out, "next_proven", answered ? is_certain(result) : -1);
}

static exit_status print_hint(void *user, const problem *asked, const jg_result *result) {
    printer *how = user;
    exit_status status = result ? result_status(result) : EXIT_DONE;
    if (how->style == FORMAT_JSON || how->style == FORMAT_CSV)
        return worse(status, print_record(how, list_fields, asked, result));
    if (result && how->style == FORMAT_TEXT) {
        print_verdict(asked, result, how->metric);
        if (result->length <= 0)
            return status;
        printf("%s (%s): ",
               is_certain(result) ? "Best next moves" : "A good next move, not proven best",
               NOTATION_MEANINGS[how->notation]);
    } else if (!result || how->style == FORMAT_LENGTH || result->status == JG_STATUS_UNKNOWN) {
        print_length(result);
        return status;
    } else if (result->status == JG_STATUS_UNSOLVABLE) {
        fputs("unsolvable", stdout);
    }
    status = worse(status, print_next(how, asked, result->next, "", separator(how)));
    puts(how->style == FORMAT_MOVES && result->status == JG_STATUS_SOLVED ? " ?" : "");
    return status;
}

static exit_status run(options *chosen) {
    printer how = printer_for(chosen);
    if (how.style >= FORMAT_BOARDS && how.style != FORMAT_JSON && how.style != FORMAT_CSV)
        return complain(EXIT_BAD_INPUT, "hint prints text, length, moves, json or csv");
    return solve_all(chosen, (answering){.answer = print_hint, .user = &how, .next_moves = true});
}

const command hint_command = {
    HINT,
    "hint",
    "[INPUT...]",
    "The distance left and every best next move.",
    "Each board is answered as soon as it is read, so a game can keep one process on a pipe.\n",
    "  jiugong hint 123405786\n"
    "  jiugong hint --format json --notation numbers\n",
    run,
    NULL,
};
