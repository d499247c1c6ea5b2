#include "commands/solver_setup.h"

#include "input/whole_file.h"
#include "output/progress.h"
#include "platform/interrupt.h"

#include <stdlib.h>
#include <string.h>

void (*adjust_solver)(jg_solver *solver);

static exit_status set_known(options chosen, jg_solver *solver) {
    const char *name = chosen.values[OPT_KNOWN].text;
    if (strcmp(name, "-") == 0 && reads_standard_input(&chosen))
        return complain(EXIT_BAD_INPUT,
                        "the boards and the moves cannot both come from standard input");
    whole_text text;
    jg_error error;
    exit_status status = read_moves(name, &chosen, &text);
    jg_moves known = {text.text, text.size, (jg_notation)choice(&chosen, OPT_NOTATION)};
    if (!status && jg_solver_set_known(solver, &known, &error))
        status = complain_of(&error);
    free(text.text);
    return status;
}

exit_status open_solver(const options *chosen, jg_solver **solver) {
    *solver = jg_solver_new();
    if (!*solver)
        return complain_of_memory();
    jg_error error;
    for (jg_option option = 0; jg_option_at((int)option); option++) {
        option_value value = chosen->values[FIRST_SOLVER_OPTION + option];
        bool is_text = jg_option_at((int)option)->kind == JG_VALUE_TEXT;
        if (value.text && (is_text ? jg_solver_set_text(*solver, option, value.text, &error)
                                   : jg_solver_set(*solver, option, value.number, &error)))
            return complain_of(&error);
    }
    jg_solver_on_progress(*solver, show_progress, NULL);
    if (adjust_solver)
        adjust_solver(*solver);
    cancel_on_interrupt(*solver);
    return given(chosen, OPT_KNOWN) ? set_known(*chosen, *solver) : EXIT_DONE;
}

jg_code loosen_as(jg_solver *solver, const problem *asked, jg_error *error) {
    jg_code code = jg_solver_set_text(solver, JG_OPTION_ONLY, asked->only, error);
    return code ? code : jg_solver_set(solver, JG_OPTION_LABEL, asked->label, error);
}

void close_solver(jg_solver *solver) {
    cancel_on_interrupt(NULL);
    jg_solver_free(solver);
}
