/* Proves a custom puzzle that is nearly an ordinary one, with the ordinary engines and tables.
 *
 * A *completion* is an ordinary goal that gives each tile a cell that the custom goal allows. The
 * shortest solution is the shortest to any completion. So this is iterative deepening over all of
 * them: each keeps its own lower bound, and is searched only when the job's bound has reached that.
 */
#include "plan/custom/every_completion.h"

#include "board/custom/classes.h"
#include "board/heuristics.h"
#include "pdb/cell_set.h"
#include "plan/methods.h"
#include "search/subsearch.h"

#include <string.h>

enum {
    RULED_OUT = UINT16_MAX /* as a bound */
};

typedef struct {
    buffer start, goal;                 /* ordinary boards: the start, and the completion in hand */
    cell_set cells_of[TABLE_CELLS + 1]; /* by class, in the start */
    buffer bounds;                      /* uint16_t, by completion */
    uint32_t count, next;
    uint32_t candidates; /* how many are not ruled out */
    bool has_bounds;     /* the first pass gives each a bound with no search */
    int least;           /* of the bounds that this pass has left behind */
    estimator from_start;
    subsearch query;
} every_completion;

double jg_count_completions(search_problem problem) {
    int cells = board_cells(problem.start), free_cells = 0, left[TABLE_CELLS + 1] = {0};
    if (count_cells_with(problem.start, JG_CELL_WALL) || has_several_blanks(problem.start))
        return INFINITY;
    for (int cell = 0; cell < cells; cell++)
        left[problem.start->tiles[cell]]++;
    double count = 1;
    for (int cell = 0; cell < cells; cell++) {
        int wanted = problem.goal->tiles[cell];
        count *= wanted == JG_CELL_FREE ? ++free_cells : left[wanted]--;
    }
    return count;
}

/* The number's digits, in a mixed radix, say which of the tiles that are left each cell gets. The
 * free cells choose last. */
static void write_completion(every_completion *self, search_problem custom, uint32_t number) {
    const jg_board *start = self->start.data;
    jg_board *goal = self->goal.data;
    int cells = board_cells(start);
    cell_set unused = cell_bit(cells) - 1;
    for (int are_free = 0; are_free < 2; are_free++) {
        for (int cell = 0; cell < cells; cell++) {
            int wanted = custom.goal->tiles[cell];
            if ((wanted == JG_CELL_FREE) != are_free)
                continue;
            cell_set choices = are_free ? unused : self->cells_of[wanted] & unused;
            uint32_t radix = (uint32_t)count_cells(choices);
            for (uint32_t skipped = number % radix; skipped; skipped--)
                choices &= choices - 1;
            number /= radix;
            goal->tiles[cell] = start->tiles[first_cell(choices)];
            unused ^= choices & -choices;
        }
    }
}

static outcome begin(void *state, job *task) {
    every_completion *self = state;
    const jg_board *custom = task->problem.start;
    size_t size = board_bytes(board_cells(custom));
    self->count = (uint32_t)jg_count_completions(task->problem);
    self->least = RULED_OUT;
    for (int cell = 0; cell < board_cells(custom); cell++)
        self->cells_of[custom->tiles[cell]] |= cell_bit(cell);
    TRY(jg_budget_allocate(&self->start, task->memory, 1, size));
    TRY(jg_budget_allocate(&self->goal, task->memory, 1, size));
    TRY(jg_budget_allocate(&self->bounds, task->memory, self->count, sizeof(uint16_t)));
    number_tiles(custom, self->start.data);
    memcpy(self->goal.data, self->start.data, size);
    return jg_estimator_new(&self->from_start, self->start.data, JG_HEURISTIC_LINEAR_CONFLICT,
                            task->memory);
}

/* Tables belong to the place of the blank at the far end. If that varies among the completions,
 * searching from them to the start needs just one set. */
static bool goes_backward(const job *task) {
    return !count_cells_with(task->problem.goal, 0);
}

/* If the blank ends among free cells only, the goal was met a step earlier. */
static bool overshoots(const jg_board *completion, const jg_board *custom) {
    int blank = board_blank(completion);
    bool is_among_free = custom->tiles[blank] == JG_CELL_FREE;
    for (int move = 0; move < DIRECTIONS; move++) {
        int next = neighbour(custom->rows, custom->cols, blank, move);
        is_among_free &= next < 0 || custom->tiles[next] == JG_CELL_FREE;
    }
    return is_among_free;
}

static int first_bound(every_completion *self, job *task) {
    const jg_board *goal = self->goal.data;
    job_spend(task, COMPLETION_ESTIMATE);
    if (!jg_solvable(self->start.data, goal) || overshoots(goal, task->problem.goal))
        return RULED_OUT;
    self->candidates++;
    return job_is_multi(task) ? 0 : jg_estimate(&self->from_start, goal->tiles);
}

static outcome offer_solution(every_completion *self, job *task) {
    char *moves = self->query.task.answer.moves.data;
    size_t steps = strlen(moves);
    if (goes_backward(task))
        reverse_moves(moves, steps);
    return jg_job_offer(task, moves, steps);
}

/* Refutes the job's bound for the completion in hand, or finds a solution. */
static outcome search_completion(every_completion *self, uint16_t *bound, job *task) {
    job *query = &self->query.task;
    /* With no rival to take turns with, it can be searched to the end. */
    bool is_alone = self->candidates == 1;
    if (!subsearch_is_running(&self->query)) {
        search_problem problem = {self->start.data, self->goal.data};
        TRY(jg_subsearch_begin(&self->query, task,
                               goes_backward(task) ? (search_problem){problem.goal, problem.start}
                                                   : problem,
                               is_alone ? job_length_to_beat(task) - 1 : task->answer.lower_bound));
        job_raise_bound(query, *bound);
        query->limits.seconds = job_time_left(task); /* which decides what tables it can afford */
    }
    outcome searched = jg_subsearch_step(&self->query, &jg_method_tiered_proof, task);
    task->stats.tables = query->stats.tables ? query->stats.tables : task->stats.tables;
    task->stats.is_proof_likely |= query->stats.is_proof_likely;
    job_note_stored(task, query->stats.peak_stored);
    *bound = (uint16_t)query->answer.lower_bound;
    if (is_alone)
        job_raise_bound(task, (int)fmin(*bound, job_length_to_beat(task)));
    TRY(searched);
    return query->answer.length == NO_SOLUTION ? DONE : offer_solution(self, task);
}

static outcome step(void *state, job *task) {
    every_completion *self = state;
    while (!job_is_settled(task)) {
        uint16_t *bound = (uint16_t *)self->bounds.data + self->next;
        if (*bound <= task->answer.lower_bound || subsearch_is_running(&self->query)) {
            if (job_must_pause(task))
                return MORE;
            write_completion(self, task->problem, self->next);
            if (self->has_bounds)
                TRY(search_completion(self, bound, task));
            else
                *bound = (uint16_t)first_bound(self, task);
        }
        self->least = *bound < self->least ? *bound : self->least;
        if (++self->next == self->count) {
            job_raise_bound(task, (int)fmin(self->least, job_length_to_beat(task)));
            self->next = 0;
            self->least = RULED_OUT;
            self->has_bounds = true;
        }
    }
    return DONE;
}

static void release(void *state, job *task) {
    every_completion *self = state;
    jg_subsearch_free(&self->query);
    FREE_BUFFERS(task->memory, &self->start, &self->goal, &self->bounds, &self->from_start.storage);
}

const method jg_method_every_completion = {sizeof(every_completion), begin, step, release};
