#include "commands/judge/trials.h"

#include "commands/solver_setup.h"
#include "input/folder.h"
#include "input/whole_file.h"
#include "platform/interrupt.h"
#include "platform/terminal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* An unsolvable board sorts as if it took 2 moves, and so just after the trivial ones. */
static int difficulty(const trial *each) {
    return each->length < 0 ? 2 : each->length;
}

static int by_size(const void *a, const void *b) {
    const trial *x = a, *y = b;
    if (x->made.size != y->made.size)
        return x->made.size < y->made.size ? -1 : 1;
    return difficulty(x) != difficulty(y) ? difficulty(x) - difficulty(y)
           : x->seed < y->seed            ? -1
                                          : 1;
}

/* Programs get the judge's own form of it. The file may be in any that we read, which they need
 * not. */
static exit_status read_trial(const folder_file *file, const jg_judge *judge, jg_solver *solver,
                              trial *into) {
    whole_text text;
    jg_error error;
    made_test *made = &into->made;
    exit_status status = read_whole_file(_("input"), file->path, &text);
    if (!status && (!(made->test = jg_test_new(judge, solver, text.text, text.size, &error)) ||
                    jg_test_write_input(made->test, append_input, made, &error)))
        status = interrupted()
                     ? EXIT_INTERRUPTED
                     : complain(EXIT_BAD_INPUT, "the input %s: %s", file->path, error.message);
    free(text.text);
    into->file = strdup(file->name);
    return status || (made->input && into->file) ? status : complain_of_memory();
}

/* Notepad adds the second ending. */
static bool is_input(const char *path) {
    return has_ending(path, ".in|.in.txt");
}

static exit_status find_inputs(const char *folder, file_list *files) {
    exit_status status = list_folder(folder, is_input, files);
    return status || files->count ? status
                                  : complain(EXIT_BAD_INPUT, "%s has no files named *.in", folder);
}

exit_status make_trials(const options *chosen, const jg_judge *judge, int usual_count,
                        trial_list *list) {
    options own = *chosen; /* without the limits, which are the programs' */
    own.values[SOLVER_OPTION(TIME_LIMIT)] = (option_value){"", INFINITY};
    own.values[SOLVER_OPTION(MEMORY_LIMIT)] = (option_value){0};
    const char *folder = chosen->values[OPT_TESTS].text;
    file_list files = {0};
    jg_solver *solver = NULL;
    int count = 0;
    exit_status status =
        folder ? find_inputs(folder, &files) : count_tests(chosen, usual_count, &count);
    count = folder ? files.count : count;
    *list = (trial_list){calloc((size_t)count + 1, sizeof *list->items), 0};
    status = status ? status : list->items ? open_solver(&own, &solver) : complain_of_memory();
    draw_progress(_("making the inputs"));
    for (int i = 0; i < count && !status && list->items; i++) {
        trial *each = &list->items[list->count++];
        each->seed = whole_value(chosen, OPT_SEED, 0) + (uint64_t)i;
        status = folder ? read_trial(&files.items[i], judge, solver, each)
                        : make_test(chosen, judge, solver, each->seed, 0, 0, &each->made);
        each->length = jg_solver_result(solver)->length;
    }
    close_solver(solver);
    free_file_list(&files);
    if (list->items)
        qsort(list->items, (size_t)list->count, sizeof *list->items, by_size);
    return status;
}

void free_trials(trial_list *list) {
    for (int i = 0; i < list->count; i++) {
        free_test(&list->items[i].made);
        free(list->items[i].file);
    }
    free(list->items);
}
