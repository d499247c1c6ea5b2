#include "engines/custom/estimate.h"

#include "os/processor.h"

#include <string.h>

static int larger(int a, int b) {
    return a > b ? a : b;
}

/* The steps that a class must take across the lines between rows, or between columns. Each side of
 * a line must import as many tokens as it has too few for its homes. */
static int crossings(const custom_puzzle *game, tile_class tiles, const position *at,
                     bool by_rows) {
    int lines = by_rows ? game->rows : game->cols, steps = 0;
    int16_t lacking[JG_MAX_SIDE];
    memset(lacking, 0, (size_t)lines * sizeof *lacking);
    for (int token = tiles.first; token < tiles.first + tiles.count; token++) {
        const place_facts *here = &game->place[at[token]], *home = &game->place[game->homes[token]];
        lacking[by_rows ? here->row : here->col]--;
        if (token < tiles.first + tiles.home_count)
            lacking[by_rows ? home->row : home->col]++;
    }
    for (int line = 0, before = 0; line < lines - 1; line++) {
        before += lacking[line];
        steps += larger(0, larger(before, tiles.home_count - tiles.count - before));
    }
    return steps;
}

static int steps_of_class(const custom_puzzle *game, int number, const position *at) {
    tile_class tiles = game->tiles_of[number];
    int steps = 0;
    for (int token = tiles.first;
         tiles.home_count == tiles.count && token < tiles.first + tiles.count; token++)
        steps += distance_home(game, number, at[token]);
    if (tiles.count == 1 || !tiles.home_count)
        return steps;
    return larger(steps, crossings(game, tiles, at, true) + crossings(game, tiles, at, false));
}

static int by_distances(const custom_puzzle *game, const position *at) {
    int steps = 0, longest_slide = game->is_multi ? larger(game->rows, game->cols) - 1 : 1;
    for (int class_id = 1; class_id < game->classes; class_id++)
        steps += steps_of_class(game, class_id, at);
    return (larger(steps, steps_of_class(game, BLANKS, at)) + longest_slide - 1) / longest_slide;
}

SPECIALISED int by_tables(const custom_puzzle *game, const table_tier *tables, const position *at) {
    place_set classes[TABLE_PLACES], groups[MOST_GROUPS];
    const uint8_t *entries[MOST_TABLES];
    for (int class_id = 0, token = 0; class_id < game->classes; class_id++) {
        classes[class_id] = 0;
        for (int end = token + game->tiles_of[class_id].count; token < end; token++)
            classes[class_id] |= place_bit(at[token]);
    }
    /* All the addresses come first, so that the cache misses overlap. */
    for (int i = 0; i < tables->plan.count; i++) {
        const table_plan *table = &tables->plan.tables[i];
        for (int group = 0; group < tables->indexes[i].of.groups; group++)
            groups[group] = classes[table->classes[group]];
        entries[i] = (const uint8_t *)tables->contents[i].data + sizeof(abstraction) +
                     abstract_rank(&tables->indexes[i], groups);
        PREFETCH(entries[i]);
    }
    int moves = 0;
    for (int i = 0; i < tables->plan.count; i++) {
        if (*entries[i] == UNREACHABLE_ENTRY)
            return DEAD_END;
        moves = tables->plan.is_additive ? moves + *entries[i] - 1 : larger(moves, *entries[i] - 1);
    }
    return moves;
}

/* Each single-tile move takes one blank to the other colour of a chessboard. So if every blank has
 * a home, the parity of a solution's length is known. */
static int with_parity(const custom_puzzle *game, const position *at, int moves) {
    if (game->is_multi || game->tiles_of[BLANKS].home_count < game->blanks)
        return moves;
    int parity = moves;
    for (int blank = 0; blank < game->blanks; blank++) {
        const place_facts *here = &game->place[at[blank]], *home = &game->place[game->homes[blank]];
        parity += here->row + here->col + home->row + home->col;
    }
    return moves + parity % 2;
}

SPECIALISED int estimate(const custom_puzzle *game, const table_tier *tables, const position *at) {
    int moves = tables ? by_tables(game, tables, at) : 0;
    if (moves == DEAD_END)
        return DEAD_END;
    if (!tables || !tables->plan.is_thorough)
        moves = larger(moves, by_distances(game, at));
    return with_parity(game, at, moves);
}

static int estimate_plain(const custom_puzzle *game, const table_tier *tables, const position *at) {
    return estimate(game, tables, at);
}

TARGET_AVX2 static int estimate_tuned(const custom_puzzle *game, const table_tier *tables,
                                      const position *at) {
    return estimate(game, tables, at);
}

custom_heuristic_fn jg_custom_heuristic(void) {
    return jg_use_avx2() ? estimate_tuned : estimate_plain;
}
