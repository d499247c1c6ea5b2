#include "pdb/order_moves.h"

#include <stdlib.h>

uint32_t jg_class_bits(int tiles) {
    return tiles < BLOCK_TILES ? BLOCK_ORDERS : (uint32_t)factorial(tiles);
}

static void move_place(uint8_t *order, int from, int to) {
    uint8_t tile = order[from];
    for (int step = from < to ? 1 : -1; from != to; from += step)
        order[from] = order[from + step];
    order[to] = tile;
}

static void unrank(uint32_t rank, uint8_t *order, int tiles) {
    for (int tile = 0; tile < tiles; rank /= (uint32_t)++tile) {
        order[tile] = (uint8_t)tile;
        move_place(order, tile, tile - (int)(rank % (uint32_t)(tile + 1)));
    }
}

static void tabulate_shuffle(uint32_t table[3][256], int tiles, int from, int to) {
    for (uint32_t before = 0; before < factorial(tiles); before++) {
        uint8_t order[BLOCK_TILES] = {0};
        unrank(before, order, tiles);
        move_place(order, from, to);
        uint32_t after = order_rank(order, tiles);
        for (uint32_t byte = 0; byte < 256; byte++)
            table[after / 8][byte] |= (byte >> after % 8 & 1) << before;
    }
}

/* Returns the shuffle that goes with it. */
static int move_block(block_pair *pair, int tiles, int from, int to) {
    uint8_t order[PATTERN_TILES] = {0};
    unrank((uint32_t)pair->before * BLOCK_ORDERS, order, tiles);
    /* In a block's first order the small tiles are sorted, so each one's number is its place among
     * them. */
    int tile = order[from], place_after = 0;
    move_place(order, from, to);
    for (int place = 0; place < to; place++)
        place_after += order[place] < BLOCK_TILES;
    pair->after = (uint16_t)(order_rank(order, tiles) / BLOCK_ORDERS);
    return tile < BLOCK_TILES && tile != place_after ? tile * BLOCK_TILES + place_after : 0;
}

/* A counting sort by shuffle. */
static void tabulate_rotation(rotation *turn, block_pair *pairs, int blocks, int tiles, int from,
                              int to) {
    uint16_t sizes[SHUFFLES] = {0};
    for (block_pair pair = {0}; pair.before < blocks; pair.before++)
        sizes[move_block(&pair, tiles, from, to)]++;
    *turn = (rotation){.pairs = pairs};
    for (int shuffle = 1; shuffle < SHUFFLES; shuffle++)
        turn->group_end[shuffle] = (uint16_t)(turn->group_end[shuffle - 1] + sizes[shuffle - 1]);
    for (block_pair pair = {0}; pair.before < blocks; pair.before++) {
        int shuffle = move_block(&pair, tiles, from, to);
        pairs[turn->group_end[shuffle]++] = pair;
    }
}

outcome jg_order_moves_new(order_moves *moves, int tiles, int reach, budget *memory) {
    int blocks = moves->blocks = (int)(jg_class_bits(tiles) / BLOCK_ORDERS);
    int small = tiles < BLOCK_TILES ? tiles : BLOCK_TILES;
    TRY(jg_budget_allocate(&moves->storage, memory, (size_t)tiles * (size_t)(tiles * blocks),
                           sizeof(block_pair)));
    for (int from = 0; from < tiles; from++) {
        for (int to = 0; to < tiles; to++) {
            if (from == to || abs(from - to) > reach)
                continue;
            tabulate_rotation(&moves->rotations[from][to],
                              (block_pair *)moves->storage.data + (from * tiles + to) * blocks,
                              blocks, tiles, from, to);
            if (from < small && to < small)
                tabulate_shuffle(moves->unshuffle[from * BLOCK_TILES + to], small, from, to);
        }
    }
    return DONE;
}

void jg_pull_orders(const order_moves *moves, int place_before, int place_after,
                    const uint32_t *restrict from, uint32_t *restrict into) {
    int blocks = moves->blocks;
    if (place_before == place_after) {
        for (int i = 0; i < blocks; i++)
            into[i] |= from[i];
        return;
    }
    const rotation *turn = &moves->rotations[place_before][place_after];
    const block_pair *pair = turn->pairs;
    for (const block_pair *end = turn->pairs + turn->group_end[0]; pair < end; pair++)
        into[pair->before] |= from[pair->after];
    for (int shuffle = 1; pair < turn->pairs + blocks; shuffle++) {
        const uint32_t(*table)[256] = moves->unshuffle[shuffle];
        for (const block_pair *end = turn->pairs + turn->group_end[shuffle]; pair < end; pair++) {
            uint32_t bits = from[pair->after];
            into[pair->before] |=
                table[0][bits & 255] | table[1][bits >> 8 & 255] | table[2][bits >> 16];
        }
    }
}
