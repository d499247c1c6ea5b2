#include "plan/path_diff.h"

#include "base/random.h"

#include <string.h>

outcome jg_path_append(buffer *path, const char *moves, size_t steps, budget *memory) {
    TRY(jg_budget_reserve_leniently(path, memory, path->size + steps + 1));
    char *end = memcpy((char *)path->data + path->size, moves, steps);
    end[steps] = '\0';
    path->size += steps;
    return DONE;
}

/* ---- Walking along a path ---- */

typedef struct {
    jg_board *board;
    const char *path;
    jg_metric metric;
    path_point at;
    int blank;
    uint64_t hash; /* of the board: the sum of each tile's key times its cell's, less the start's */
} walker;

static outcome begin_walk(walker *self, const jg_board *start, const buffer *path, job *task) {
    jg_board *board = buffer_room(&task->context->replay_board, board_size(start));
    if (!board)
        return NO_MEMORY;
    *self = (walker){memcpy(board, start, board_size(start)), path->data, task->options.metric,
                     .blank = board_blank(start)};
    return DONE;
}

static uint64_t key_of(int number) {
    return random_word(&(uint64_t){(uint64_t)number});
}

/* False at the path's end. */
static bool walk_on(walker *self) {
    const char *move = self->path + self->at.steps;
    if (!*move)
        return false;
    size_t steps = move_steps(move, self->metric);
    if (!is_move_letter(*move))
        self->blank = jg_placed_blank(move, self->board->cols);
    for (size_t i = is_move_letter(*move) ? 0 : steps - 1; i < steps; i++) {
        int cell = self->blank + move_offset(self->board->cols, letter_move(move[i]));
        self->hash += (key_of(MAX_CELLS + self->board->tiles[cell]) | 1) *
                      (key_of(self->blank) - key_of(cell));
        move_blank(self->board, self->blank, cell);
        self->blank = cell;
    }
    self->at = (path_point){self->at.moves + 1, self->at.steps + (uint32_t)steps};
    return true;
}

/* ---- A hash table of where a path last passes each board ---- */

typedef struct {
    uint64_t hash;
    path_point last;
    bool is_used;
} index_entry;

static index_entry *entry_for(const buffer *index, uint64_t hash) {
    index_entry *entries = index->data;
    size_t count = index->capacity / sizeof *entries, at = (size_t)((hash >> 32) * count >> 32);
    while (entries[at].is_used && entries[at].hash != hash)
        at = at + 1 < count ? at + 1 : 0;
    return &entries[at];
}

static outcome index_path(buffer *index, const jg_board *start, const buffer *path, job *task) {
    walker walk;
    size_t moves = count_moves(path->data, path->size, task->options.metric);
    TRY(jg_budget_allocate(index, task->memory, moves + moves / 2 + 2, sizeof(index_entry)));
    TRY(begin_walk(&walk, start, path, task));
    do
        *entry_for(index, walk.hash) = (index_entry){walk.hash, walk.at, true};
    while (walk_on(&walk));
    return DONE;
}

/* ---- Loops ---- */

static outcome copy_past_loops(const buffer *index, walker walk, buffer *into, budget *memory) {
    for (bool goes_on = true; goes_on;) {
        path_point from = walk.at = entry_for(index, walk.hash)->last;
        goes_on = walk_on(&walk);
        TRY(jg_path_append(into, walk.path + from.steps, walk.at.steps - from.steps, memory));
    }
    return DONE;
}

outcome jg_erase_loops(const jg_board *start, const buffer *path, buffer *into, job *task) {
    buffer index = {0};
    walker walk;
    outcome erased = index_path(&index, start, path, task);
    erased = erased ? erased : begin_walk(&walk, start, path, task);
    erased = erased ? erased : copy_past_loops(&index, walk, into, task->memory);
    jg_budget_free(&index, task->memory);
    return erased;
}

/* ---- Detours ---- */

typedef struct {
    const buffer *path, *shorter;
    buffer index, joined;
    buffer *detours;
} comparison;

/* Cuts both paths at each shared board, unless the shorter one would lose moves before or after. */
static outcome compare_paths(comparison *self, const jg_board *start, job *task) {
    const char *other = self->shorter->data;
    jg_metric metric = task->options.metric;
    path_point cut = {0}, other_cut = {0};
    int64_t to_save = (int64_t)count_moves(self->path->data, self->path->size, metric) -
                      (int64_t)count_moves(other, self->shorter->size, metric);
    walker walk;
    TRY(index_path(&self->index, start, self->shorter, task));
    TRY(begin_walk(&walk, start, self->path, task));
    TRY(jg_path_append(&self->joined, "", 0, task->memory));
    for (self->detours->size = 0; walk_on(&walk);) {
        const index_entry *shared = entry_for(&self->index, walk.hash);
        int64_t onward = (int64_t)shared->last.moves - other_cut.moves,
                saves = walk.at.moves - cut.moves - onward;
        if (!shared->is_used || onward < 0 || saves < 0 || saves > to_save)
            continue;
        detour found = {cut, walk.at, (uint32_t)self->joined.size,
                        saves ? shared->last.steps - other_cut.steps : walk.at.steps - cut.steps,
                        (int)saves};
        if (saves)
            TRY(budget_append(self->detours, task->memory, &found, sizeof found));
        TRY(jg_path_append(&self->joined, saves ? other + other_cut.steps : walk.path + cut.steps,
                           found.steps, task->memory));
        cut = walk.at;
        other_cut = shared->last;
        to_save -= saves;
    }
    return cut.steps == self->path->size ? DONE : BROKEN;
}

outcome jg_find_detours(const jg_board *start, const buffer *path, buffer *shorter, buffer *detours,
                        job *task) {
    jg_metric metric = task->options.metric;
    size_t before;
    /* Where parts are joined, two slides may become one. The savings must then be counted anew. */
    do {
        comparison work = {path, shorter, .detours = detours};
        before = count_moves(shorter->data, shorter->size, metric);
        outcome compared = compare_paths(&work, start, task);
        FREE_BUFFERS(task->memory, &work.index, shorter);
        *shorter = work.joined;
        TRY(compared);
    } while (count_moves(shorter->data, shorter->size, metric) < before);
    return DONE;
}
