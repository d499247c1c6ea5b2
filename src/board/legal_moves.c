#include "board/legal_moves.h"

#include "base/error.h"
#include "base/random.h"
#include "board/custom/classes.h"

enum {
    DRAWS_PER_BLANK = 128, /* if none of them is a move, this is surely a dead end */
    LONGEST_WALK = 10000000,
    LONGEST_RETREAT = JG_MAX_CUSTOM_CELLS, /* no dead end is deeper; a power of two */
    SPARE_RETREATS = 100000
};

/* How many tiles a blank can pass in one move. */
static int reach_of(const jg_board *board, jg_metric metric, int cell, int direction) {
    int steps = 0;
    while ((metric == JG_METRIC_MULTI || !steps) &&
           holds_tile(board, cell = neighbour(board->rows, board->cols, cell, direction)))
        steps++;
    return steps;
}

bool jg_next_move(const jg_board *board, jg_metric metric, board_move *move) {
    for (; move->blank < board_cells(board); move->blank++, move->direction = 0)
        for (; !board->tiles[move->blank] && move->direction < DIRECTIONS;
             move->direction++, move->steps = 0)
            if (++move->steps <= reach_of(board, metric, move->blank, move->direction))
                return true;
    return false;
}

board_move jg_make_move(jg_board *board, board_move move) {
    int offset = move_offset(board->cols, move.direction);
    for (int i = 0; i < move.steps; i++, move.blank += offset)
        move_blank(board, move.blank, move.blank + offset);
    move.direction = opposite(move.direction);
    return move;
}

jg_code jg_check_playable(const jg_board *board, jg_metric metric, jg_error *error) {
    const char *fault = has_free_cells(board)
                            ? _("moves need a board with no ?: fill in every cell")
                        : board->is_custom && !count_cells_with(board, 0)
                            ? _("the board has no blank: write one as 0, . or _")
                        : metric == JG_METRIC_MULTI && has_several_blanks(board)
                            ? _("the multi-tile metric needs a board with one blank")
                            : NULL;
    return fault ? jg_fail(error, JG_ERROR_INPUT, "%s", fault) : JG_OK;
}

/* ---- Random walks ---- */

typedef struct {
    jg_board *board;
    jg_metric metric;
    uint64_t *seed;
    uint32_t blank_count;
    uint16_t blanks[JG_MAX_CUSTOM_CELLS];
} random_walk;

/* NULL if there is no memory. */
static random_walk *new_walk(jg_board *board, jg_metric metric, uint64_t *seed) {
    random_walk *self = board ? malloc(sizeof *self) : NULL;
    if (!self)
        return NULL;
    self->board = board;
    self->metric = metric;
    self->seed = seed;
    self->blank_count = 0;
    for (int cell = 0; cell < board_cells(board); cell++)
        if (!board->tiles[cell])
            self->blanks[self->blank_count++] = (uint16_t)cell;
    return self;
}

/* A move, and which of the walk's blanks makes it. */
typedef struct {
    uint16_t number;
    uint8_t direction, steps;
} walk_move;

static walk_move make_walk_move(random_walk *self, walk_move move) {
    board_move back = jg_make_move(
        self->board, (board_move){self->blanks[move.number], move.direction, move.steps});
    self->blanks[move.number] = (uint16_t)back.blank;
    return (walk_move){move.number, (uint8_t)back.direction, move.steps};
}

/* In the multi-tile metric, any move along the same line would only change the last one. A move of
 * no steps stands for none, here and in the result. */
static walk_move draw_move(random_walk *self, walk_move undoing) {
    int ignored_bit = self->metric == JG_METRIC_MULTI; /* the one that reverses a direction */
    for (uint32_t left = DRAWS_PER_BLANK * self->blank_count; left; left--) {
        uint32_t drawn = random_under(self->seed, self->blank_count * DIRECTIONS);
        int number = (int)(drawn / DIRECTIONS), direction = (int)(drawn % DIRECTIONS);
        int reach = reach_of(self->board, self->metric, self->blanks[number], direction);
        if (reach && (!undoing.steps || number != undoing.number ||
                      (direction | ignored_bit) != (undoing.direction | ignored_bit)))
            return (walk_move){
                (uint16_t)number, (uint8_t)direction,
                (uint8_t)(reach > 1 ? 1 + random_under(self->seed, (uint32_t)reach) : 1)};
    }
    return (walk_move){0};
}

bool jg_wander(jg_board *board, uint64_t count, jg_metric metric, uint64_t *seed) {
    random_walk *walk = new_walk(board, metric, seed);
    for (walk_move undoing = {0}; walk && count; count--) {
        walk_move next = draw_move(walk, undoing);
        if (!next.steps && !undoing.steps)
            break;
        undoing = make_walk_move(walk, next.steps ? next : undoing);
    }
    free(walk);
    return walk != NULL;
}

/* From a dead end it takes back 1, 2, 4 or more moves, at random, and tries again.
 * `undoing` has room for a move more than it makes. */
static bool walk_without_undoing(random_walk *self, walk_move *undoing, int count) {
    undoing[0] = (walk_move){0};
    for (int made = 0, retreats = 0; made < count;) {
        walk_move next = draw_move(self, undoing[made]);
        if (next.steps) {
            undoing[made + 1] = make_walk_move(self, next);
            made++;
            continue;
        }
        if (!made || ++retreats > 4 * count + SPARE_RETREATS)
            return false;
        uint32_t coins = (uint32_t)random_word(self->seed) | LONGEST_RETREAT;
        for (int back = 1 << lowest_bit(coins); back && made; back--)
            make_walk_move(self, undoing[made--]);
    }
    return true;
}

jg_board *jg_scramble_walk(const jg_board *goal, int moves, jg_metric metric, uint64_t *seed,
                           jg_error *error) {
    if (!goal || !seed || moves < 0 || moves > LONGEST_WALK || (unsigned)metric > JG_METRIC_MULTI) {
        jg_fail(error, JG_ERROR_INPUT, "a walk needs a goal, a metric, a seed, and 0 to %d moves",
                LONGEST_WALK);
        return NULL;
    }
    if (jg_check_playable(goal, metric, error))
        return NULL;
    jg_board *board = jg_board_copy(goal, NULL);
    random_walk *walk = new_walk(board, metric, seed);
    walk_move *undoing = malloc(((size_t)moves + 1) * sizeof *undoing);
    jg_code code =
        !walk || !undoing ? jg_fail_memory(error)
        : walk_without_undoing(walk, undoing, moves)
            ? JG_OK
            : jg_fail(error, JG_ERROR_INPUT,
                      "found no walk of %d moves from this goal: it ends in dead ends", moves);
    free(walk);
    free(undoing);
    if (!code)
        return board;
    jg_board_free(board);
    return NULL;
}
