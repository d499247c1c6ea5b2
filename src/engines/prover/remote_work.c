/* Divides a proof among processes. The lender sends a range of its queue's units, with the boards.
 * The borrower rebuilds those units in a tree of its own, searches them to the same bound, and
 * replies with what it learnt of each. Under a two-way plan it first makes marks of its own, and so
 * that it can begin in time, the lender hands out work without units during its own marking pass.
 *
 * Both must be the same version, and the messages are never stored, so their layout may change. */
#include "base/error.h"
#include "engines/prover/link_state.h"
#include "engines/prover/proof_link.h"
#include "engines/prover/prover.h"
#include "search/pdb_store.h"

#include <string.h>

/* A search_plan, with tiers in place of tables. */
typedef struct {
    pdb_choice choices[2];
    uint8_t tiers[2], is_two_way;
    int32_t cut;
    double nodes[2];
} plan_summary;

/* Both messages begin with this. Work goes on with the start's and the goal's tiles and the encoded
 * units, and a reply with a unit_report for each unit. */
typedef struct {
    uint32_t version, queue_id;
    unit_range range;
    unit_header units;
    plan_summary plan;
    uint16_t rows, cols;
    uint32_t solved_unit; /* in a reply: 1 plus its place in the range, or 0 */
    uint64_t nodes;       /* in a reply */
} message_head;

typedef struct {
    uint64_t weight;
    uint32_t priority;
    uint32_t number; /* in the borrower's tree; of no use to the lender */
} unit_report;

enum {
    VERSION = 2
};

static jg_code read_head(message_head *head, const void *bytes, size_t size, jg_error *error) {
    *head = (message_head){0};
    if (size >= sizeof *head)
        memcpy(head, bytes, sizeof *head);
    if (head->version == VERSION && head->rows * head->cols <= TABLE_CELLS)
        return JG_OK;
    return jg_fail(error, JG_ERROR_INPUT, "these bytes are not work from this version of jiugong");
}

static size_t tile_bytes(const message_head *head) {
    return (size_t)head->rows * head->cols * sizeof(uint16_t);
}

/* ---- The lender ---- */

static void summarise(const search_plan *plan, plan_summary *into) {
    for (int direction = FROM_START; direction <= FROM_GOAL; direction++) {
        const chosen_tables *tables = &plan->tables[direction];
        into->choices[direction] = tables->choice;
        into->tiers[direction] = (uint8_t)(tables->set ? tables->set->plan.tier : 0);
    }
    into->is_two_way = plan->is_two_way;
    into->cut = plan->cut;
    memcpy(into->nodes, plan->nodes, sizeof into->nodes);
}

static outcome write_head(buffer *out, message_head *head, const search_plan *plan,
                          const search_problem *problem) {
    head->version = VERSION;
    summarise(plan, &head->plan);
    head->rows = (uint16_t)problem->start->rows;
    head->cols = (uint16_t)problem->start->cols;
    TRY(jg_buffer_append(out, head, sizeof *head));
    TRY(jg_buffer_append(out, problem->start->tiles, tile_bytes(head)));
    return jg_buffer_append(out, problem->goal->tiles, tile_bytes(head));
}

static outcome write_marking_work(proof_link *link, const search_problem *problem) {
    const search_plan *plan = &link->planned->plan;
    message_head head;
    memset(&head, 0, sizeof head);
    head.units = jg_unit_header(problem, plan->direction == FROM_GOAL, plan->bound);
    return write_head(&link->message, &head, plan, problem);
}

static outcome write_work(proof_link *link, const search_problem *problem) {
    pdb_idastar *proof = link->running;
    const pdb_heuristic *heuristic = proof->tree.heuristic;
    buffer *out = &link->message;
    message_head head;
    memset(&head, 0, sizeof head);
    TRY(jg_units_lend(&proof->queue, &head.range));
    if (!head.range.count)
        return DONE;
    if (!proof->queue.id)
        proof->queue.id = ++link->last_queue_id;
    head.queue_id = proof->queue.id;
    head.units = jg_pdb_idastar_header(proof, problem, head.range.count);
    assert(link->planned || !as_two_way(heuristic));
    search_plan one_way = {0};
    one_way.tables[heuristic->choice.backward] = (chosen_tables){heuristic->set, heuristic->choice};
    TRY(write_head(out, &head, as_two_way(heuristic) ? &link->planned->plan : &one_way, problem));
    for (uint32_t i = 0; i < head.range.count; i++) {
        uint32_t number = queued_unit(&proof->queue, head.range.first + i);
        char unit[LONGEST_UNIT];
        size_t size = jg_encode_unit(unit, &proof->tree, number,
                                     fringe_node(&proof->tree, number)->moves, proof->path);
        TRY(jg_buffer_append(out, unit, size));
    }
    return DONE;
}

outcome jg_remote_lend(const job *task, const void **work, size_t *size) {
    proof_link *link = task->proof;
    const pdb_idastar *proof = link->running;
    bool can_lend = proof && proof != &link->borrowed.search && proof->queue.tree &&
                    !proof->tree.is_subtree && !proof->restarted;
    bool is_marking = link->planned && link->planned->stage == MARKING;
    if (can_lend || is_marking)
        link->message.size = 0;
    outcome written = can_lend     ? write_work(link, &task->problem)
                      : is_marking ? write_marking_work(link, &task->problem)
                                   : DONE;
    *work = link->message.data;
    *size = (can_lend || is_marking) && written == DONE ? link->message.size : 0;
    return written;
}

jg_code jg_remote_collect(job *task, const void *reply, size_t size, jg_error *error) {
    pdb_idastar *proof = task->proof->running;
    message_head head;
    if (read_head(&head, reply, size, error))
        return JG_ERROR_INPUT;
    if (size - sizeof head != (uint64_t)head.range.count * sizeof(unit_report) ||
        head.solved_unit > head.range.count)
        return jg_fail(error, JG_ERROR_INPUT, "the reply is not whole");
    /* The search may have moved on without it. */
    if (!proof || !head.range.count || head.queue_id != proof->queue.id ||
        head.units.bound != proof->tree.bound || !jg_units_take_back(&proof->queue, head.range))
        return JG_OK;
    job_add_counted_nodes(task, head.nodes);
    task->stats.nodes_elsewhere += head.nodes;
    task->proof->nodes_collected += head.nodes;
    for (uint32_t i = 0; i < head.range.count; i++) {
        unit_report report;
        memcpy(&report, (const char *)reply + sizeof head + i * sizeof report, sizeof report);
        uint32_t number = queued_unit(&proof->queue, head.range.first + i);
        proof->tree.subtree_sizes[number] = report.weight;
        if (report.priority < proof->tree.priorities[number])
            proof->tree.priorities[number] = (uint16_t)report.priority;
        if (head.solved_unit == i + 1)
            proof->queue.solved_unit = number + 1;
    }
    return JG_OK;
}

/* ---- The borrower ---- */

/* The reply is filled in as the work goes on, and starts with a copy of the work's head. */
static message_head *reply_head(const proof_link *link) {
    return link->message.data;
}

static unit_report *reply_reports(const proof_link *link) {
    return (unit_report *)(reply_head(link) + 1);
}

static void drop_borrowed_tree(proof_link *link, budget *memory) {
    jg_pdb_idastar_end(&link->borrowed.search, memory);
    link->running = NULL;
}

/* A two-way plan holds for one bound, and a one-way plan for any. */
static bool has_same_plan(const message_head *a, const message_head *b) {
    return a->units.backward == b->units.backward &&
           (!a->plan.is_two_way || a->units.bound == b->units.bound) &&
           a->plan.is_two_way == b->plan.is_two_way && a->plan.cut == b->plan.cut &&
           memcmp(a->plan.choices, b->plan.choices, sizeof a->plan.choices) == 0 &&
           memcmp(a->plan.tiers, b->plan.tiers, sizeof a->plan.tiers) == 0;
}

jg_code jg_remote_read_boards(const void *work, size_t size, jg_board *boards[2], jg_error *error) {
    message_head head;
    if (read_head(&head, work, size, error))
        return JG_ERROR_INPUT;
    jg_error fault = {JG_ERROR_INPUT, "the work is not whole"};
    /* Each unit takes more than a byte. */
    bool whole = size - sizeof head >= 2 * tile_bytes(&head) + (uint64_t)head.range.count;
    for (size_t i = 0; whole && i < 2; i++) {
        uint16_t tiles[TABLE_CELLS];
        memcpy(tiles, (const char *)work + sizeof head + i * tile_bytes(&head), tile_bytes(&head));
        whole = (boards[i] = jg_board_new(head.rows, head.cols, tiles, &fault)) != NULL;
    }
    return whole && jg_solvable(boards[0], boards[1])
               ? JG_OK
               : jg_fail(error, fault.code, "%s", fault.message);
}

jg_code jg_remote_begin(job *task, const void *work, size_t size, jg_error *error) {
    proof_link *link = task->proof;
    borrowed_work *borrowed = &link->borrowed;
    message_head head;
    memcpy(&head, work, sizeof head);
    if (!jg_units_suit(&head.units, &task->problem))
        return jg_fail(error, JG_ERROR_INPUT, "the work was made in another frame");
    borrowed->in_use = true;
    /* The tree is kept for more work from the same queue, since the units' prefixes overlap. */
    borrowed->has_plan = borrowed->has_plan && has_same_plan(&head, reply_head(link));
    if (head.queue_id != borrowed->queue_id || !borrowed->has_plan)
        drop_borrowed_tree(link, task->memory);
    borrowed->queue_id = head.queue_id;
    borrowed->next = (const uint8_t *)work + sizeof head + 2 * tile_bytes(&head);
    borrowed->end = (const uint8_t *)work + size;
    borrowed->decoded = 0;
    link->message.size = sizeof head + head.range.count * sizeof(unit_report);
    if (!buffer_room(&link->message, link->message.size))
        return jg_fail_memory(error);
    memcpy(reply_head(link), &head, sizeof head);
    return JG_OK;
}

/* The lender's tables and partitions if they fit here, and else the weakest tables. */
static outcome find_tables(const plan_summary *plan, search_direction direction,
                           chosen_tables *found, job *task) {
    pdb_store *store;
    TRY(jg_pdb_store_find(direction == FROM_GOAL ? task->problem.start : task->problem.goal, task,
                          &store));
    int wanted = plan->tiers[direction] < store->tier_count ? plan->tiers[direction] : 0;
    task->search_bytes = jg_prover_bytes_wanted(task);
    outcome fetched = jg_pdb_store_fits(store, wanted, task)
                          ? jg_pdb_store_fetch(store, wanted, false, task)
                          : OVER_BUDGET;
    TRY(fetched == OVER_BUDGET ? jg_pdb_store_fetch(store, wanted = 0, false, task) : fetched);
    const pdb_set *set = &store->tiers[wanted].set;
    pdb_choice choice = plan->choices[direction];
    if (wanted != plan->tiers[direction] || choice.partitions[0] >= set->plan.partition_count ||
        choice.partitions[1] >= set->plan.partition_count)
        choice = jg_default_pdb_choice(set);
    choice.backward = direction == FROM_GOAL;
    *found = (chosen_tables){set, choice};
    return DONE;
}

static outcome adopt_lenders_plan(proof_link *link, job *task) {
    const message_head *head = reply_head(link);
    search_direction direction = head->units.backward ? FROM_GOAL : FROM_START,
                     other = head->units.backward ? FROM_START : FROM_GOAL;
    search_plan plan = {.direction = direction, .bound = head->units.bound, .cut = head->plan.cut};
    memcpy(plan.nodes, head->plan.nodes, sizeof plan.nodes);
    TRY(find_tables(&head->plan, direction, &plan.tables[direction], task));
    if (head->plan.is_two_way) {
        outcome found = find_tables(&head->plan, other, &plan.tables[other], task);
        TRY(found == OVER_BUDGET ? DONE : found);
        plan.is_two_way = found == DONE;
    }
    jg_planned_search_adopt(&link->borrowed.planned, &plan, task->memory);
    link->borrowed.has_plan = true;
    return DONE;
}

static outcome begin_borrowed_tree(proof_link *link, job *task) {
    borrowed_work *borrowed = &link->borrowed;
    if (!borrowed->has_plan)
        TRY(adopt_lenders_plan(link, task));
    TRY(jg_planned_search_prepare(&borrowed->planned, &borrowed->search, task));
    TRY(jg_pdb_idastar_begin(&borrowed->search, planned_heuristic(&borrowed->planned), task));
    link->running = &borrowed->search;
    return DONE;
}

static outcome queue_borrowed_units(proof_link *link, job *task) {
    borrowed_work *borrowed = &link->borrowed;
    fringe *tree = &borrowed->search.tree;
    unit_report *reports = reply_reports(link);
    uint32_t count = reply_head(link)->range.count;
    while (borrowed->decoded < count) {
        TRY(jg_decode_unit(&borrowed->search.child_numbers, tree, &borrowed->next, borrowed->end,
                           &reports[borrowed->decoded++].number, task->memory));
        job_spend(task, STORED_NODE);
        if (job_must_pause(task))
            return MORE;
    }
    tree->bound = reply_head(link)->units.bound;
    tree->open.count = 0;
    while (count--) /* the queue is read from its end */
        fringe_open_node(tree, reports[count].number);
    jg_units_begin(&borrowed->search.queue, tree, true);
    return DONE;
}

static void fill_in_reply(proof_link *link, const job *task) {
    const pdb_idastar *proof = &link->borrowed.search;
    message_head *head = reply_head(link);
    unit_report *reports = reply_reports(link);
    for (uint32_t i = 0; i < head->range.count; i++) {
        uint32_t number = reports[i].number;
        reports[i].weight = number == NO_NODE ? 0 : proof->tree.subtree_sizes[number];
        reports[i].priority = number == NO_NODE ? UINT16_MAX : proof->tree.priorities[number];
        if (number != NO_NODE && number + 1 == proof->queue.solved_unit)
            head->solved_unit = i + 1;
    }
    head->nodes = task->stats.nodes;
}

outcome jg_remote_step(void *link, job *task) {
    proof_link *self = link;
    unit_queue *queue = &self->borrowed.search.queue;
    task->options.metric = JG_METRIC_SINGLE; /* only such proofs are lent */
    job_set_node_cost(task, PROVER_NODE);
    if (!self->running)
        TRY(begin_borrowed_tree(self, task));
    if (!queue->tree)
        TRY(queue_borrowed_units(self, task));
    TRY(jg_units_search(queue, task));
    fill_in_reply(self, task);
    return DONE;
}

const buffer *jg_remote_end(job *task, bool finished) {
    proof_link *link = task->proof;
    jg_units_free(&link->borrowed.search.queue, task->memory);
    if (!finished) {
        drop_borrowed_tree(link, task->memory);
        link->borrowed.has_plan = false;
    }
    return finished ? &link->message : NULL;
}
