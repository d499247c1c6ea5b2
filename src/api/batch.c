/* Boards that take only micro- or milliseconds go to helper solvers, one
 * per thread, which share the main solver's tables. A helper that has to change the tables, or has
 * one of the last boards, runs by itself with exclusive access and all the threads.
 * If the memory limit refuses a helper anything, the rest of the list is done one board at a
 * time, so that no board fares worse than it would alone. */
#include "api/batch.h"

#include "base/error.h"
#include "plan/planner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_RUN = 4096,        /* boards whose answers may be waiting */
    HELPER_BYTES = 7 << 20,    /* about what one helper's search holds */
    HEADROOM_BYTES = 256 << 10 /* and what it may add without exclusive access */
};

typedef struct {
    jg_solver *solver;
    size_t board;
    uint64_t began; /* by the shared state's clock */
    bool busy;
    jg_error error;
} helper;

typedef struct {
    jg_solver *solver;
    const board_list *list;
    size_t delivered;
    bool short_of_memory;

    /* The consecutive boards that the helpers are working through. */
    size_t first, end;
    atomic_size_t next;
    char *answers; /* of the size that the list keeps */
    bool *is_ready;
    helper *helpers;
    int helper_count;
    double deadline;
} batch;

static void *answer_for(const batch *all, size_t board) {
    return all->answers + (board - all->first) * all->list->kind->kept_size;
}

static jg_code deliver(batch *all, void *kept, jg_error *error) {
    bool cancelled = all->solver->cancelled; /* even if this board needed no search */
    if (!all->list->kind->deliver(all->list, all->delivered++, all->solver, kept) || cancelled)
        return jg_fail(error, JG_ERROR_STOPPED, "stopped after %zu boards", all->delivered);
    return JG_OK;
}

static void keep_answer(batch *all, helper *self) {
    if (all->list->kind->keep(self->solver, answer_for(all, self->board)))
        all->is_ready[self->board - all->first] = true;
    else
        jg_fail_memory(&self->error);
}

static void step_helper(batch *all, helper *self, double seconds) {
    jg_code code = jg_solver_step(self->solver, seconds, &self->error);
    self->busy = code == JG_AGAIN;
    if (code == JG_OK && !all->solver->own.memory.refused)
        keep_answer(all, self);
}

static void work(void *shared, int thread) {
    batch *all = shared;
    helper *self = &all->helpers[thread];
    for (double now = jg_now(); now < all->deadline && !self->error.code; now = jg_now()) {
        if (!self->busy) {
            self->began = all->solver->own.clock;
            if ((self->board = all->next++) >= all->end ||
                all->list->kind->begin(all->list, self->board, self->solver, &self->error))
                return;
        }
        step_helper(all, self, all->deadline - now);
        if (self->busy)
            return;
    }
}

static void run_exclusively(batch *all, helper *self) {
    job_context *context = &self->solver->context;
    context->exclusive = true;
    jg_solver_on_progress(self->solver, all->solver->report, all->solver->user);
    step_helper(all, self, all->next >= all->end ? SLICE_SECONDS : 0);
    while (self->busy && context->activity == JG_EVENT_BUILDING && !all->solver->cancelled)
        step_helper(all, self, SLICE_SECONDS);
    jg_solver_on_progress(self->solver, NULL, NULL);
    context->exclusive = context->wants_exclusive = false;
}

static void run_together(batch *all) {
    shared_state *shared = &all->solver->own;
    jg_budget_make_room(&shared->memory, (size_t)all->helper_count * HEADROOM_BYTES);
    all->deadline = jg_now() + SLICE_SECONDS;
    shared->frozen = true;
    jg_thread_pool_run(shared->pool, all->helper_count, work, all);
    shared->frozen = false;
}

static void run_slice(batch *all) {
    helper *oldest = NULL, *waiting = NULL;
    int busy = 0;
    for (helper *each = all->helpers; each < all->helpers + all->helper_count; each++) {
        if (!each->busy)
            continue;
        busy++;
        oldest = !oldest || each->board < oldest->board ? each : oldest;
        waiting = each->solver->context.wants_exclusive ? each : waiting;
    }
    /* States that were looked up since the oldest unfinished board began are still in use. */
    mark_all_idle(&all->solver->own);
    if (oldest)
        all->solver->own.in_use_since = oldest->began;
    if (all->solver->cancelled && oldest && oldest->board == all->delivered) {
        jg_solver_cancel(oldest->solver);
        step_helper(all, oldest, SLICE_SECONDS);
    } else if (waiting || (oldest && all->next >= all->end)) {
        run_exclusively(all, waiting ? waiting : oldest);
    } else {
        if (busy)
            jg_solver_report(all->solver, oldest->solver, JG_EVENT_SEARCHING, NULL);
        run_together(all);
    }
}

static jg_code share_out(batch *all, jg_error *error) {
    for (int i = 0; i < all->helper_count; i++)
        if (!(all->helpers[i].solver = jg_solver_helper(all->solver, i)))
            return jg_fail_memory(error);
    while (all->delivered < all->end) {
        if (all->is_ready[all->delivered - all->first]) {
            void *kept = answer_for(all, all->delivered);
            jg_code code = deliver(all, kept, error);
            all->list->kind->discard(kept);
            if (code)
                return code;
            continue;
        }
        if ((all->short_of_memory = all->solver->own.memory.refused))
            break;
        for (int i = 0; i < all->helper_count; i++)
            if (all->helpers[i].error.code)
                return jg_fail(error, all->helpers[i].error.code, "%s",
                               all->helpers[i].error.message);
        run_slice(all);
    }
    return JG_OK;
}

static jg_code share_run(batch *all, jg_error *error) {
    size_t count = all->end - all->delivered;
    all->next = all->first = all->delivered;
    all->solver->own.memory.refused = false;
    all->answers = calloc(count, all->list->kind->kept_size);
    all->is_ready = calloc(count, sizeof *all->is_ready);
    all->helpers = calloc((size_t)all->helper_count, sizeof *all->helpers);
    jg_code code = all->answers && all->is_ready && all->helpers ? share_out(all, error)
                                                                 : jg_fail_memory(error);
    for (size_t board = all->delivered; all->answers && board < all->end; board++)
        all->list->kind->discard(answer_for(all, board));
    for (int i = 0; all->helpers && i < all->helper_count && all->helpers[i].solver; i++)
        jg_solver_drop_board(all->helpers[i].solver);
    free(all->answers);
    free(all->is_ready);
    free(all->helpers);
    return code;
}

static bool can_share(const batch *all, size_t board) {
    const jg_board *start = all->list->starts[board], *goal = goal_in(all->list, board);
    return start && board_cells(start) >= all->list->kind->fewest_cells &&
           (!goal ||
            (!goal->is_custom && goal->rows == start->rows && goal->cols == start->cols)) &&
           jg_suits_thread_per_board(&all->solver->options, start);
}

static jg_code answer_next(batch *all, jg_error *error) {
    jg_code code = all->list->kind->begin(all->list, all->delivered, all->solver, error);
    code = code ? code : jg_solver_step(all->solver, INFINITY, error);
    return code ? code : deliver(all, NULL, error);
}

/* Sets `end` past the boards, from the next on, that suit a thread each, and `helper_count` to the
 * threads to use on them; 1 if there are not several such boards. */
static jg_code find_run(batch *all, size_t count, jg_error *error) {
    all->helper_count = 1;
    if (all->delivered + 1 == count || all->short_of_memory)
        return JG_OK;
    all->end = all->end > all->delivered ? all->end : all->delivered;
    while (all->end < count && all->end < all->delivered + LONGEST_RUN && can_share(all, all->end))
        all->end++;
    if (all->end <= all->delivered + 1)
        return JG_OK;
    jg_job_free_long_solution(&all->solver->task);
    jg_solver_clear(all->solver);
    shared_state *shared = &all->solver->own;
    int threads = all->solver->threads;
    if (jg_thread_pool_grow(&shared->pool, &threads, &shared->memory))
        return jg_fail_memory(error);
    /* Tables gain more from memory than further helpers do. */
    size_t most = 1 + jg_budget_limit(&shared->memory) / 4 / HELPER_BYTES;
    all->helper_count = (size_t)threads < most ? threads : (int)most;
    return JG_OK;
}

jg_code jg_run_list(jg_solver *solver, const board_list *list, jg_error *error) {
    batch all = {.solver = solver, .list = list};
    jg_solver_enter(solver);
    jg_solver_drop_board(solver);
    jg_code code = JG_OK;
    while (!code && all.delivered < list->count) {
        code = find_run(&all, list->count, error);
        code = code                   ? code
               : all.helper_count > 1 ? share_run(&all, error)
                                      : answer_next(&all, error);
    }
    return jg_solver_leave(solver, code);
}
