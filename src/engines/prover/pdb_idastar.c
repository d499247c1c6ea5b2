#include "engines/prover/pdb_idastar.h"

#include <string.h>

static void end_queue(pdb_idastar *self, job *task) {
    jg_units_free(&self->queue, task->memory);
    jg_budget_free(&self->decoder.children, task->memory);
    task->shared_out++;
}

outcome jg_pdb_idastar_begin(pdb_idastar *self, const pdb_heuristic *heuristic, job *task) {
    node_room root;
    end_queue(self, task);
    task->proof = self;
    self->in_solved_unit = false;
    TRY(jg_root_of_boards(heuristic, task->start, task->goal, &self->view, (node *)&root));
    TRY(jg_fringe_begin(&self->tree, heuristic, (node *)&root, task));
    if (task->saved_units) {
        unit_header header;
        memcpy(&header, task->saved_units, sizeof header);
        task->next_saved_unit = task->saved_units + sizeof header;
        self->units_to_read = header.count;
        self->tree.bound = header.bound;
        self->tree.is_subtree = header.holds_solution;
        self->tree.open.count = 0;
    }
    return DONE;
}

static outcome read_saved_units(pdb_idastar *self, job *task) {
    node_list *open = &self->tree.open;
    while (self->units_to_read) {
        uint32_t number;
        TRY(jg_decode_unit(&self->decoder, &self->tree, &task->next_saved_unit,
                           task->saved_units_end, &number, task->memory));
        if (number != NO_NODE && open->count < self->tree.capacity)
            open->items[open->count++] = number;
        if (--self->units_to_read % 1024 == 1 && job_must_pause(task))
            return MORE;
    }
    task->saved_units = NULL;
    jg_units_begin(&self->queue, &self->tree, true);
    return DONE;
}

static outcome answer(pdb_idastar *self, job *task) {
    int length = self->tree.goal->depth;
    if (length != task->result.lower_bound)
        return BROKEN;
    jg_fringe_path(&self->tree, self->tree.goal->origin, self->path);
    char *moves = jg_job_answer(task, length);
    if (!moves)
        return NO_MEMORY;
    bool backward = self->tree.heuristic->choice.backward;
    for (int i = 0; i < length; i++)
        moves[i] =
            self->view.letters[backward ? opposite(self->path[length - 1 - i]) : self->path[i]];
    return DONE;
}

/* Workers keep no paths, which keeps their nodes small. The winning unit, a tiny part of the whole,
 * is searched again as a tree of its own. */
static outcome enter_solved_unit(pdb_idastar *self, job *task) {
    uint32_t solved_unit = self->queue.solved_unit - 1;
    node_room root;
    memcpy(&root, fringe_node(&self->tree, solved_unit), self->tree.heuristic->node_size);
    jg_fringe_path(&self->tree, solved_unit, self->path);
    end_queue(self, task);
    self->in_solved_unit = true;
    TRY(jg_fringe_begin(&self->tree, self->tree.heuristic, (node *)&root, task));
    self->tree.is_subtree = true;
    return DONE;
}

/* A winner that a weaker automaton found, in a borrower or before a checkpoint, may have no
 * solution that this one allows. The iteration is then searched again. */
static outcome restart_iteration(pdb_idastar *self, job *task) {
    self->restarted = true;
    return jg_pdb_idastar_begin(self, self->tree.heuristic, task);
}

static outcome search_units(pdb_idastar *self, job *task) {
    TRY(jg_units_search(&self->queue, task));
    if (self->queue.solved_unit)
        return enter_solved_unit(self, task);
    if (job_is_settled(task))
        return DONE;
    if (self->tree.is_subtree)
        return restart_iteration(self, task);
    /* That was the rest of a saved iteration. The next needs the whole tree. */
    job_raise_bound(task, self->tree.bound + 2);
    return jg_pdb_idastar_begin(self, self->tree.heuristic, task);
}

static void split_into_units(pdb_idastar *self, job *task) {
    fringe *tree = &self->tree;
    memset(tree->weights, 0, tree->count * sizeof *tree->weights);
    /* Otherwise the refuted bounds are worth searching again, for the order that they give. */
    if (task->resumed && !self->in_solved_unit && tree->bound < task->result.lower_bound) {
        tree->bound = task->result.lower_bound - 2;
        jg_fringe_reopen(tree, task);
    }
    jg_units_begin(&self->queue, tree, false);
}

outcome jg_pdb_idastar_step(pdb_idastar *self, job *task) {
    if (task->saved_units)
        TRY(read_saved_units(self, task));
    while (!job_is_settled(task)) {
        if (self->queue.tree) {
            TRY(search_units(self, task));
            continue;
        }
        TRY(jg_fringe_grow(&self->tree, task));
        if (self->tree.goal)
            return answer(self, task);
        if (!fringe_is_exhausted(&self->tree, task))
            split_into_units(self, task);
        else if (!job_is_settled(task))
            TRY(restart_iteration(self, task));
    }
    return DONE;
}

void jg_pdb_idastar_end(pdb_idastar *self, job *task) {
    end_queue(self, task);
    task->proof = NULL;
}

unit_header jg_pdb_idastar_header(const pdb_idastar *self, uint32_t count) {
    const tier_plan *plan = &self->tree.heuristic->set->plan;
    unit_header header = {.rows = (uint8_t)plan->shape.rows,
                          .cols = (uint8_t)plan->shape.cols,
                          .home = (uint8_t)plan->shape.home,
                          .backward = self->tree.heuristic->choice.backward,
                          .holds_solution = self->tree.is_subtree,
                          .tier = (uint8_t)plan->tier,
                          .bound = (uint16_t)self->tree.bound,
                          .count = count};
    memcpy(header.letters, self->view.letters, DIRECTIONS);
    return header;
}

bool jg_units_suit(const unit_header *header, const job *task) {
    frame view = jg_frame_of(header->backward ? task->start : task->goal);
    return same_puzzle(view.puzzle, (puzzle){header->rows, header->cols, header->home}) &&
           same_puzzle(view.puzzle, jg_frame_of(task->goal).puzzle) && header->backward <= 1 &&
           memcmp(view.letters, header->letters, DIRECTIONS) == 0;
}

outcome jg_pdb_idastar_save(job *task, buffer *to) {
    pdb_idastar *self = task->proof;
    if (task->saved_units)
        return jg_buffer_append(to, task->saved_units,
                                (size_t)(task->saved_units_end - task->saved_units));
    if (!self || !(self->in_solved_unit ||
                   (self->queue.tree && self->tree.bound == task->result.lower_bound)))
        return DONE;
    const fringe *tree = &self->tree;
    size_t header_at = to->size;
    unit_header header = jg_pdb_idastar_header(self, self->in_solved_unit);
    header.bound = (uint16_t)task->result.lower_bound;
    TRY(jg_buffer_append(to, &header, sizeof header));
    if (self->in_solved_unit)
        return jg_encode_unit(to, tree, 0, FSM_MOVES, self->path);
    buffer marks = {0};
    outcome saved = (marks.data = calloc(tree->count, sizeof(bool))) ? DONE : NO_MEMORY;
    const bool *unfinished = marks.data;
    if (saved == DONE)
        jg_units_mark_unfinished(&self->queue, marks.data);
    for (uint32_t i = 0; saved == DONE && i < tree->open.count; i++) {
        uint32_t number = tree->open.items[i];
        header.count += unfinished[number];
        if (unfinished[number])
            saved = jg_encode_unit(to, tree, number, fringe_node(tree, number)->moves, self->path);
    }
    memcpy((char *)to->data + header_at, &header, sizeof header);
    buffer_free(&marks);
    return saved;
}
