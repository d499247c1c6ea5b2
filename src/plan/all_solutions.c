/* Answers questions about all the shortest solutions: the first in an order, each in turn, their
 * number, and their first moves.
 *
 * The exact search prunes all but one of them, so it is asked only for distances. Once the length
 * is proven, a depth-first walk takes just those moves that lead one nearer to the goal. A custom
 * puzzle's A* would repeat itself from one such query to the next, so it answers them all at once.
 *
 * The walk goes a step of the blank at a time. In the multi-tile metric, going straight on is free
 * and needs no check; only a board where the blank turns has to be at the right distance. */
#include "base/decimal.h"
#include "engines/custom/astar.h"
#include "plan/algorithms.h"
#include "plan/proof_method.h"
#include "search/board_set.h"

#include <string.h>

/* What is known of one board. It has the same number as the board has in the set. */
typedef struct {
    int at_least; /* moves from the goal */
    bool exact;   /* it is exactly that far */
    bool counted; /* `solutions` is final */
    uint32_t
        solutions[]; /* how many shortest ones begin here with a new move; see base/decimal.h */
} board_facts;

/* One level of the walk's stack. */
typedef struct {
    uint32_t known;         /* the board's number, once it has been looked up */
    int left;               /* moves to the goal, not counting one that is under way */
    int tried;              /* how many letters of the order */
    int last;               /* the step that led here, or no step at the root */
    uint32_t straight_on[]; /* how many solutions continue that step as the same move */
} walk_level;

typedef struct {
    search proof, paths;
    bool walking, found_one;
    subsearch query;
    board_set set;
    buffer board, replay; /* the board in hand, and a scratch copy */
    buffer facts, stack, path;
    buffer next;  /* the best first moves so far */
    size_t limbs; /* in a count of solutions */
    size_t depth;
} walk;

static board_facts *facts_at(const walk *self, uint32_t number) {
    return (board_facts *)((char *)self->facts.data +
                           number * (sizeof(board_facts) + self->limbs * sizeof(uint32_t)));
}

static size_t level_bytes(const walk *self) {
    return sizeof(walk_level) + self->limbs * sizeof(uint32_t);
}

static walk_level *level_at(const walk *self, size_t depth) {
    return (walk_level *)((char *)self->stack.data + depth * level_bytes(self));
}

static outcome look_up(walk *self, const jg_board *board, uint32_t *number, job *task) {
    board_set *set = &self->set;
    TRY(jg_board_set_reserve(set, 1, task));
    jg_board_set_store(set, board_set_candidate(set), board);
    *number = jg_board_set_find(set, board_set_candidate(set));
    if (*number)
        return DONE;
    size_t size = sizeof(board_facts) + self->limbs * sizeof(uint32_t);
    TRY(budget_reserve(&self->facts, task->memory, (set->count + 2) * size));
    TRY(jg_board_set_keep(set, task));
    memset(facts_at(self, *number = set->count), 0, size);
    return DONE;
}

/* Records the distance of every board along a shortest path from the one in hand. */
static outcome learn_path(walk *self, const char *moves, int distance, job *task) {
    jg_board *board = memcpy(self->replay.data, self->board.data, self->board.capacity);
    for (;; distance--) {
        uint32_t number;
        TRY(look_up(self, board, &number, task));
        board_facts *known = facts_at(self, number);
        known->at_least = distance;
        known->exact = true;
        if (!distance)
            return DONE;
        moves += jg_board_apply(board, moves, move_steps(moves, task->options.metric));
    }
}

/* Finds out whether the board in hand is `here->left` moves from the goal, or farther. */
static outcome measure(walk *self, const walk_level *here, job *task) {
    bool is_on_path;
    if (self->paths.state) {
        TRY(jg_is_on_custom_path(&self->paths, self->board.data, task->answer.length - here->left,
                                 &is_on_path, task));
    } else {
        int distance;
        char back = (char)(job_is_multi(task) ? 0 : move_letter(opposite(here->last)));
        TRY(jg_query_distance(&self->query, task, self->board.data, here->left, back, &distance));
        if ((is_on_path = distance <= here->left))
            TRY(learn_path(self, self->query.task.answer.moves.data, distance, task));
    }
    facts_at(self, here->known)->exact = is_on_path;
    facts_at(self, here->known)->at_least = here->left + !is_on_path;
    return DONE;
}

/* Whether the board in hand lies on a shortest solution, given the moves made to reach it. */
static outcome is_on_shortest_path(walk *self, walk_level *here, bool *on_path, job *task) {
    if (!here->known)
        TRY(look_up(self, self->board.data, &here->known, task));
    const board_facts *known = facts_at(self, here->known);
    if (!known->exact && known->at_least <= here->left)
        TRY(measure(self, here, task));
    *on_path = facts_at(self, here->known)->at_least == here->left;
    return DONE;
}

/* Adds a move to the list of best first moves. */
static outcome add_next(walk *self, const char *steps, size_t count) {
    if (self->next.size)
        TRY(jg_buffer_append(&self->next, " ", 1));
    return jg_buffer_append(&self->next, steps, count);
}

/* Sets `*enough` if no more solutions are wanted. */
static outcome reach_goal(walk *self, bool *enough, job *task) {
    const settings *options = &task->options;
    char *path = self->path.data;
    path[self->depth] = '\0';
    if (!self->found_one)
        TRY(jg_job_replace_moves(task, path, self->depth));
    self->found_one = true;
    bool wants_more = options->count_solutions || options->next_moves;
    if (options->on_solution)
        TRY(jg_job_report_solution(task, path, &wants_more));
    *enough = !wants_more;
    return DONE;
}

static outcome push(walk *self, int move, int left, job *task) {
    TRY(budget_reserve(&self->stack, task->memory, (self->depth + 2) * level_bytes(self)));
    TRY(budget_reserve(&self->path, task->memory, self->depth + 2));
    char *letter = (char *)self->path.data + self->depth;
    *letter = move_letter(move);
    if (!jg_board_apply(self->board.data, letter, 1))
        return DONE;
    walk_level *next = memset(level_at(self, ++self->depth), 0, level_bytes(self));
    next->left = left;
    next->last = move;
    return DONE;
}

/* Goes back a step, adding the solutions that were found below it to its parent's. */
static void pop(walk *self, const job *task) {
    walk_level *here = level_at(self, self->depth), *parent = level_at(self, --self->depth);
    board_facts *known = facts_at(self, here->known);
    if (known->at_least == here->left) {
        known->counted = true;
        decimal_add(here->straight_on, known->solutions, self->limbs);
    }
    bool straight = job_is_multi(task) && here->last == parent->last;
    board_facts *before = facts_at(self, parent->known);
    if (straight || !before->counted)
        decimal_add(straight ? parent->straight_on : before->solutions, here->straight_on,
                    self->limbs);
    jg_board_apply(self->board.data, &"udlr"[opposite(here->last)], 1);
}

/* Tries the next letter of the order on the board in hand. */
static outcome try_letter(walk *self, bool *enough, job *task) {
    const settings *options = &task->options;
    walk_level *here = level_at(self, self->depth);
    bool on_path,
        only_first_moves = !options->order[0] && !options->count_solutions && !options->on_solution;
    TRY(is_on_shortest_path(self, here, &on_path, task));
    board_facts *known = facts_at(self, here->known);
    if (on_path && !here->tried) {
        if (options->next_moves && here->left == task->answer.length - 1)
            TRY(add_next(self, self->path.data, self->depth));
        if (!here->left) {
            known->solutions[0] = 1;
            TRY(reach_goal(self, enough, task));
        }
    }
    int move = letter_move((options->order[0] ? options->order : "udlr")[here->tried++]);
    if (options->metric == JG_METRIC_MULTI && move == here->last)
        return push(self, move, here->left, task);
    bool repeats = known->counted && !options->on_solution;
    if (!on_path || !here->left || move == opposite(here->last) || repeats ||
        (only_first_moves && self->depth))
        return DONE;
    return push(self, move, here->left - 1, task);
}

static outcome begin_walk(walk *self, job *task) {
    size_t size = board_bytes(board_cells(task->problem.start));
    double choices = job_is_multi(task) ? task->problem.start->rows + task->problem.start->cols : 4;
    self->limbs =
        2 + (size_t)(task->options.count_solutions * task->answer.length * log10(choices)) /
                LIMB_DIGITS;
    self->walking = true;
    TRY(jg_budget_allocate(&self->board, task->memory, 1, size));
    TRY(jg_budget_allocate(&self->replay, task->memory, 1, size));
    TRY(jg_budget_allocate(&self->stack, task->memory, 1, level_bytes(self)));
    TRY(jg_budget_allocate(&self->path, task->memory, 1, 1));
    TRY(jg_board_set_begin(&self->set, task));
    memcpy(self->board.data, task->problem.start, size);
    level_at(self, 0)->left = task->answer.length;
    level_at(self, 0)->last = DIRECTIONS + 2; /* whose opposite is no move either */
    return learn_path(self, task->answer.moves.data, task->answer.length, task);
}

static outcome finish(walk *self, job *task) {
    if (task->options.next_moves)
        TRY(jg_job_set_next(task, self->next.data, self->next.size));
    if (task->options.count_solutions) {
        buffer *count = &task->answer.solutions;
        char *digits = buffer_room(count, self->limbs * LIMB_DIGITS + 1);
        if (!digits)
            return NO_MEMORY;
        decimal_print(facts_at(self, level_at(self, 0)->known)->solutions, self->limbs, digits);
        count->size = strlen(digits) + 1;
    }
    return DONE;
}

static outcome step(void *state, job *task) {
    walk *self = state;
    if (!self->walking) {
        TRY(jg_prove_length(&self->proof, task));
        if (task->answer.unsolvable || !task->answer.moves.size) /* a table gave the next moves */
            return DONE;
        if (!job_is_settled(task))
            return BROKEN;
        if (task->answer.length && jg_proof_method(task) == &jg_method_custom_astar)
            TRY(jg_search_step(&self->paths, &jg_method_custom_paths, task));
        TRY(begin_walk(self, task));
    }
    for (bool enough = false; !enough;) {
        if (level_at(self, self->depth)->tried < DIRECTIONS)
            TRY(try_letter(self, &enough, task));
        else if (self->depth)
            pop(self, task);
        else
            return finish(self, task);
        job_spend(task, task->meter.node_seconds); /* a step of the walk looks up a stored board */
        if (!enough && job_must_pause(task))
            return MORE;
    }
    return DONE;
}

static void release(void *state, job *task) {
    walk *self = state;
    FREE_BUFFERS(task->memory, &self->board, &self->replay, &self->facts, &self->stack,
                 &self->path);
    buffer_free(&self->next);
    jg_search_end(&self->proof, task);
    jg_search_end(&self->paths, task);
    jg_subsearch_free(&self->query);
    jg_board_set_free(&self->set, task->memory);
}

const method jg_method_all_solutions = {sizeof(walk), NULL, step, release};
