#include "engines/suboptimal/segment.h"

/* On a board of up to this many cells, the search has all of them. */
enum {
    MOST_WHOLE_CELLS = 16
};

/* A margin around the walk would slow the beam by more than it gains. */
static rectangle surround(segment given) {
    const jg_board *board = given.board;
    if (board_cells(board) <= MOST_WHOLE_CELLS && !board->is_custom)
        return (rectangle){0, 0, board->rows, board->cols};
    int at[2] = {given.blank / board->cols, given.blank % board->cols};
    int low[2] = {at[0], at[1]}, high[2] = {at[0], at[1]};
    for (size_t i = 0; i < given.steps; i++) {
        int move = letter_move(given.moves[i]), axis = move >= LEFT;
        at[axis] += move & 1 ? 1 : -1;
        low[axis] = at[axis] < low[axis] ? at[axis] : low[axis];
        high[axis] = at[axis] > high[axis] ? at[axis] : high[axis];
    }
    for (int axis = 0; axis < 2; axis++) { /* no board has a side of 1 */
        low[axis] -= low[axis] == high[axis] && low[axis];
        high[axis] += low[axis] == high[axis];
    }
    return (rectangle){low[0], low[1], high[0] - low[0] + 1, high[1] - low[1] + 1};
}

static outcome pose(segment_search *self, segment given, bool backward, budget *memory) {
    rectangle box = surround(given);
    int cols = given.board->cols, cells = box.rows * box.cols;
    TRY(budget_reserve(&self->ends[0], memory, board_bytes(cells)));
    TRY(budget_reserve(&self->ends[1], memory, board_bytes(cells)));
    jg_board *before = self->ends[0].data;
    *before = (jg_board){.rows = box.rows, .cols = box.cols};
    jg_fill_goal(before, JG_GOAL_FIRST);
    move_blank(before, 0,
               (given.blank / cols - box.top) * box.cols + given.blank % cols - box.left);
    jg_board_apply(memcpy(self->ends[1].data, before, board_bytes(cells)), given.moves,
                   given.steps);
    return jg_partial_begin(&self->found, self->ends[backward].data, self->ends[!backward].data,
                            memory);
}

static outcome run_beam(segment_search *self, segment_terms terms, job *task) {
    beam *search = &self->search;
    rectangle box = self->found.open;
    bool is_multi = job_is_multi(task);
    int longest_slide = !is_multi ? 1 : (box.rows > box.cols ? box.rows : box.cols) - 1;
    int distance = jg_partial_distance(&self->found);
    self->is_found = !distance;
    if (!distance || distance > terms.most_moves * longest_slide)
        return DONE;
    beam_style style = {is_multi ? &jg_multi_tile_network : &jg_single_tile_network, 0};
    TRY(jg_beam_begin(search, &self->found, style, terms.width, task->memory));
    while (search->count && search->layer[search->best].distance) {
        search->most_distance = (terms.most_moves - search->depth - 1) * longest_slide;
        outcome advanced;
        do
            advanced = jg_beam_advance(search, task->memory);
        while (advanced == MORE);
        TRY(advanced);
    }
    self->is_found = search->count;
    search->paths.bookmark = search->paths.layer + search->best;
    return self->is_found
               ? jg_history_return(&search->paths, &search->area, &self->found, task->memory)
               : DONE;
}

/* The beam knows nothing of walls. */
static bool meets_wall(segment path) {
    const jg_board *board = path.board;
    for (size_t i = 0; board->is_custom && i < path.steps; i++) {
        path.blank = blank_after(path.blank, board->cols, path.moves + i, 1);
        if (board->tiles[path.blank] == JG_CELL_WALL)
            return true;
    }
    return false;
}

outcome jg_search_segment(segment_search *self, segment given, segment_terms terms, job *task) {
    partial_solution *found = &self->found;
    uint64_t before = self->search.candidates.generated;
    TRY(partial_reserve(found, 1, task->memory));
    TRY(pose(self, given, terms.backward, task->memory));
    TRY(run_beam(self, terms, task));
    job_set_node_cost(task, BEAM_NODE);
    task->stats.nodes +=
        self->search.candidates.generated - before + (uint64_t)(found->rows * found->cols);
    if (self->is_found && terms.backward)
        reverse_moves(found->moves.data, found->length);
    self->is_found = self->is_found && !meets_wall((segment){given.board, given.blank,
                                                             found->moves.data, found->length});
    return DONE;
}

void jg_segment_search_free(segment_search *self, budget *memory) {
    jg_partial_free(&self->found, memory);
    jg_beam_free(&self->search, memory);
    FREE_BUFFERS(memory, &self->ends[0], &self->ends[1]);
}
