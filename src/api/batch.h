/* Works through a list of boards, on several threads where that is faster, and answers in order. */
#ifndef JG_API_BATCH_H
#define JG_API_BATCH_H

#include "api/solver.h"

typedef struct board_list board_list;

enum {
    NEVER_SHARED = MAX_CELLS + 1 /* as `fewest_cells` */
};

/* What to do with each board. An answer that has to wait for earlier ones is "kept". */
typedef struct {
    size_t kept_size;
    int fewest_cells; /* on a smaller board, the work is too quick to be worth another thread */
    jg_code (*begin)(const board_list *list, size_t index, jg_solver *solver, jg_error *error);
    bool (*keep)(jg_solver *solver, void *kept); /* false if there is no memory */
    void (*discard)(void *kept);                 /* also given zeros, where no answer was kept */
    /* If `kept` is NULL, the answer is still the solver's. False stops the list. */
    bool (*deliver)(const board_list *list, size_t index, jg_solver *solver, void *kept);
} list_kind;

/* The first member of a struct that has what its kind needs besides. */
struct board_list {
    const list_kind *kind;
    size_t count;
    const jg_board *const *starts, *const *goals;
};

static inline const jg_board *goal_in(const board_list *list, size_t index) {
    return list->goals ? list->goals[index] : NULL;
}

jg_code jg_run_list(jg_solver *solver, const board_list *list, jg_error *error);

#endif
