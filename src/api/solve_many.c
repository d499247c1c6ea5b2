/* Solving a list of boards. */
#include "api/batch.h"
#include "base/error.h"
#include "engines/small/small_idastar.h"

#include <string.h>

typedef struct {
    board_list boards;
    jg_answer_fn answer;
    void *user;
} solving_list;

typedef struct {
    jg_result result;
    char *moves, *solutions, *next;
} kept_result;

static jg_code begin(const board_list *list, size_t index, jg_solver *solver, jg_error *error) {
    return jg_solver_begin(solver, list->starts[index], goal_in(list, index), error);
}

/* Points `*text`, unless it is NULL, at a copy. False if there is no memory. */
static bool keep_text(const char **text, char **copy) {
    size_t size = *text ? strlen(*text) + 1 : 0;
    if (size && (*copy = malloc(size)))
        *text = memcpy(*copy, *text, size);
    return !size || *copy;
}

static bool keep(jg_solver *solver, void *into) {
    kept_result *kept = into;
    kept->result = solver->result;
    return keep_text(&kept->result.moves, &kept->moves) &&
           keep_text(&kept->result.solutions, &kept->solutions) &&
           keep_text(&kept->result.next, &kept->next);
}

static void discard(void *discarded) {
    kept_result *kept = discarded;
    free(kept->moves);
    free(kept->solutions);
    free(kept->next);
}

static bool deliver(const board_list *list, size_t index, jg_solver *solver, void *kept) {
    const solving_list *self = (const solving_list *)list;
    return self->answer(self->user, index, kept ? &((kept_result *)kept)->result : &solver->result);
}

jg_code jg_solve_many(jg_solver *solver, size_t count, const jg_board *const *starts,
                      const jg_board *const *goals, jg_answer_fn answer, void *user,
                      jg_error *error) {
    static const list_kind solving = {
        sizeof(kept_result), SMALL_CELLS + 1, begin, keep, discard, deliver};
    if (!solver || !answer || (count && !starts))
        return jg_fail_null(error, "a solver, boards and a function");
    solving_list all = {{&solving, count, starts, goals}, answer, user};
    return jg_run_list(solver, &all.boards, error);
}
