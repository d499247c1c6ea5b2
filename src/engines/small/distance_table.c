/* Solves boards of up to SMALL_CELLS cells. One board is cheapest by IDA*, which needs no set-up.
 * Once the searches on a puzzle have paid for a table of all its distances (search/ledger.h), later
 * boards are looked up. */
#include "board/symmetry.h"
#include "engines/small/small_idastar.h"
#include "search/bfs_layers.h"
#include "search/ledger.h"

/* A board's tag in the map is its distance plus 1. No board this small is 63 moves from its goal.
 */
typedef struct {
    ledger account; /* the table is its only tier */
    puzzle shape;
    rank_map map;
    bfs_layers layers;
} distance_table;

typedef struct {
    frame view;
    distance_table *table;
    search fallback;
} small_solver;

static outcome add_layers(distance_table *table, job *task) {
    puzzle shape = table->shape;
    job_set_node_cost(task, DISTANCE_TABLE_ENTRY);
    if (!table->map.marks.data)
        TRY(jg_rank_map_new(&table->map, shape.rows, shape.cols, task));
    if (!table->map.visited) {
        uint16_t homes[SMALL_CELLS];
        for (int cell = 0; cell < table->map.cells; cell++)
            homes[cell] = (uint16_t)cell;
        TRY(jg_bfs_layers_begin(&table->layers, &table->map,
                                pack(homes, table->map.cells, shape.home), 1, task));
    }
    while (table->layers.count) {
        TRY(jg_bfs_layers_advance(&table->layers, &table->map, table->layers.depth + 2, 0, task));
        if (job_must_pause(task))
            return MORE;
    }
    jg_bfs_layers_free(&table->layers, task->memory);
    return DONE;
}

/* As with any table, these nodes are not the board's, and the ledger accounts for the work. */
static outcome build(void *state, int tier, job *task) {
    (void)tier;
    uint64_t nodes = task->stats.nodes;
    double elapsed = task->context->elapsed;
    outcome built = add_layers(state, task);
    task->stats.nodes = task->stats.nodes_counted = nodes;
    task->context->elapsed = elapsed;
    return built;
}

static void empty_table(void *state, budget *memory) {
    distance_table *table = state;
    jg_bfs_layers_free(&table->layers, memory);
    jg_budget_free(&table->map.marks, memory);
    *table = (distance_table){.shape = table->shape};
    jg_ledger_reset(&table->account);
    table->account.prices[0] = (double)factorial(puzzle_cells(table->shape)) * DISTANCE_TABLE_ENTRY;
}

/* The searches must pay for another try. */
static void drop_table(void *state, int tier, budget *memory) {
    (void)tier;
    empty_table(state, memory);
}

static const tier_source SOURCE = {NULL, build, drop_table};

static size_t table_bytes(const void *state) {
    const distance_table *table = state;
    return table->map.marks.capacity + table->layers.layer.capacity +
           table->layers.next_layer.capacity;
}

static const kept_kind DISTANCE_TABLE = {sizeof(distance_table), empty_table, table_bytes};

static int distance_of(const rank_map *map, packed board) {
    return (*rank_map_mark(map, board) >> 2) - 1;
}

static outcome look_up_next_moves(const small_solver *self, packed board, int distance, job *task) {
    const rank_map *map = &self->table->map;
    char next[2 * DIRECTIONS];
    size_t size = 0;
    for (int real = 0; real < DIRECTIONS; real++) {
        int move = 0;
        while (self->view.letters[move] != move_letter(real))
            move++;
        int cell = map->neighbours[packed_blank(board)][move];
        next[size] = move_letter(real);
        next[size + 1] = ' ';
        size += cell >= 0 && distance_of(map, packed_move(board, move, cell)) < distance ? 2 : 0;
    }
    return jg_job_set_next(task, next, size - 1);
}

static outcome look_up(const small_solver *self, job *task) {
    const rank_map *map = &self->table->map;
    uint16_t homes[SMALL_CELLS], scratch[SMALL_CELLS];
    int blank =
        jg_frame_tiles(&self->view, task->problem.start, task->problem.goal, homes, scratch);
    packed board = pack(homes, map->cells, blank);
    int distance = distance_of(map, board);
    job_note_stored(task, map->visited);
    if (task->options.length_only) {
        jg_job_answer_distance(task, distance);
        return task->options.next_moves ? look_up_next_moves(self, board, distance, task) : DONE;
    }
    job_raise_bound(task, distance);
    char *moves = jg_job_scratch(task, (size_t)distance);
    if (!moves)
        return NO_MEMORY;
    jg_rank_map_retrace(map, board, distance, self->view.letters, moves);
    task->stats.nodes += (uint64_t)distance;
    return jg_job_offer(task, moves, (size_t)distance);
}

static outcome find_table(small_solver *self, job *task) {
    self->view = jg_frame_of(task->problem.goal);
    uint32_t key = puzzle_key(self->view.puzzle);
    self->table = jg_kept_find(task->context->shared, &DISTANCE_TABLE, key);
    if (self->table)
        return DONE;
    if (!task->context->exclusive)
        return ask_for_exclusive_access(task->context);
    if (!(self->table = jg_kept_state(task->context->shared, &DISTANCE_TABLE, key)))
        return NO_MEMORY;
    self->table->shape = self->view.puzzle;
    empty_table(self->table, task->memory);
    return DONE;
}

static outcome step(void *state, job *task) {
    small_solver *self = state;
    if (!self->table)
        TRY(find_table(self, task));
    ledger *account = &self->table->account;
    if (account->best != NO_TIER)
        return look_up(self, task);
    if (jg_ledger_due(account, &SOURCE, task) != NO_TIER) {
        outcome built = jg_ledger_fetch(account, &SOURCE, 0, task);
        return built == OVER_BUDGET ? MORE : built;
    }
    job_pay_into(task, account);
    job_spend(task, SEARCH_SET_UP);
    return jg_search_step(&self->fallback, &jg_method_small_idastar, task);
}

static void release(void *state, job *task) {
    small_solver *self = state;
    jg_search_end(&self->fallback, task);
}

const method jg_method_distance_table = {sizeof(small_solver), NULL, step, release};
