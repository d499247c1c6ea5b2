/* Whichever side is being closed, it is seen as the top row of an area at least three deep. Its
 * tiles come home one at a time from the left; the blank walks each one there by circling it. The
 * last two go in together, by a tiny search in the 3x2 corner. */
#include "engines/suboptimal/line_by_line.h"

#include <string.h>

typedef struct {
    int x, y;
} point;

typedef struct {
    partial_solution *board;
    int width, depth;
    int corner, along, inward; /* the cell of (0, 0), and the steps for x and y */
    int real_moves[DIRECTIONS];
    int fixed;  /* cells of the top row, from the left, that must not move */
    int pinned; /* one more such cell, or -1 */
    point blank;
} area;

static const point STEPS[DIRECTIONS] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

/* The eight cells around a tile, clockwise from above it, and the move from each to the next. */
static const point RING[8] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
static const int CLOCKWISE[8] = {RIGHT, DOWN, DOWN, LEFT, LEFT, UP, UP, RIGHT};
static const int RING_AT[3][3] = {{7, 0, 1}, {6, -1, 2}, {5, 4, 3}};
static const int RING_TOWARD[DIRECTIONS] = {0, 4, 6, 2};

static int cell_at(const area *self, int x, int y) {
    return self->corner + x * self->along + y * self->inward;
}

static point point_of(const area *self, int cell) {
    int cols = self->board->cols;
    int down = abs(cell / cols - self->corner / cols),
        across = abs(cell % cols - self->corner % cols);
    return abs(self->along) == 1 ? (point){across, down} : (point){down, across};
}

static point place_of(const area *self, int tile) {
    return point_of(self, self->board->cells[tile]);
}

static void step(area *self, int move) {
    self->blank.x += STEPS[move].x;
    self->blank.y += STEPS[move].y;
    partial_move(self->board, self->real_moves[move]);
}

static bool is_free(const area *self, int x, int y) {
    return x >= 0 && x < self->width && y >= 0 && y < self->depth &&
           (y > 0 || (x >= self->fixed && x != self->pinned));
}

/* How much the tile that `move` would shift wants to go that way. */
static int benefit(const area *self, int move) {
    const partial_solution *board = self->board;
    int real = self->real_moves[move], cell = board->blank + move_offset(board->cols, real);
    int tile = board->tiles[cell], rows_off = tile / board->cols - cell / board->cols;
    int off = real < LEFT ? rows_off : tile - cell - rows_off * board->cols;
    return real & 1 ? -off : off;
}

/* Brings the blank into the ring around `tile`, by the staircase that most helps the tiles on the
 * way, and not along the top row. */
static void approach(area *self, point tile) {
    for (;;) {
        int dx = tile.x - self->blank.x, dy = tile.y - self->blank.y;
        int across = dx < 0 ? LEFT : RIGHT, upright = dy < 0 ? UP : DOWN;
        if (abs(dx) <= 1 && abs(dy) <= 1)
            return;
        if (!self->blank.y)
            step(self, DOWN);
        else if (abs(dx) <= 1 || abs(dy) <= 1)
            step(self, abs(dx) <= 1 ? upright : across);
        else
            step(self, benefit(self, across) > benefit(self, upright) ? across : upright);
    }
}

/* The steps round the ring from one place to another: positive is clockwise, and 8 is no way. */
static int way_round(const area *self, point tile, int from, int to) {
    int clockwise = (to - from) & 7;
    bool in_the_open =
        tile.x > 0 && tile.x < self->width - 1 && tile.y > 1 && tile.y < self->depth - 1;
    int ways[2] = {clockwise <= 4 ? clockwise : clockwise - 8,
                   clockwise <= 4 ? clockwise - 8 : clockwise};
    if (in_the_open)
        return ways[0];
    for (int i = 0; i < 2; i++) {
        int at = from;
        do
            at = at == to ? at : (at + (ways[i] > 0 ? 1 : -1)) & 7;
        while (at != to && is_free(self, tile.x + RING[at].x, tile.y + RING[at].y));
        if (at == to && is_free(self, tile.x + RING[at].x, tile.y + RING[at].y))
            return ways[i];
    }
    return 8;
}

static int ring_place(const area *self, point tile) {
    return RING_AT[self->blank.y - tile.y + 1][self->blank.x - tile.x + 1];
}

static void circle(area *self, int from, int steps) {
    for (; steps > 0; steps--)
        step(self, CLOCKWISE[from++ & 7]);
    for (; steps < 0; steps++)
        step(self, opposite(CLOCKWISE[--from & 7]));
}

/* Moves the tile one cell toward `target`, whichever way is cheaper. That makes it zigzag, at three
 * moves a cell rather than five. */
static point push(area *self, point tile, point target) {
    approach(self, tile);
    int from = ring_place(self, tile), dx = target.x - tile.x, dy = target.y - tile.y;
    int across = dx < 0 ? LEFT : RIGHT, upright = dy < 0 ? UP : DOWN;
    int across_way = dx ? way_round(self, tile, from, RING_TOWARD[across]) : 8;
    int upright_way = dy ? way_round(self, tile, from, RING_TOWARD[upright]) : 8;
    bool go_across = abs(across_way) == abs(upright_way) ? abs(dx) > abs(dy)
                                                         : abs(across_way) < abs(upright_way);
    int direction = go_across ? across : upright;
    circle(self, from, go_across ? across_way : upright_way);
    step(self, opposite(direction));
    return (point){tile.x + STEPS[direction].x, tile.y + STEPS[direction].y};
}

static void bring(area *self, int tile, point target) {
    for (point at = place_of(self, tile); at.x != target.x || at.y != target.y;)
        at = push(self, at, target);
}

/* 0 to 5 within the 3x2 corner, in reading order; else -1. */
static int corner_place(const area *self, point at) {
    return at.x >= self->width - 2 && at.y < 3 ? 2 * at.y + at.x - (self->width - 2) : -1;
}

/* Breadth-first over the places of two tiles and the blank, backward from the tiles being home. */
static void finish_in_corner(area *self, int first, int second) {
    int8_t next_move[6][6][6];
    struct placing {
        int first, second, blank;
    } queue[6 * 6 * 6];
    int count = 0;
    memset(next_move, -1, sizeof next_move);
    for (int blank = 2; blank < 6; blank++) {
        next_move[0][1][blank] = DIRECTIONS;
        queue[count++] = (struct placing){0, 1, blank};
    }
    for (int i = 0; i < count; i++) {
        for (int move = 0; move < DIRECTIONS; move++) {
            struct placing now = queue[i];
            int cell = neighbour(3, 2, now.blank, move);
            struct placing before = {now.first == cell ? now.blank : now.first,
                                     now.second == cell ? now.blank : now.second, cell};
            if (cell >= 0 && next_move[before.first][before.second][cell] < 0) {
                next_move[before.first][before.second][cell] = (int8_t)opposite(move);
                queue[count++] = before;
            }
        }
    }
    for (int move;
         (move = (uint8_t)next_move[corner_place(self, place_of(self, first))][corner_place(
              self, place_of(self, second))][corner_place(self, self->blank)]) != DIRECTIONS;)
        step(self, move);
}

static void place_last_two(area *self) {
    int last = self->width - 1, first = cell_at(self, last - 1, 0), second = cell_at(self, last, 0);
    if (self->board->tiles[first] == first && self->board->tiles[second] == second)
        return;
    bring(self, first, (point){last, 0});
    self->pinned = last;
    point at = place_of(self, second);
    while (corner_place(self, at) < 0)
        at = push(self, at, (point){last, 1});
    if (corner_place(self, self->blank) < 0) {
        approach(self, at);
        /* Some way round the second tile leads into the corner. */
        int from = ring_place(self, at), best = 8;
        for (int to = 0; to < 8; to++) {
            point place = {at.x + RING[to].x, at.y + RING[to].y};
            int way = corner_place(self, place) < 0 ? 8 : way_round(self, at, from, to);
            best = abs(way) < abs(best) ? way : best;
        }
        circle(self, from, best);
    }
    finish_in_corner(self, first, second);
}

/* Closes a short side, the one farther from the blank's home. */
static area choose_side(partial_solution *board) {
    rectangle *open = &board->open;
    int cols = board->cols, row = board->home / cols - open->top,
        col = board->home % cols - open->left;
    bool from_top = 2 * row >= open->rows, from_left = 2 * col >= open->cols;
    bool is_row = open->rows >= open->cols;
    int downward = from_top ? DOWN : UP, across = from_left ? RIGHT : LEFT;
    int along = is_row ? across : downward, inward = is_row ? downward : across;
    area side = {
        .board = board,
        .width = is_row ? open->cols : open->rows,
        .depth = is_row ? open->rows : open->cols,
        .corner = (open->top + (from_top ? 0 : open->rows - 1)) * cols + open->left +
                  (from_left ? 0 : open->cols - 1),
        .along = move_offset(cols, along),
        .inward = move_offset(cols, inward),
        .real_moves = {opposite(inward), inward, opposite(along), along},
        .pinned = -1,
    };
    side.blank = point_of(&side, board->blank);
    open->top += is_row && from_top;
    open->left += !is_row && from_left;
    *(is_row ? &open->rows : &open->cols) -= 1;
    return side;
}

/* The 12 positions of a 2x2 board form one cycle. */
static outcome turn_last_square(partial_solution *board) {
    static const int clockwise[2][2] = {{RIGHT, DOWN}, {UP, LEFT}};
    static const int anticlockwise[2][2] = {{DOWN, LEFT}, {RIGHT, UP}};
    for (int turns = 0; turns <= 6 + 12; turns++) {
        if (board->blank == board->home && !jg_partial_distance(board))
            return DONE;
        int row = board->blank / board->cols - board->open.top;
        int col = board->blank % board->cols - board->open.left;
        /* Going back cancels the moves, so the shorter way is what remains. */
        partial_move(board, (turns < 6 ? clockwise : anticlockwise)[row][col]);
    }
    return BROKEN;
}

outcome jg_close_line(partial_solution *self, budget *memory) {
    size_t span = (size_t)self->open.rows + (size_t)self->open.cols;
    size_t moves_a_tile = 8 * span + 32;
    TRY(partial_reserve(self, moves_a_tile, memory));
    if (span == 4)
        return turn_last_square(self);
    area side = choose_side(self);
    TRY(partial_reserve(self, moves_a_tile * (size_t)side.width, memory));
    for (; side.fixed < side.width - 2; side.fixed++)
        bring(&side, cell_at(&side, side.fixed, 0), (point){side.fixed, 0});
    place_last_two(&side);
    return MORE;
}
