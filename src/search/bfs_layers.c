#include "search/bfs_layers.h"

#include <string.h>

enum {
    STRIDE = 1024 /* boards between chances to pause */
};

bool jg_rank_map_fits(int cells, budget *memory) {
    return cells <= PACKED_CELLS && factorial(cells) <= SIZE_MAX / 2 &&
           jg_budget_allows(memory, (size_t)factorial(cells) / 4 * 5);
}

outcome jg_rank_map_new(rank_map *map, int rows, int cols, job *task) {
    map->cells = rows * cols;
    assert(map->cells <= PACKED_CELLS && factorial(map->cells) <= SIZE_MAX / 2);
    size_t size = (size_t)factorial(map->cells);
    if (map->marks.capacity >= size) {
        memset(map->marks.data, 0, size);
    } else {
        jg_budget_free(&map->marks, task->memory);
        TRY(jg_budget_allocate(&map->marks, task->memory, size, 1));
    }
    for (int cell = 0; cell < map->cells; cell++) {
        map->exits[cell] = legal_moves(rows, cols, cell);
        for (int move = 0; move < DIRECTIONS; move++)
            map->neighbours[cell][move] = neighbour(rows, cols, cell, move);
    }
    return DONE;
}

void jg_rank_map_retrace(const rank_map *map, packed board, int count, const char *letters,
                         char *moves) {
    for (int i = 0; i < count; i++) {
        int move = *rank_map_mark(map, board) & 3;
        moves[i] = letters[opposite(move)];
        board = rank_map_undo(map, board, move);
    }
}

outcome jg_bfs_layers_begin(bfs_layers *layers, rank_map *map, packed root, int tag, job *task) {
    assert(tag >= 1 && tag < 64);
    TRY(budget_reserve(&layers->layer, task->memory, sizeof root));
    *(packed *)layers->layer.data = root;
    layers->count = 1;
    *rank_map_mark(map, root) = visited_mark(tag, 0);
    job_note_frontier(task, (int64_t)++map->visited);
    return DONE;
}

/* The counts are kept in locals, since a store to a mark could alias them in memory. */
SPECIALISED void expand(bfs_layers *layers, size_t batch, rank_map *map, int cells, int tag,
                        int other_tag, job *task) {
    const packed *first = (packed *)layers->layer.data + layers->expanded, *board = first;
    packed *first_added = (packed *)layers->next_layer.data + layers->next_count,
           *added = first_added;
    uint8_t *marks = map->marks.data;
    uint64_t nodes = 0;
    ptrdiff_t most_growth = -1; /* of the frontier */
    bool met = false;
    while (board < first + batch && !met) {
        packed parent = *board++;
        int blank = packed_blank(parent);
        unsigned back = 1U << (opposite(packed_last_move(parent)) & 7);
        for (unsigned moves = map->exits[blank] & ~back; moves; moves &= moves - 1) {
            int move = lowest_bit(moves);
            packed child = *added = packed_move(parent, move, map->neighbours[blank][move]);
            uint8_t *mark = marks + cantor_rank(child, cells);
            nodes++;
            if (!*mark) {
                *mark = visited_mark(tag, move);
                added++;
            } else if (*mark >> 2 == other_tag) {
                met = true;
                break;
            }
        }
        ptrdiff_t growth = (added - first_added) - (board - first);
        most_growth = growth > most_growth ? growth : most_growth;
    }
    job_note_frontier(task, (int64_t)map->visited - task->stats.expanded + most_growth);
    task->stats.nodes += nodes;
    task->stats.expanded += board - first;
    map->visited += (uint64_t)(added - first_added);
    layers->expanded += (size_t)(board - first);
    layers->next_count += (size_t)(added - first_added);
    layers->met = met;
    layers->meeting = met ? *added : 0;
}

outcome jg_bfs_layers_advance(bfs_layers *layers, rank_map *map, int tag, int other_tag,
                              job *task) {
    assert(tag >= 1 && tag < 64);
    while (layers->expanded < layers->count) {
        size_t left = layers->count - layers->expanded, batch = (size_t)job_stride(task, STRIDE);
        batch = left < batch ? left : batch;
        TRY(budget_reserve(&layers->next_layer, task->memory,
                           (layers->next_count + batch * DIRECTIONS) * sizeof(packed)));
        if (map->cells == 9) /* as in rank_map_mark */
            expand(layers, batch, map, 9, tag, other_tag, task);
        else
            expand(layers, batch, map, map->cells, tag, other_tag, task);
        job_note_depth(task, layers->depth + (layers->next_count > 0));
        job_note_stored(task, map->visited);
        if (layers->met)
            return DONE;
        if (layers->expanded < layers->count && job_must_pause(task))
            return MORE;
    }
    *layers = (bfs_layers){.layer = layers->next_layer,
                           .next_layer = layers->layer,
                           .count = layers->next_count,
                           .depth = layers->depth + 1};
    return DONE;
}

outcome jg_bfs_layers_offer_path(const rank_map *map, packed middle, int before, int after,
                                 job *task) {
    size_t steps = (size_t)before + (size_t)after;
    char *moves = jg_job_scratch(task, steps);
    if (!moves)
        return NO_MEMORY;
    jg_rank_map_retrace(map, middle, after, "udlr", moves + before);
    int move = packed_last_move(middle);
    while (before--) {
        moves[before] = move_letter(move);
        middle = rank_map_undo(map, middle, move);
        move = *rank_map_mark(map, middle) & 3;
    }
    return jg_job_offer(task, moves, steps);
}

void jg_bfs_layers_free(bfs_layers *layers, budget *memory) {
    jg_budget_free(&layers->layer, memory);
    jg_budget_free(&layers->next_layer, memory);
}
