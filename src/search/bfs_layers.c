#include "search/bfs_layers.h"

enum {
    STRIDE = 1024 /* boards between checks of the clock */
};

bool jg_rank_map_fits(int cells, budget *memory) {
    return cells <= PACKED_CELLS && factorial(cells) <= SIZE_MAX / 2 &&
           jg_budget_allows(memory, (size_t)factorial(cells) / 4 * 5);
}

outcome jg_rank_map_new(rank_map *map, int rows, int cols, job *task) {
    map->cells = rows * cols;
    assert(map->cells <= PACKED_CELLS && factorial(map->cells) <= SIZE_MAX / 2);
    TRY(jg_budget_allocate(&map->marks, task->memory, (size_t)factorial(map->cells), 1));
    for (int cell = 0; cell < map->cells; cell++)
        for (int move = 0; move < DIRECTIONS; move++)
            map->neighbours[cell][move] = neighbour(rows, cols, cell, move);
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

static void expand(bfs_layers *layers, rank_map *map, packed board, int tag, int other_tag,
                   job *task) {
    packed *next_layer = layers->next_layer.data;
    for (int move = 0; move < DIRECTIONS; move++) {
        int cell = map->neighbours[packed_blank(board)][move];
        if (cell < 0 || opposite(move) == packed_last_move(board))
            continue;
        packed child = packed_move(board, move, cell);
        uint8_t *mark = rank_map_mark(map, child);
        task->stats.nodes++;
        if (!*mark) {
            *mark = visited_mark(tag, move);
            next_layer[layers->next_count++] = child;
            map->visited++;
        } else if (*mark >> 2 == other_tag) {
            layers->met = true;
            layers->meeting = child;
            return;
        }
    }
}

outcome jg_bfs_layers_advance(bfs_layers *layers, rank_map *map, int tag, int other_tag,
                              job *task) {
    assert(tag >= 1 && tag < 64);
    const packed *layer = layers->layer.data;
    while (layers->expanded < layers->count) {
        size_t left = layers->count - layers->expanded, batch = left < STRIDE ? left : STRIDE;
        TRY(budget_reserve(&layers->next_layer, task->memory,
                           (layers->next_count + batch * DIRECTIONS) * sizeof(packed)));
        for (; batch && !layers->met; batch--) {
            expand(layers, map, layer[layers->expanded++], tag, other_tag, task);
            job_note_frontier(task, (int64_t)(map->visited - ++map->expanded));
        }
        task->stats.expanded = (int64_t)map->expanded;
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
    char *moves = jg_job_draft(task, steps);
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
