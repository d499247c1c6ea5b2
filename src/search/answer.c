#include "search/answer.h"

#include "board/custom/classes.h"

#include <string.h>

void jg_job_reset(job *task) {
    best_answer *answer = &task->answer;
    answer->unsolvable = false;
    answer->lower_bound = 0;
    answer->length = NO_SOLUTION;
    answer->moves.size = answer->solutions.size = answer->next.size = 0;
    task->stats = (search_stats){.max_depth = NO_FIGURE, .estimate = NO_FIGURE};
    task->limits = (search_limits){INFINITY, INFINITY, .upper_bound = NO_UPPER_BOUND};
    task->meter = (work_meter){STORED_NODE, .threads = 1};
    task->pause_at_nodes = INFINITY;
    task->search_bytes = 0;
    jg_budget_free(&task->trace.rows, task->memory);
    task->trace.count = 0;
}

void jg_job_free_long_solution(job *task) {
    if (task->answer.moves.capacity > 2 * SMALL_BYTES)
        jg_budget_free(&task->answer.moves, task->memory);
}

void jg_job_free(job *task) {
    jg_budget_free(&task->answer.moves, task->memory);
    jg_budget_free(&task->trace.rows, task->memory);
    buffer_free(&task->answer.solutions);
    buffer_free(&task->answer.next);
}

char *jg_job_scratch(job *task, size_t steps) {
    return buffer_room(&task->context->scratch, steps);
}

/* BROKEN unless the moves lead from the start to the goal, and agree with the lower bound. */
static outcome replay(job *task, const char *moves, size_t steps) {
    const search_problem *problem = &task->problem;
    size_t size = board_bytes(board_cells(problem->start));
    jg_board *board = buffer_room(&task->context->replay_board, size);
    if (!board)
        return NO_MEMORY;
    memcpy(board, problem->start, size);
    bool sound =
        jg_board_apply(board, moves, steps) == steps && meets_goal(board, problem->goal) &&
        count_moves(moves, steps, task->options.metric) >= (size_t)task->answer.lower_bound;
    return sound ? DONE : BROKEN;
}

static outcome close_solution(job *task, size_t steps, size_t length) {
    ((char *)task->answer.moves.data)[steps] = '\0';
    task->answer.moves.size = steps + 1;
    task->answer.length = (int)length;
    return DONE;
}

static outcome keep_solution(job *task, const char *moves, size_t steps, size_t length) {
    buffer *kept = &task->answer.moves;
    TRY(replay(task, moves, steps));
    if (steps < SMALL_BYTES)
        jg_job_free_long_solution(task);
    TRY(jg_budget_reserve_leniently(kept, task->memory, steps + 1));
    memcpy(kept->data, moves, steps);
    return close_solution(task, steps, length);
}

outcome jg_job_offer(job *task, const char *moves, size_t steps) {
    size_t length = count_moves(moves, steps, task->options.metric);
    return length < (size_t)job_length_to_beat(task) ? keep_solution(task, moves, steps, length)
                                                     : DONE;
}

outcome jg_job_offer_buffer(job *task, buffer *moves, size_t steps) {
    if (steps < SMALL_BYTES)
        return jg_job_offer(task, steps ? moves->data : "", steps);
    size_t length = count_moves(moves->data, steps, task->options.metric);
    if (length >= (size_t)job_length_to_beat(task))
        return DONE;
    TRY(replay(task, moves->data, steps));
    TRY(jg_budget_resize(moves, task->memory, steps + 1));
    jg_budget_free(&task->answer.moves, task->memory);
    task->answer.moves = *moves;
    *moves = (buffer){0};
    return close_solution(task, steps, length);
}

outcome jg_job_compare_boards(job *task) {
    if (meets_goal(task->problem.start, task->problem.goal))
        return jg_job_offer(task, "", 0);
    job_raise_bound(task, 1);
    return DONE;
}

static bool has_answers_length(const job *task, const char *moves, size_t steps) {
    return count_moves(moves, steps, task->options.metric) == (size_t)task->answer.length;
}

outcome jg_job_replace_moves(job *task, const char *moves, size_t steps) {
    return has_answers_length(task, moves, steps)
               ? keep_solution(task, moves, steps, (size_t)task->answer.length)
               : BROKEN;
}

outcome jg_job_report_solution(job *task, const char *moves, bool *wants_more) {
    size_t steps = strlen(moves);
    TRY(has_answers_length(task, moves, steps) ? replay(task, moves, steps) : BROKEN);
    jg_result solution;
    jg_job_result(task, &solution);
    solution.moves = moves;
    *wants_more = task->options.on_solution(task->options.solution_user, &solution);
    return DONE;
}

outcome jg_job_set_next(job *task, const char *moves, size_t size) {
    buffer *next = &task->answer.next;
    next->size = 0;
    char *text = buffer_room(next, size + 1);
    if (!text)
        return NO_MEMORY;
    if (size)
        memcpy(text, moves, size);
    text[size] = '\0';
    next->size = size + 1;
    return DONE;
}

void jg_job_answer_distance(job *task, int distance) {
    assert(task->options.length_only);
    job_raise_bound(task, distance);
    task->answer.length = distance;
    task->answer.moves.size = 0;
}

static const char *text_or_null(const buffer *text) {
    return text->size ? text->data : NULL;
}

void jg_job_result(const job *task, jg_result *result) {
    const best_answer *answer = &task->answer;
    const search_stats *stats = &task->stats;
    jg_status status = answer->unsolvable              ? JG_STATUS_UNSOLVABLE
                       : answer->length == NO_SOLUTION ? JG_STATUS_UNKNOWN
                       : job_is_settled(task)          ? JG_STATUS_OPTIMAL
                                                       : JG_STATUS_SOLVED;
    bool counted_none = answer->unsolvable && task->options.count_solutions;
    /* Every field is named, or the compiler zeroes the whole first, which slows a batch of 3x3s. */
    *result = (jg_result){.status = status,
                          .stopped_by = JG_STOP_NONE,
                          .length = answer->length,
                          .lower_bound = answer->unsolvable ? -1 : answer->lower_bound,
                          .moves = text_or_null(&answer->moves),
                          .nodes = stats->nodes,
                          .peak_stored = stats->peak_stored,
                          .seconds = stats->seconds,
                          .proof_required = task->limits.proof_required,
                          .solutions = counted_none ? "0" : text_or_null(&answer->solutions),
                          .next = text_or_null(&answer->next),
                          .expanded = stats->counted ? stats->expanded : NO_FIGURE,
                          .peak_frontier = stats->counted ? stats->peak_frontier : NO_FIGURE,
                          .max_depth = stats->counted ? stats->max_depth : NO_FIGURE,
                          .estimate = stats->estimate,
                          .trace = task->trace.count ? &task->trace : NULL,
                          .tables = stats->tables};
}
