/* The peers' method on 4x4: plain recursive IDA* over byte-per-entry 7-8 tables, with the mirror
 * look-up. It is given every advantage that stays within that method: incremental indices, the
 * mirror only when the first look-up does not cut, and huge pages. The library's builder supplies
 * the distances. */
#include "bench.h"

#include "pdb/builder.h"

#include <stdlib.h>

enum {
    SIDE = 4,
    CELLS = 16
};

/* One way of looking at the board. Tiles 1 to 7 are pattern 0, and 8 to 15 pattern 1. */
typedef struct {
    uint64_t tiles;
    uint16_t taken[2], order[2];
    uint8_t distance[2];
} view;

static const cell_set HOMES[2] = {0x00FE, 0xFF00};
static const uint8_t MIRROR[CELLS] = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};

static const uint8_t *distances[2];
static uint32_t set_start[1 << CELLS]; /* sets of 7 and of 8 cells never clash */
static int passing[CELLS][CELLS]; /* the change in rank when a tile goes forward past another */
static uint64_t generated;
static char path[128];

static void note_new_entries(const depth_sweep *builder, const class_index *index, int tiles,
                             uint32_t *noted, uint8_t *table) {
    size_t blocks = jg_class_bits(tiles) / BLOCK_ORDERS;
    uint8_t depth = (uint8_t)jg_pattern_depth(builder);
    for (uint32_t set = 0; set < index->sets; set++) {
        uint32_t first = index->lookup.entries[set].words[3] >> 4;
        uint32_t end =
            set + 1 < index->sets ? index->lookup.entries[set + 1].words[3] >> 4 : index->classes;
        for (uint32_t number = first; number < end; number++) {
            const uint32_t *reached = jg_pattern_reached(builder, number);
            for (size_t at = set * blocks; at < (set + 1) * blocks; noted[at++] |= *reached++)
                for (uint32_t new = *reached & ~noted[at]; new; new &= new - 1)
                    table[at * BLOCK_ORDERS + (size_t)first_cell(new)] = depth;
        }
    }
}

static void prepare_pattern(int pattern) {
    puzzle shape = {SIDE, SIDE, 0};
    int tiles = count_cells(HOMES[pattern]);
    budget memory = {.limit = SIZE_MAX};
    thread_pool *pool = NULL;
    time_slice little = {.memory = &memory, .pool = &pool, .threads = 1};
    class_index index = {0};
    while (jg_index_classes(&index, shape, tiles, &little) == MORE) {
    }
    pages table = {0}, noted = {0}, bits = {0};
    size_t entries = (size_t)index.sets * jg_class_bits(tiles);
    require(!jg_pages_new(&table, &memory, entries) &&
                !jg_pages_new(&noted, &memory, entries / BLOCK_ORDERS * sizeof(uint32_t)),
            "allocating the baseline's tables");
    uint32_t goal_set = 0;
    cell_set set = cell_bit(tiles) - 1;
    for (uint32_t rank = 0; rank < index.sets; rank++, set = next_set(set)) {
        set_start[set] = rank * jg_class_bits(tiles);
        goal_set = set == HOMES[pattern] ? set_start[set] : goal_set;
    }
    depth_sweep *builder = NULL;
    outcome built = MORE;
    for (int depth = 0; built == MORE; depth = jg_pattern_depth(builder)) {
        built = jg_build_pattern(&builder, shape, HOMES[pattern], &index, &bits, &little);
        require(built <= MORE, "building the baseline's tables");
        if (jg_pattern_depth(builder) > depth)
            note_new_entries(builder, &index, tiles, noted.data, table.data);
    }
    ((uint8_t *)table.data)[goal_set] = 0;
    distances[pattern] = table.data;
    jg_depth_sweep_free(builder, &memory);
    jg_pages_free(&bits, &memory);
    jg_pages_free(&noted, &memory);
}

static int number_in_pattern(int tile) {
    return tile < 8 ? tile - 1 : tile - 8;
}

void baseline_prepare(void) {
    prepare_pattern(0);
    prepare_pattern(1);
    for (int tile = 1; tile < CELLS; tile++)
        for (int other = 1; other < CELLS; other++)
            if (tile / 8 == other / 8 && tile != other)
                passing[tile][other] =
                    (int)rank_change_on_passing(number_in_pattern(tile), number_in_pattern(other));
}

/* Slides the tile at `from` by `offset` cells, and returns the new estimate. */
static inline int slide(view *board, int from, int offset) {
    uint64_t tile = board->tiles >> 4 * from & 15, pattern = tile / 8;
    int to = from + offset, change = 0;
    for (int i = 1; i < SIDE && abs(offset) == SIDE; i++)
        change += passing[tile][board->tiles >> 4 * ((offset > 0 ? from : to) + i) & 15];
    board->tiles ^= tile << 4 * from | tile << 4 * to;
    board->taken[pattern] ^= (uint16_t)(1 << from | 1 << to);
    board->order[pattern] = (uint16_t)(board->order[pattern] + (offset > 0 ? change : -change));
    int distance = distances[pattern][set_start[board->taken[pattern]] + board->order[pattern]];
    board->distance[pattern] = (uint8_t)distance;
    return distance + board->distance[!pattern];
}

static bool search(const view *board, const view *mirror, int blank, int last, int left);

static inline __attribute__((always_inline)) bool
try_move(const view *board, const view *mirror, int blank, int last, int left, int move) {
    int from = neighbour(SIDE, SIDE, blank, move);
    if (from < 0 || move == opposite(last))
        return false;
    generated++;
    view next = *board;
    if (slide(&next, from, -move_offset(SIDE, move)) >= left)
        return false;
    view next_mirror = *mirror;
    if (slide(&next_mirror, MIRROR[from], -move_offset(SIDE, move ^ 2)) >= left)
        return false;
    path[left] = move_letter(move);
    return left == 1 || search(&next, &next_mirror, from, move, left - 1);
}

static bool search(const view *board, const view *mirror, int blank, int last, int left) {
    return try_move(board, mirror, blank, last, left, LEFT) ||
           try_move(board, mirror, blank, last, left, RIGHT) ||
           try_move(board, mirror, blank, last, left, UP) ||
           try_move(board, mirror, blank, last, left, DOWN);
}

static view view_of(const uint16_t *tiles, bool mirrored) {
    view board = {0};
    uint8_t orders[2][PATTERN_TILES], counts[2] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        int tile = mirrored ? MIRROR[tiles[MIRROR[cell]]] : tiles[cell];
        board.tiles |= (uint64_t)tile << 4 * cell;
        if (tile) {
            board.taken[tile / 8] |= (uint16_t)(1 << cell);
            orders[tile / 8][counts[tile / 8]++] = (uint8_t)number_in_pattern(tile);
        }
    }
    for (int pattern = 0; pattern < 2; pattern++) {
        board.order[pattern] = (uint16_t)order_rank(orders[pattern], counts[pattern]);
        board.distance[pattern] =
            distances[pattern][set_start[board.taken[pattern]] + board.order[pattern]];
    }
    return board;
}

int baseline_solve(const uint16_t *tiles, uint64_t *nodes) {
    view board = view_of(tiles, false), mirror = view_of(tiles, true);
    int blank = 0, bound = board.distance[0] + board.distance[1];
    while (tiles[blank])
        blank++;
    if (bound < mirror.distance[0] + mirror.distance[1])
        bound = mirror.distance[0] + mirror.distance[1];
    generated = 0;
    while (bound && !search(&board, &mirror, blank, DIRECTIONS, bound))
        bound += 2;
    *nodes += generated;
    return bound;
}
