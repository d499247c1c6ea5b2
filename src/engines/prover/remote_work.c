/* Divides a proof among processes. The lender sends a range of its queue's units, with the boards.
 * The borrower rebuilds those units in a tree of its own, searches them to the same bound, and
 * replies with what it learnt of each. Both must be the same version, and the messages are never
 * stored, so their layout may change. */
#include "base/error.h"
#include "engines/prover/link_state.h"
#include "engines/prover/proof_link.h"
#include "engines/prover/prover.h"
#include "search/pdb_store.h"

#include <string.h>

/* Both messages begin with this. Work goes on with the start's and the goal's tiles and the encoded
 * units, and a reply with a unit_report for each unit. */
typedef struct {
    uint32_t version, queue_id;
    unit_range range;
    unit_header units;
    pdb_choice choice;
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
    VERSION = 1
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

static outcome write_work(proof_link *link, const search_problem *problem) {
    pdb_idastar *proof = link->running;
    buffer *out = &link->message;
    message_head head;
    memset(&head, 0, sizeof head);
    TRY(jg_units_lend(&proof->queue, &head.range));
    if (!head.range.count)
        return DONE;
    if (!proof->queue.id)
        proof->queue.id = ++link->last_queue_id;
    head.version = VERSION;
    head.queue_id = proof->queue.id;
    head.units = jg_pdb_idastar_header(proof, head.range.count);
    head.choice = proof->tree.heuristic->choice;
    head.rows = (uint16_t)problem->start->rows;
    head.cols = (uint16_t)problem->start->cols;
    TRY(jg_buffer_append(out, &head, sizeof head));
    TRY(jg_buffer_append(out, problem->start->tiles, tile_bytes(&head)));
    TRY(jg_buffer_append(out, problem->goal->tiles, tile_bytes(&head)));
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
    if (can_lend)
        link->message.size = 0;
    outcome written = can_lend ? write_work(link, &task->problem) : DONE;
    *work = link->message.data;
    *size = can_lend && written == DONE ? link->message.size : 0;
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
    if (!proof || head.queue_id != proof->queue.id || head.units.bound != proof->tree.bound ||
        !jg_units_take_back(&proof->queue, head.range))
        return JG_OK;
    task->stats.nodes += head.nodes;
    task->stats.nodes_elsewhere += head.nodes;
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
    /* The tree is kept for more work from the same queue, since the units' prefixes overlap. */
    if (head.queue_id != borrowed->queue_id ||
        (link->running && head.units.backward != borrowed->search.tree.heuristic->choice.backward))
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

/* With the lender's tables and partitions if they fit here, and else with the weakest tables. */
static outcome begin_borrowed_tree(proof_link *link, job *task) {
    const message_head *head = reply_head(link);
    pdb_store *store;
    TRY(jg_pdb_store_find(task, &store));
    int wanted = head->units.tier < store->tier_count ? head->units.tier : 0;
    size_t search_bytes = jg_prover_bytes_wanted(task);
    outcome fetched = jg_pdb_store_fits(store, wanted, search_bytes, task)
                          ? jg_pdb_store_fetch(store, wanted, search_bytes, task)
                          : OVER_BUDGET;
    TRY(fetched == OVER_BUDGET ? jg_pdb_store_fetch(store, 0, search_bytes, task) : fetched);
    const pdb_heuristic *best = pdb_store_best(store);
    const tier_plan *plan = &best->set->plan;
    pdb_choice choice = head->choice;
    if (plan->tier != head->units.tier || choice.partitions[0] >= plan->partition_count ||
        choice.partitions[1] >= plan->partition_count)
        choice = best->choice;
    choice.backward = head->units.backward;
    buffer *heuristic = &link->borrowed.heuristic;
    TRY(budget_reserve(heuristic, task->memory, sizeof(pdb_heuristic)));
    jg_pdb_heuristic_init(heuristic->data, best->set, choice);
    TRY(jg_pdb_idastar_begin(&link->borrowed.search, heuristic->data, task));
    link->running = &link->borrowed.search;
    return DONE;
}

static outcome queue_borrowed_units(proof_link *link, job *task) {
    borrowed_work *borrowed = &link->borrowed;
    fringe *tree = &borrowed->search.tree;
    unit_report *reports = reply_reports(link);
    uint32_t count = reply_head(link)->range.count;
    while (borrowed->decoded < count) {
        TRY(jg_decode_unit(&borrowed->search.decoder, tree, &borrowed->next, borrowed->end,
                           &reports[borrowed->decoded++].number, task->memory));
        if (borrowed->decoded % UNITS_PER_CLOCK_CHECK == 0 && job_must_pause(task))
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
    if (!finished)
        drop_borrowed_tree(link, task->memory);
    return finished ? &link->message : NULL;
}
