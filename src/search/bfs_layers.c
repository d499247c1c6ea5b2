#include "search/bfs_layers.h"

#include <stdio.h>

enum {
    STRIDE = 1024 /* boards between looks at the clock */
};

outcome jg_rank_map_new(rank_map *map, int rows, int cols, job *task) {
    map->cells = rows * cols;
    outcome made = OVER_LIMIT;
    if (map->cells <= PACKED_CELLS && factorial(map->cells) == (size_t)factorial(map->cells))
        made = jg_block_new(&map->marks, task->memory, (size_t)factorial(map->cells), 1);
    if (made == OVER_LIMIT && task->options.algorithm != JG_ALGORITHM_AUTO)
        snprintf(task->now.note, sizeof task->now.note,
                 "this algorithm keeps a byte for each of the %d! arrangements, which is beyond "
                 "the memory limit; bfs-set keeps only those it visits",
                 map->cells);
    TRY(made);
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

outcome jg_wave_begin(wave *front, rank_map *map, packed root, int tag, job *task) {
    TRY(block_reserve(&front->layer, task->memory, sizeof root));
    *(packed *)front->layer.data = root;
    front->count = 1;
    *rank_map_mark(map, root) = (uint8_t)(tag << 2);
    map->visited++;
    return DONE;
}

static void expand(wave *front, rank_map *map, packed board, int tag, int other_tag, job *task) {
    packed *next_layer = front->next_layer.data;
    for (int move = 0; move < DIRECTIONS; move++) {
        int cell = map->neighbours[packed_blank(board)][move];
        if (cell < 0 || opposite(move) == packed_last_move(board))
            continue;
        packed child = packed_move(board, move, cell);
        uint8_t *mark = rank_map_mark(map, child);
        task->result.nodes++;
        if (!*mark) {
            *mark = (uint8_t)(tag << 2 | move);
            next_layer[front->next_count++] = child;
            map->visited++;
        } else if (*mark >> 2 == other_tag) {
            front->met = true;
            front->meeting = child;
            return;
        }
    }
}

outcome jg_wave_advance(wave *front, rank_map *map, int tag, int other_tag, job *task) {
    const packed *layer = front->layer.data;
    while (front->expanded < front->count) {
        size_t left = front->count - front->expanded, batch = left < STRIDE ? left : STRIDE;
        TRY(block_reserve(&front->next_layer, task->memory,
                          (front->next_count + batch * DIRECTIONS) * sizeof(packed)));
        for (; batch && !front->met; batch--)
            expand(front, map, layer[front->expanded++], tag, other_tag, task);
        job_stores(task, map->visited);
        if (front->met)
            return DONE;
        if (front->expanded < front->count && job_must_pause(task))
            return MORE;
    }
    *front = (wave){.layer = front->next_layer,
                    .next_layer = front->layer,
                    .count = front->next_count,
                    .depth = front->depth + 1};
    return DONE;
}

outcome jg_wave_join(const rank_map *map, packed middle, int before, int after, job *task) {
    char *moves = jg_job_prove(task, before + after);
    if (!moves)
        return NO_MEMORY;
    jg_rank_map_retrace(map, middle, after, "udlr", moves + before);
    int move = packed_last_move(middle);
    while (before--) {
        moves[before] = move_letter(move);
        middle = rank_map_undo(map, middle, move);
        move = *rank_map_mark(map, middle) & 3;
    }
    return DONE;
}

void jg_wave_free(wave *front, budget *memory) {
    jg_block_free(&front->layer, memory);
    jg_block_free(&front->next_layer, memory);
}
