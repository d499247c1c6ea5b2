/* Lends units of a long proof to another solver, usually in another process. */
#include "api/solver.h"
#include "base/error.h"
#include "search/pdb_store.h"

#include <math.h>
#include <string.h>

/* Both messages begin with this. A loan goes on with the boards and the units, and its reply with a
 * report for each unit. */
typedef struct {
    uint32_t version, search;
    unit_range range;
    unit_header units;
    pdb_choice choice;
    uint16_t rows, cols;
    uint32_t solved_unit; /* 1 plus its place in the loan, or 0 */
    uint64_t nodes;
} message;

typedef struct {
    uint64_t weight;
    uint32_t priority, number;
} unit_report;

enum {
    VERSION = 1
};

static jg_code hand_over(jg_solver *solver, outcome written, const void **bytes, size_t *size,
                         jg_error *error) {
    *bytes = solver->message.data;
    *size = written == DONE ? solver->message.size : 0;
    return written == DONE ? JG_OK : jg_fail_memory(error);
}

static outcome write_loan(jg_solver *solver, pdb_idastar *proof) {
    job *task = &solver->task;
    buffer *out = &solver->message;
    message head;
    memset(&head, 0, sizeof head);
    TRY(jg_units_lend(&proof->queue, &head.range));
    if (!head.range.count)
        return DONE;
    head.version = VERSION;
    head.search = task->shared_out;
    head.units = jg_pdb_idastar_header(proof, head.range.count);
    head.choice = proof->tree.heuristic->choice;
    head.rows = (uint16_t)task->start->rows;
    head.cols = (uint16_t)task->start->cols;
    size_t tiles = (size_t)board_cells(task->start) * sizeof(uint16_t);
    TRY(jg_buffer_append(out, &head, sizeof head));
    TRY(jg_buffer_append(out, task->start->tiles, tiles));
    TRY(jg_buffer_append(out, task->goal->tiles, tiles));
    for (uint32_t i = 0; i < head.range.count; i++) {
        uint32_t number = queued_unit(&proof->queue, head.range.first + i);
        TRY(jg_encode_unit(out, &proof->tree, number, fringe_node(&proof->tree, number)->moves,
                           proof->path));
    }
    return DONE;
}

jg_code jg_solver_lend(jg_solver *solver, const void **work, size_t *size, jg_error *error) {
    pdb_idastar *proof = solver->task.proof;
    solver->message.size = 0;
    bool can_lend = proof && proof->queue.tree && !proof->tree.is_subtree && !proof->restarted;
    return hand_over(solver, can_lend ? write_loan(solver, proof) : DONE, work, size, error);
}

static jg_code read_head(message *head, const void *bytes, size_t size, jg_error *error) {
    *head = (message){0};
    if (size >= sizeof *head)
        memcpy(head, bytes, sizeof *head);
    if (head->version == VERSION && head->rows * head->cols <= TABLE_CELLS)
        return JG_OK;
    return jg_fail(error, JG_ERROR_INPUT, "these bytes are not work from this version of jiugong");
}

jg_code jg_solver_collect(jg_solver *solver, const void *reply, size_t size, jg_error *error) {
    job *task = &solver->task;
    pdb_idastar *proof = task->proof;
    message head;
    if (read_head(&head, reply, size, error))
        return JG_ERROR_INPUT;
    if (size - sizeof head != (uint64_t)head.range.count * sizeof(unit_report) ||
        head.solved_unit > head.range.count)
        return jg_fail(error, JG_ERROR_INPUT, "the reply is not whole");
    /* The search may have moved on without it. */
    if (!proof || head.search != task->shared_out || head.units.bound != proof->tree.bound ||
        !jg_units_take_back(&proof->queue, head.range))
        return JG_OK;
    task->result.nodes += head.nodes;
    task->nodes_elsewhere += head.nodes;
    for (uint32_t i = 0; i < head.range.count; i++) {
        unit_report report;
        memcpy(&report, (const char *)reply + sizeof head + i * sizeof report, sizeof report);
        uint32_t number = queued_unit(&proof->queue, head.range.first + i);
        proof->tree.weights[number] = report.weight;
        if (report.priority < proof->tree.priorities[number])
            proof->tree.priorities[number] = (uint16_t)report.priority;
        if (head.solved_unit == i + 1)
            proof->queue.solved_unit = number + 1;
    }
    return JG_OK;
}

typedef struct {
    jg_solver *solver;
    message head;
    const uint8_t *next, *end;
    uint32_t grafted;
} borrowing;

static unit_report *reports_of(const jg_solver *solver) {
    return (unit_report *)((char *)solver->message.data + sizeof(message));
}

/* The tree is kept from loan to loan, since their prefixes overlap. */
static outcome plant_tree(const borrowing *self, job *task) {
    pdb_idastar *proof = &self->solver->borrowed;
    if (task->proof)
        return DONE;
    pdb_store *tables;
    TRY(jg_pdb_store_find(task, &tables));
    int wanted = self->head.units.tier < tables->tier_count ? self->head.units.tier : 0;
    outcome fetched =
        tables->tiers[wanted].refused_at ? OVER_BUDGET : jg_pdb_store_fetch(tables, wanted, task);
    TRY(fetched == OVER_BUDGET ? jg_pdb_store_fetch(tables, 0, task) : fetched);
    const pdb_heuristic *best = pdb_store_best(tables);
    const tier_plan *plan = &best->set->plan;
    pdb_choice choice = self->head.choice;
    if (plan->tier != self->head.units.tier || choice.partitions[0] >= plan->partition_count ||
        choice.partitions[1] >= plan->partition_count)
        choice = best->choice;
    choice.backward = self->head.units.backward;
    buffer *room = &self->solver->borrowed_guide;
    TRY(budget_reserve(room, task->memory, sizeof(pdb_heuristic)));
    jg_pdb_heuristic_init(room->data, best->set, choice);
    return jg_pdb_idastar_begin(proof, room->data, task);
}

static outcome graft_units(borrowing *self, job *task) {
    pdb_idastar *proof = &self->solver->borrowed;
    fringe *tree = &proof->tree;
    unit_report *reports = reports_of(self->solver);
    uint32_t count = self->head.range.count;
    while (self->grafted < count) {
        TRY(jg_decode_unit(&proof->decoder, tree, &self->next, self->end,
                           &reports[self->grafted++].number, task->memory));
        if (self->grafted % 1024 == 0 && job_must_pause(task))
            return MORE;
    }
    tree->bound = self->head.units.bound;
    for (tree->open.count = 0; count--;)
        if (reports[count].number != NO_NODE && tree->open.count < tree->capacity)
            tree->open.items[tree->open.count++] = reports[count].number;
    jg_units_begin(&proof->queue, tree, true);
    return DONE;
}

static outcome work_on_loan(void *state, job *task) {
    borrowing *self = state;
    pdb_idastar *proof = &self->solver->borrowed;
    TRY(plant_tree(self, task));
    if (!proof->queue.tree)
        TRY(graft_units(self, task));
    TRY(jg_units_search(&proof->queue, task));
    unit_report *reports = reports_of(self->solver);
    for (uint32_t i = 0; i < self->head.range.count; i++) {
        uint32_t number = reports[i].number;
        reports[i].weight = number == NO_NODE ? 0 : proof->tree.weights[number];
        reports[i].priority = number == NO_NODE ? UINT16_MAX : proof->tree.priorities[number];
        if (number != NO_NODE && number + 1 == proof->queue.solved_unit)
            self->head.solved_unit = i + 1;
    }
    self->head.nodes = task->result.nodes;
    memcpy(self->solver->message.data, &self->head, sizeof self->head);
    return DONE;
}

/* Makes the loan's boards the solver's, keeping the tree if it is for the same search. */
static jg_code take_boards(borrowing *self, jg_error *error) {
    jg_solver *solver = self->solver;
    jg_board *boards[2] = {NULL, NULL};
    jg_error fault = {JG_ERROR_INPUT, "the work is not whole"};
    size_t size = (size_t)self->head.rows * self->head.cols * sizeof(uint16_t);
    for (int i = 0; i < 2 && (size_t)(self->end - self->next) >= size; i++, self->next += size) {
        uint16_t tiles[TABLE_CELLS];
        boards[i] =
            jg_board_new(self->head.rows, self->head.cols, memcpy(tiles, self->next, size), &fault);
    }
    bool whole = boards[0] && boards[1] && jg_solvable(boards[0], boards[1]) &&
                 self->head.range.count <= (size_t)(self->end - self->next);
    bool same = whole && solver->task.proof == &solver->borrowed &&
                solver->borrowed_search == self->head.search &&
                jg_board_equal(boards[0], solver->start) && jg_board_equal(boards[1], solver->goal);
    jg_code code = !whole ? jg_fail(error, fault.code, "%s", fault.message)
                   : same ? JG_OK
                          : jg_solver_set_boards(solver, boards[0], boards[1], error);
    solver->borrowed_search = self->head.search;
    jg_board_free(boards[0]);
    jg_board_free(boards[1]);
    if (!code && !jg_units_suit(&self->head.units, &solver->task))
        return jg_fail(error, JG_ERROR_INPUT, "the work was made in another frame");
    return code;
}

jg_code jg_solver_work(jg_solver *solver, const void *work, size_t size, const void **reply,
                       size_t *reply_size, jg_error *error) {
    borrowing self = {.solver = solver};
    if (read_head(&self.head, work, size, error))
        return JG_ERROR_INPUT;
    self.next = (const uint8_t *)work + sizeof(message);
    self.end = (const uint8_t *)work + size;
    jg_code code = take_boards(&self, error);
    solver->message.size = sizeof(message) + self.head.range.count * sizeof(unit_report);
    if (!code && !buffer_reserve(&solver->message, solver->message.size, &(bool){false}))
        code = jg_fail_memory(error);
    code = code ? code : jg_solver_run(solver, work_on_loan, &self, INFINITY, error);
    jg_units_free(&solver->borrowed.queue, solver->task.memory);
    if (code)
        jg_pdb_idastar_end(&solver->borrowed, &solver->task);
    return code ? code : hand_over(solver, DONE, reply, reply_size, error);
}
