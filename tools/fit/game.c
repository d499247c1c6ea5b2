#include "game.h"

#include "base/random.h"
#include "base/tuning.h"
#include "engines/suboptimal/line_by_line.h"

static int between(game *self, int least, int most) {
    return least + (int)random_under(&self->seed, (uint32_t)(most - least + 1));
}

static outcome sweep(game *self, double until, const game_rules *rules) {
    outcome swept =
        jg_sweep_begin(&self->sweeps, &self->board, rules->net->is_multi, rules->memory);
    TRY(swept);
    do
        swept = jg_sweep(&self->sweeps, &self->board, 1, rules->memory);
    while (swept == MORE && typical_distance(&self->sweeps) > until);
    return swept == MORE ? DONE : swept;
}

/* A uniform board. Half of the goals have the blank in a corner; the others stand for searches from
 * the goal back to the start. */
static outcome deal(game *self, const game_rules *rules) {
    static const int sides[GAMES][2] = {{5, 5},   {5, 5},   {5, 6},   {5, 6},   {6, 7},   {6, 7},
                                        {7, 8},   {7, 9},   {9, 11},  {9, 11},  {10, 13}, {12, 16},
                                        {14, 20}, {16, 22}, {18, 24}, {20, 30}, {24, 34}, {28, 40},
                                        {36, 52}, {44, 64}, {6, 16},  {9, 24},  {16, 40}, {24, 64}};
    int rows = between(self, sides[self->number][0], sides[self->number][1]);
    rows = rows < rules->longest_side ? rows : rules->longest_side;
    int cols = self->number >= GAMES - 4 ? between(self, 2, 6)
               : between(self, 0, 3)     ? rows
                                         : between(self, rows / 3 + 2, rows);
    jg_board *corner = jg_board_goal(rows, cols, JG_GOAL_LAST, NULL);
    jg_board *start = corner ? jg_scramble(corner, true, &self->seed, NULL) : NULL;
    jg_board *other = corner ? jg_scramble(corner, true, &self->seed, NULL) : NULL;
    outcome dealt = start && other
                        ? jg_partial_begin(&self->board, start,
                                           between(self, 0, 1) ? corner : other, rules->memory)
                        : NO_MEMORY;
    jg_board_free(corner);
    jg_board_free(start);
    jg_board_free(other);
    TRY(dealt);
    /* A real search of so large a board often begins with sweeps. */
    if (rows * cols > 1000 && between(self, 0, 3))
        TRY(sweep(self, between(self, 3, 10), rules));
    self->first_distance = self->distance = jg_partial_distance(&self->board);
    self->moves = 0;
    return DONE;
}

/* Board 0 is the stretch's first, and the samples' follow. */
static grid_cell *saved_cells(const game *self, int number) {
    return (grid_cell *)self->cells.data + number * self->search.area.size;
}

static scored_board save(game *self, const beam_node *node, int number) {
    scored_board saved = {
        saved_cells(self, number), {node->blank[0], node->blank[1]}, node->rank, 0};
    memcpy(saved.cells, beam_cells(&self->search, node->slot),
           (size_t)self->search.area.size * sizeof(grid_cell));
    return saved;
}

/* A path from the stretch's first board. */
typedef struct {
    int layers;
    uint32_t end; /* in the beam's history */
} path_end;

static outcome next_layer(game *self, budget *memory) {
    beam *search = &self->search;
    bool is_sampled = (search->depth + 1) % SAMPLE_EVERY == 0;
    int number = search->depth / SAMPLE_EVERY;
    layer_sample *sample = &self->samples[number];
    if (is_sampled) {
        sample->phase = search->area.phase;
        memcpy(sample->drift, search->area.drift, sizeof sample->drift);
    }
    outcome advanced;
    while ((advanced = jg_beam_advance(search, memory)) == MORE)
        continue;
    TRY(advanced);
    TRY(budget_reserve(&self->ranks, memory, search->paths.count * sizeof(int32_t)));
    for (uint32_t i = 0; i < search->count; i++)
        ((int32_t *)self->ranks.data)[search->paths.layer + i] = search->layer[i].rank;
    for (int i = 0; is_sampled && search->count && i < RIVALS; i++)
        sample->rivals[i] = save(self, &search->layer[random_under(&self->seed, search->count)],
                                 1 + number * RIVALS + i);
    return DONE;
}

/* Runs the beam to the end of the stretch, or to the goal. Gives the path to the last layer's best
 * board, or if the search has stopped gaining, to the board that was nearest to the goal. */
static outcome search_stretch(game *self, path_end *found, budget *memory) {
    beam *search = &self->search;
    path_end nearest = {0, 0};
    for (int least = self->distance; least && search->depth < STRETCH && search->count;) {
        TRY(next_layer(self, memory));
        *found = (path_end){search->depth, search->paths.layer + search->best};
        if (search->count && search->layer[search->best].distance < least) {
            least = search->layer[search->best].distance;
            nearest = *found;
        }
    }
    if (nearest.layers < TRUSTED_LAYERS || search->depth < STRETCH || !search->count)
        *found = nearest;
    return DONE;
}

static void learn_layer(game *self, scored_board winner, layer_sample *sample) {
    winner.drift = sample->drift[0][winner.blank[0]] + sample->drift[1][winner.blank[1]];
    for (scored_board *each = sample->rivals; each < sample->rivals + RIVALS; each++)
        each->drift = sample->drift[0][each->blank[0]] + sample->drift[1][each->blank[1]];
    self->counts.loss +=
        add_gradient(&self->slopes, &self->search.area, sample->phase, &winner, sample->rivals);
    self->counts.samples++;
}

/* Follows the path's first `trusted` layers from `winner`, and bookmarks where they lead. */
static void learn(game *self, scored_board winner, path_end found, int trusted) {
    history *paths = &self->search.paths;
    uint32_t path[STRETCH + 1];
    path[found.layers] = found.end;
    for (int layer = found.layers; layer; layer--)
        path[layer - 1] = history_at(paths, path[layer])->parent;
    for (int layer = 1; layer <= trusted; layer++) {
        grid_slide(&self->search.area, winner.cells, winner.blank,
                   history_at(paths, path[layer])->last);
        winner.rank = ((int32_t *)self->ranks.data)[path[layer]];
        if (layer % SAMPLE_EVERY == 0 && winner.rank != GOAL_RANK)
            learn_layer(self, winner, &self->samples[layer / SAMPLE_EVERY - 1]);
    }
    paths->bookmark = path[trusted];
}

/* Gets out of a stall much as a real search does. */
static outcome escape(game *self, const game_rules *rules) {
    partial_solution *board = &self->board;
    outcome escaped;
    board->length = 0;
    double cells = board->open.rows * board->open.cols, mean = self->distance / cells;
    if (cells > SWEEP_CELLS && mean > SWEEP_DISTANCE) {
        escaped = sweep(self, 0.8 * mean, rules);
    } else {
        escaped = jg_close_line(board, rules->memory);
        jg_partial_trim(board);
    }
    self->moves += (int)count_moves(board->moves.data, board->length,
                                    rules->net->is_multi ? JG_METRIC_MULTI : JG_METRIC_SINGLE);
    self->distance = jg_partial_distance(board);
    self->counts.stalls++;
    return escaped == MORE ? DONE : escaped;
}

static outcome play_stretch(game *self, const game_rules *rules) {
    beam *search = &self->search;
    rectangle open = self->board.open;
    int branching = rules->net->is_multi ? (open.rows + open.cols) / 2 : 3;
    TRY(jg_beam_begin(search, &self->board, (beam_style){rules->net, 0},
                      (uint32_t)(rules->children / branching), rules->memory));
    TRY(budget_reserve(&self->cells, rules->memory,
                       (1 + SAMPLES * RIVALS) * (size_t)search->area.size * sizeof(grid_cell)));
    scored_board first = save(self, search->layer, 0);
    path_end found = {0, 0};
    TRY(search_stretch(self, &found, rules->memory));
    int trusted = found.layers == STRETCH ? TRUSTED_LAYERS : found.layers;
    learn(self, first, found, trusted);
    self->board.length = 0;
    TRY(jg_history_return(&search->paths, &search->area, &self->board, rules->memory));
    self->moves += trusted;
    self->distance = jg_partial_distance(&self->board);
    return self->distance && trusted < STRETCH - TRUSTED_LAYERS ? escape(self, rules) : DONE;
}

outcome play_game(game *self, const game_rules *rules) {
    memset(&self->slopes, 0, sizeof self->slopes);
    for (int played = 0; played < TRUSTED_LAYERS; played += self->search.depth + 1) {
        if (!self->distance)
            TRY(deal(self, rules));
        TRY(play_stretch(self, rules));
        if (!self->distance) {
            self->counts.games++;
            self->counts.moves += self->moves;
            self->counts.distance += self->first_distance;
        }
    }
    return DONE;
}
