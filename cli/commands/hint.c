/* jiugong hint */
#include "commands/batch.h"
#include "commands/commands.h"
#include "output/answer.h"
#include "output/prose.h"

#include <stdio.h>

static bool is_certain(const jg_result *result) {
    return result->status == JG_STATUS_OPTIMAL && !result->stopped_by;
}

static exit_status print_hint(void *user, const problem *asked, const jg_result *result) {
    printer *how = user;
    exit_status status = result ? result_status(result) : EXIT_DONE;
    if (how->style == FORMAT_JSON || how->style == FORMAT_CSV)
        return worse(status, print_result(how, jg_result_write, asked, result));
    if (result && how->style == FORMAT_TEXT) {
        print_verdict(how, asked, result);
        if (result->length <= 0)
            return status;
        printf(_("%s (%s): "),
               is_certain(result) ? _("Best next moves") : _("A good next move, not proven best"),
               _(jg_choice_at(JG_ENUM_NOTATION, (int)how->notation)->summary));
    } else if (how->style == FORMAT_TEXT) {
        puts(_("invalid"));
        return status;
    } else if (!result || how->style == FORMAT_LENGTH || result->status == JG_STATUS_UNKNOWN) {
        print_length(result);
        return status;
    } else if (result->status == JG_STATUS_UNSOLVABLE) {
        fputs("unsolvable", stdout);
    }
    status = worse(status, print_result(how, jg_next_moves_write, asked, result));
    puts(how->style == FORMAT_MOVES && result->status == JG_STATUS_SOLVED ? " ?" : "");
    return status;
}

static exit_status run(options *chosen) {
    printer how = printer_for(chosen);
    how.with_next = true;
    return solve_all(
        chosen, (answering){.answer = print_hint,
                            .user = &how,
                            .next_moves = true,
                            .length_only = how.style != FORMAT_JSON && how.style != FORMAT_CSV});
}

const command hint_command = {
    HINT,
    "hint",
    "[INPUT...]",
    N_("The distance left and every best next move."),
    N_("Each board is answered as soon as it is read, so a game can keep one process on a pipe.\n"),
    "  jiugong hint 123405786\n"
    "  jiugong hint --format json --notation numbers\n",
    .run = run,
};
