/* Finds a board at a proven distance, by hill climbing. Each try takes a random walk from the best
 * board so far, of no more moves than are still wanted, and solves the board where it ends. A
 * nearer board is sometimes accepted, to escape dead ends. On a small puzzle a census settles what
 * the climb cannot; on a custom one, a breadth-first search tries to. */
#include "api/scramble.h"

#include "api/layers.h"
#include "base/error.h"
#include "base/random.h"
#include "board/legal_moves.h"
#include "board/symmetry.h"
#include "plan/proof_method.h"

#include <math.h>
#include <string.h>

enum {
    LONGEST_STRIDE = 4096,
    TRIES_BEFORE_CENSUS = 1000,
    NODES_PER_TRY = 4000000, /* above 16 cells */
    NODES_OF_LISTING = 4000000,
    STEP_BACK_PERCENT = 35,
    SEARCH_SECONDS = 60 /* the default from 13 to 16 cells, where a search may find nothing */
};

typedef struct {
    uint64_t *seed;
    int wanted, distance, tries, most_tries;
    jg_board *reached, *trial, *homes; /* `homes` is the goal's inverse */
    subsearch query;
} climb;

/* Whether the tile that `move` shifts ends up farther from its home. */
static bool leads_away(const climb *self, int cell, int move) {
    int cols = self->trial->cols, home = self->homes->tiles[self->trial->tiles[cell]];
    int beyond = move < LEFT ? home / cols - cell / cols : home % cols - cell % cols;
    return move & 1 ? beyond >= 0 : beyond <= 0;
}

/* On large boards it prefers moves that raise the Manhattan distance, which keeps proofs quick. */
static outcome wander(climb *self, int moves, jg_metric metric) {
    jg_board *board = self->trial;
    if (board->is_custom)
        return jg_wander(board, (uint64_t)moves, metric, self->seed) ? DONE : NO_MEMORY;
    int blank = board_blank(board), last = DIRECTIONS + 2;
    while (moves) {
        int choices[DIRECTIONS], count = 0, away = 0;
        for (int move = 0; move < DIRECTIONS; move++) {
            int cell = neighbour(board->rows, board->cols, blank, move);
            if (cell < 0 || move == opposite(last))
                continue;
            choices[count++] = move;
            if (board_cells(board) > ALWAYS_PROVEN_CELLS && leads_away(self, cell, move)) {
                choices[count - 1] = choices[away];
                choices[away++] = move;
            }
        }
        int move = choices[random_under(self->seed, (uint32_t)(away ? away : count ? count : 1))];
        int cell = blank + move_offset(board->cols, move);
        move_blank(board, blank, cell);
        blank = cell;
        moves -= metric == JG_METRIC_SINGLE || move != last;
        last = move;
    }
    return DONE;
}

static bool accepts(climb *self, int distance) {
    for (int lost = self->distance - distance; lost > 0; lost--)
        if (random_under(self->seed, 100) >= STEP_BACK_PERCENT)
            return false;
    return true;
}

/* DONE at the distance wanted, or when it is time for a census. */
static outcome climb_step(void *state, job *task) {
    climb *self = state;
    int cells = board_cells(task->problem.goal), distance;
    while (self->distance < self->wanted &&
           (self->tries < self->most_tries || subsearch_is_running(&self->query))) {
        if (!subsearch_is_running(&self->query)) {
            int most = self->wanted - self->distance;
            most = most < LONGEST_STRIDE ? most : LONGEST_STRIDE;
            job_spend(task, STORED_CELL * cells);
            memcpy(self->trial, self->reached, board_bytes(cells));
            TRY(wander(self, 1 + ((most - 1) >> (self->tries++ ? random_under(self->seed, 5) : 0)),
                       task->options.metric));
        }
        outcome asked =
            jg_query_distance(&self->query, task, self->trial, NO_UPPER_BOUND, 0, &distance);
        if (cells > ALWAYS_PROVEN_CELLS && self->query.task.stats.nodes >= NODES_PER_TRY)
            jg_subsearch_stop(&self->query); /* the next step tries another board */
        TRY(asked);
        if (accepts(self, distance)) {
            memcpy(self->reached, self->trial, board_bytes(cells));
            self->distance = distance;
        }
        if (self->distance < self->wanted && job_must_pause(task))
            return MORE;
    }
    return DONE;
}

static jg_code refuse(const jg_board *goal, int wanted, int farthest, const char *how,
                      jg_error *error) {
    return jg_fail(error, JG_ERROR_INPUT, "no %dx%d board is %d moves from this goal: %s %d",
                   goal->rows, goal->cols, wanted, how, farthest);
}

/* The greatest distances that exhaustive searches have published, with the blank in a corner; -1
 * for other shapes. Each step of the blank from a corner could add one. */
static int published_limit(const jg_board *goal) {
    static const int limits[][3] = {{2, 6, 80},  {3, 4, 53}, {2, 7, 108},
                                    {2, 8, 140}, {3, 5, 84}, {4, 4, 80}};
    puzzle shape = jg_frame_of(goal).puzzle;
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++)
        if (limits[i][0] == shape.cols && limits[i][1] == shape.rows)
            return limits[i][2] + shape.home / shape.cols + shape.home % shape.cols;
    return -1;
}

static void empty_census(void *state, budget *memory) {
    census *kept = state;
    jg_pages_free(&kept->marks, memory);
    jg_board_free((jg_board *)kept->goal);
    *kept = (census){0};
}

static size_t census_bytes(const void *state) {
    return ((const census *)state)->marks.charged;
}

static const kept_kind KEPT_CENSUS = {sizeof(census), empty_census, census_bytes};

static bool has_census(const jg_solver *solver, const jg_board *goal, int wanted) {
    const census *kept = jg_kept_find(&solver->own, &KEPT_CENSUS, ONLY_KEY);
    return kept && kept->goal && kept->last_distance == wanted &&
           jg_board_equal(kept->goal, goal) &&
           kept->multi == (solver->options.metric == JG_METRIC_MULTI);
}

jg_code jg_census_to(jg_solver *solver, const jg_board *goal, int distance, double seconds,
                     const census **made, jg_error *error) {
    census *all = jg_kept_state(&solver->own, &KEPT_CENSUS, ONLY_KEY);
    *made = all;
    if (!all)
        return jg_fail_memory(error);
    if (has_census(solver, goal, distance))
        return JG_OK;
    empty_census(all, solver->task.memory);
    all->goal = jg_board_copy(goal, NULL);
    all->last_distance = distance;
    jg_code code = all->goal ? jg_solver_run(solver, jg_census_step, all, seconds, INFINITY, error)
                             : jg_fail_memory(error);
    if (code)
        empty_census(all, solver->task.memory);
    return code;
}

static jg_code pick_from_census(jg_solver *solver, const jg_board *goal, climb *self,
                                double seconds, jg_error *error) {
    const census *all;
    jg_code code = jg_census_to(solver, goal, self->wanted, seconds, &all, error);
    if (code)
        return code;
    if (all->distance < self->wanted)
        return refuse(goal, self->wanted, all->distance, _("the farthest takes"), error);
    uint64_t from = random_under(self->seed, (uint32_t)(all->words * 32));
    if (!jg_census_next_board(all, &from, self->reached))
        jg_census_next_board(all, &(uint64_t){0}, self->reached);
    return JG_OK;
}

/* It leaves the distance short of the one wanted if there are too many boards to list. */
static jg_code pick_from_layer(jg_solver *solver, climb *self, double seconds, jg_error *error) {
    layer_search all = {0};
    jg_code code = jg_search_layers(&all, solver, self->wanted, seconds, NODES_OF_LISTING, error);
    if (!code && all.distance < self->wanted) {
        code = refuse(self->reached, self->wanted, all.distance, _("the farthest takes"), error);
    } else if (!code) {
        uint32_t drawn = random_under(self->seed, all.set.count - all.expanded);
        unpack_beside_walls(&all.set, all.expanded + 1 + drawn, self->reached);
        self->distance = self->wanted;
    }
    jg_layer_search_free(&all, solver->task.memory);
    return code == JG_ERROR_STOPPED && !solver->cancelled ? JG_OK : code;
}

double jg_scramble_seconds(const settings *options, const jg_board *goal) {
    int cells = board_cells(goal) - (goal->is_custom ? count_cells_with(goal, JG_CELL_WALL) : 0);
    return options->time_limit > 0                                           ? options->time_limit
           : (cells <= CENSUS_CELLS && !goal->is_custom) || options->optimal ? INFINITY
           : cells <= ALWAYS_PROVEN_CELLS                                    ? SEARCH_SECONDS
                                                                             : 1;
}

static jg_code find_board(jg_solver *solver, const jg_board *goal, climb *self, jg_error *error) {
    int cells = board_cells(goal), limit = goal->is_custom ? -1 : published_limit(goal);
    if (limit >= 0 && self->wanted > limit)
        return refuse(goal, self->wanted, limit, _("none takes more than"), error);
    double seconds = jg_scramble_seconds(&solver->options, goal), left = seconds;
    for (int cell = 0; cell < cells && !goal->is_custom; cell++)
        self->homes->tiles[goal->tiles[cell]] = (uint16_t)cell;
    self->most_tries = cells <= CENSUS_CELLS || goal->is_custom ? TRIES_BEFORE_CENSUS : INT32_MAX;
    jg_code code = JG_OK;
    if (!has_census(solver, goal, self->wanted)) {
        code = jg_solver_run(solver, climb_step, self, left, INFINITY, error);
        left -= solver->result.seconds;
    }
    if (!code && self->distance < self->wanted)
        code = goal->is_custom ? pick_from_layer(solver, self, left, error)
                               : pick_from_census(solver, goal, self, left, error);
    if (!code && self->distance < self->wanted && goal->is_custom) {
        self->most_tries = INT32_MAX;
        code =
            jg_solver_run(solver, climb_step, self, left - solver->result.seconds, INFINITY, error);
    }
    if (code == JG_ERROR_STOPPED && solver->result.stopped_by == JG_STOP_TIME)
        jg_fail(error, code,
                "found no board at a proven distance of %d within the time limit of %g s; the last "
                "was at %d",
                self->wanted, seconds, self->distance);
    return code;
}

jg_code jg_pose_goal(jg_solver *solver, const jg_board *goal, jg_error *error) {
    if (jg_check_ordinary_problem(NULL, NULL, &solver->options, error) ||
        jg_check_playable(goal, solver->options.metric, error))
        return JG_ERROR_INPUT;
    return jg_solver_pose(solver, goal, goal, error);
}

jg_board *jg_with_tiles_of(jg_board *board, const jg_board *posed, const jg_board *goal,
                           jg_error *error) {
    if (!board || !goal->is_custom)
        return board;
    jg_board *renamed = jg_board_copy(goal, error);
    for (int cell = 0; renamed && cell < board_cells(goal); cell++) {
        int home = 0;
        while (posed->tiles[home] != board->tiles[cell])
            home++;
        renamed->tiles[cell] = goal->tiles[home];
    }
    jg_board_free(board);
    return renamed;
}

jg_board *jg_scramble_at(jg_solver *solver, const jg_board *goal, int distance, uint64_t *seed,
                         jg_error *error) {
    if (!solver || !goal || !seed || distance < 0)
        return null_after(jg_fail(error, JG_ERROR_INPUT,
                                  "a solver, a goal, a distance from 0 up and a seed are needed"));
    if (jg_pose_goal(solver, goal, error))
        return NULL;
    const jg_board *posed = solver->task.problem.goal;
    climb self = {.seed = seed,
                  .wanted = distance,
                  .reached = jg_board_copy(posed, NULL),
                  .trial = jg_board_copy(posed, NULL),
                  .homes = jg_board_copy(posed, NULL)};
    jg_solver_enter(solver);
    jg_code code = self.reached && self.trial && self.homes
                       ? find_board(solver, posed, &self, error)
                       : jg_fail_memory(error);
    jg_subsearch_free(&self.query);
    jg_board_free(self.trial);
    jg_board_free(self.homes);
    if (!jg_solver_leave(solver, code))
        return jg_with_tiles_of(self.reached, posed, goal, error);
    jg_board_free(self.reached);
    return NULL;
}
