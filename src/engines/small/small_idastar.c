/* IDA* with linear conflicts, for boards of up to 10 cells. One search is over before the branch
 * predictor has learnt anything, so the heuristic is all table look-ups and the loop barely
 * branches.
 *
 * Each row and column has a code, which indexes a table of its conflicts. The code has one digit
 * per cell: 0 if the tile there does not belong in that line, and else 1 plus its home's place in
 * the line. All the codes share one word, so a move updates them with one addition. */
#include "engines/small/small_idastar.h"
#include "board/heuristics.h"
#include "board/packed.h"
#include "board/symmetry.h"

enum {
    LONGEST = 64, /* more moves than any of these boards needs */
    LONGEST_LINE = SMALL_CELLS / 2,
    STRIDE = 4096 /* expansions between chances to pause */
};

typedef struct {
    packed board;
    uint64_t codes;
    int depth, estimate;
} node;

typedef struct {
    frame view;
    node root;
    int bound, height;
    int8_t neighbours[SMALL_CELLS][DIRECTIONS];
    uint8_t exits[SMALL_CELLS];
    uint8_t distance[SMALL_CELLS][SMALL_CELLS]; /* by tile, then cell */
    uint64_t digits[SMALL_CELLS][SMALL_CELLS];  /* likewise */
    uint8_t shift[2][SMALL_CELLS];              /* by axis: where a tile's home line has its code */
    uint64_t mask[2];
    buffer conflicts[2]; /* by axis, then code */
    uint8_t path[LONGEST];
    node stack[3 * LONGEST];
} small_idastar;

static int power(int base, int exponent) {
    return exponent ? base * power(base, exponent - 1) : 1;
}

static outcome tabulate_conflicts(buffer *table, int length, budget *memory) {
    TRY(jg_budget_allocate(table, memory, (size_t)power(length + 1, length), 1));
    uint8_t *conflicts = table->data;
    for (int code = 0; code < (int)table->capacity; code++) {
        uint8_t places[LONGEST_LINE];
        int count = 0;
        for (int rest = code; rest; rest /= length + 1)
            if (rest % (length + 1))
                places[count++] = (uint8_t)(rest % (length + 1));
        conflicts[code] = (uint8_t)jg_line_conflicts(places, count);
    }
    return DONE;
}

/* Lays out the codes of the rows (axis 0) or columns from bit `*used` on. */
static outcome prepare_axis(small_idastar *self, int axis, int *used, budget *memory) {
    puzzle shape = self->view.puzzle;
    int length = axis ? shape.rows : shape.cols, cells = puzzle_cells(shape);
    int bits = 1 + highest_bit((unsigned)power(length + 1, length) - 1);
    self->mask[axis] = (UINT64_C(1) << bits) - 1;
    for (int tile = 0; tile < cells; tile++) {
        int home[2] = {tile / shape.cols, tile % shape.cols};
        self->shift[axis][tile] = (uint8_t)(*used + home[axis] * bits);
        for (int cell = 0; cell < cells && tile != shape.home; cell++) {
            int at[2] = {cell / shape.cols, cell % shape.cols};
            self->distance[tile][cell] += (uint8_t)abs(at[axis] - home[axis]);
            if (at[axis] == home[axis])
                self->digits[tile][cell] +=
                    (uint64_t)((home[!axis] + 1) * power(length + 1, at[!axis]))
                    << self->shift[axis][tile];
        }
    }
    *used += cells / length * bits;
    return tabulate_conflicts(&self->conflicts[axis], length, memory);
}

static int line_conflicts(const small_idastar *self, uint64_t codes, int axis, int tile) {
    const uint8_t *conflicts = self->conflicts[axis].data;
    return conflicts[codes >> self->shift[axis][tile] & self->mask[axis]];
}

static outcome begin(void *state, job *task) {
    small_idastar *self = state;
    self->view = jg_frame_of(task->problem.goal);
    puzzle shape = self->view.puzzle;
    int used = 0;
    TRY(prepare_axis(self, 0, &used, task->memory));
    TRY(prepare_axis(self, 1, &used, task->memory));

    uint16_t homes[SMALL_CELLS], scratch[SMALL_CELLS];
    int blank =
        jg_frame_tiles(&self->view, task->problem.start, task->problem.goal, homes, scratch);
    node *root = &self->root;
    root->board = pack(homes, puzzle_cells(shape), blank);
    for (int cell = 0; cell < puzzle_cells(shape); cell++) {
        root->codes += self->digits[homes[cell]][cell];
        root->estimate += self->distance[homes[cell]][cell];
        self->exits[cell] = legal_moves(shape.rows, shape.cols, cell);
        for (int move = 0; move < DIRECTIONS; move++)
            self->neighbours[cell][move] = (int8_t)neighbour(shape.rows, shape.cols, cell, move);
    }
    for (int row = 0; row < shape.rows; row++)
        root->estimate += line_conflicts(self, root->codes, 0, row * shape.cols);
    for (int col = 0; col < shape.cols; col++)
        root->estimate += line_conflicts(self, root->codes, 1, col);
    self->bound = root->estimate - 2;
    return DONE;
}

/* Expands up to STRIDE nodes. True at the goal. */
static bool descend(small_idastar *self, job *task) {
    static const unsigned allowed_after[] = {15, ~2U, ~1U, ~8U, ~4U}; /* no step back */
    node *top = self->stack + self->height;
    int nodes = 0;
    for (int left = job_stride(task, STRIDE); left && top > self->stack; left--) {
        node parent = *--top;
        int blank = packed_blank(parent.board), last = packed_last_move(parent.board);
        self->path[parent.depth] = (uint8_t)last;
        if (!parent.estimate) {
            task->stats.nodes += (uint64_t)nodes;
            return true;
        }
        for (unsigned moves = self->exits[blank] & allowed_after[last + 1]; moves;
             moves &= moves - 1) {
            int move = lowest_bit(moves), cell = (uint8_t)self->neighbours[blank][move];
            int tile = parent.board >> 4 * cell & 15;
            uint64_t codes = parent.codes + self->digits[tile][blank] - self->digits[tile][cell];
            int estimate = parent.estimate + self->distance[tile][blank] -
                           self->distance[tile][cell] +
                           line_conflicts(self, codes, move >> 1, tile) -
                           line_conflicts(self, parent.codes, move >> 1, tile);
            *top = (node){packed_move(parent.board, move, cell), codes, parent.depth + 1, estimate};
            top += parent.depth + estimate < self->bound;
            nodes++;
        }
    }
    self->height = (int)(top - self->stack);
    task->stats.nodes += (uint64_t)nodes;
    return false;
}

static outcome step(void *state, job *task) {
    small_idastar *self = state;
    job_set_node_cost(task, SMALL_IDASTAR_NODE);
    for (;;) {
        if (!self->height) {
            self->bound += 2;
            self->stack[self->height++] = self->root;
            job_raise_bound(task, self->bound);
            job_note_stored(task, (uint64_t)self->bound + 1);
            if (job_is_settled(task))
                return DONE;
        }
        if (descend(self, task))
            break;
        if (job_must_pause(task))
            return MORE;
    }
    char *moves = jg_job_scratch(task, (size_t)self->bound);
    if (!moves)
        return NO_MEMORY;
    for (int depth = 0; depth < self->bound; depth++)
        moves[depth] = self->view.letters[self->path[depth + 1]];
    return jg_job_offer(task, moves, (size_t)self->bound);
}

static void release(void *state, job *task) {
    small_idastar *self = state;
    jg_budget_free(&self->conflicts[0], task->memory);
    jg_budget_free(&self->conflicts[1], task->memory);
}

const method jg_method_small_idastar = {sizeof(small_idastar), begin, step, release};
