#include "checkpoint/fingerprint.h"

#include "api/problem.h"
#include "base/error.h"
#include "plan/planner.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Limits, threads and the algorithm may change between runs; what is asked may not. But where the
 * search need not find a shortest solution, its answer depends on how it is made. */
uint64_t jg_fingerprint_options(const settings *options) {
    uint8_t asked[2 + DIRECTIONS] = {(uint8_t)options->metric, options->count_solutions};
    memcpy(asked + 2, options->order, DIRECTIONS);
    uint64_t sum = XXH3_64bits(asked, sizeof asked);
    if (!jg_obstacle_to_proof(options))
        return sum;
    double how[] = {options->algorithm, options->heuristic, options->callers_heuristic != NULL,
                    options->weight, options->goal_test};
    sum = XXH3_64bits_withSeed(how, sizeof how, sum + options->tables);
    return XXH3_64bits_withSeed(options->expand_order, DIRECTIONS, sum);
}

static uint64_t add_board(uint64_t sum, const jg_board *board) {
    uint16_t shape[2] = {(uint16_t)(board ? board->rows : 0), (uint16_t)(board ? board->cols : 0)};
    sum = XXH3_64bits_withSeed(shape, sizeof shape, sum);
    return board ? XXH3_64bits_withSeed(board->tiles, (size_t)board_cells(board) * sizeof(uint16_t),
                                        sum)
                 : sum;
}

uint64_t jg_fingerprint_problem(uint64_t so_far, const jg_board *start, const jg_board *goal) {
    return add_board(add_board(so_far, start), goal);
}

jg_code jg_check_resumable(const jg_board *start, const jg_board *goal, const settings *options,
                           jg_error *error) {
    if (jg_check_ordinary_problem(start, goal, options, NULL))
        return jg_fail(error, JG_ERROR_INPUT,
                       "a checkpoint takes no custom boards, and no partial or labelled goals");
    return JG_OK;
}
