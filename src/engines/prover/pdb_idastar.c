#include "engines/prover/pdb_idastar.h"

#include <string.h>

static void end_pool(exact_search *self, job *task) {
    jg_units_free(&self->pool, task->memory);
    jg_block_free(&self->graft.children, task->memory);
    task->shared_out++;
}

outcome jg_exact_begin(exact_search *self, const guide *tables, job *task) {
    node_room root;
    end_pool(self, task);
    task->proof = self;
    self->following = false;
    TRY(jg_root_of_boards(tables, task->start, task->goal, &self->view, (node *)&root));
    TRY(jg_fringe_begin(&self->tree, tables, (node *)&root, task));
    if (task->saved_units) {
        unit_header header;
        memcpy(&header, task->saved_units, sizeof header);
        task->next_saved_unit = task->saved_units + sizeof header;
        self->units_to_read = header.count;
        self->tree.bound = header.bound;
        self->tree.is_part = header.is_winner;
        self->tree.open.count = 0;
    }
    return DONE;
}

static outcome read_saved_units(exact_search *self, job *task) {
    node_list *open = &self->tree.open;
    while (self->units_to_read) {
        uint32_t number;
        TRY(jg_graft_unit(&self->graft, &self->tree, &task->next_saved_unit, task->saved_units_end,
                          &number, task->memory));
        if (number != NO_NODE && open->count < self->tree.capacity)
            open->items[open->count++] = number;
        if (--self->units_to_read % 1024 == 1 && job_must_pause(task))
            return MORE;
    }
    task->saved_units = NULL;
    jg_units_begin(&self->pool, &self->tree, true);
    return DONE;
}

static outcome answer(exact_search *self, job *task) {
    int length = self->tree.goal->depth;
    if (length != task->result.lower_bound)
        return BROKEN;
    jg_fringe_path(&self->tree, self->tree.goal->origin, self->path);
    char *moves = jg_job_answer(task, length);
    if (!moves)
        return NO_MEMORY;
    bool backward = self->tree.tables->choice.backward;
    for (int i = 0; i < length; i++)
        moves[i] =
            self->view.letters[backward ? opposite(self->path[length - 1 - i]) : self->path[i]];
    return DONE;
}

/* Workers keep no paths, which keeps their nodes small. The winning unit, a tiny part of the whole,
 * is searched again as a tree of its own. */
static outcome follow_winner(exact_search *self, job *task) {
    uint32_t winner = self->pool.winner - 1;
    node_room root;
    memcpy(&root, fringe_node(&self->tree, winner), self->tree.tables->node_size);
    jg_fringe_path(&self->tree, winner, self->path);
    end_pool(self, task);
    self->following = true;
    TRY(jg_fringe_begin(&self->tree, self->tree.tables, (node *)&root, task));
    self->tree.is_part = true;
    return DONE;
}

/* A winner that a weaker automaton found, in a borrower or before a checkpoint, may have no
 * solution that this one allows. The iteration is then searched again. */
static outcome start_over(exact_search *self, job *task) {
    self->misled = true;
    return jg_exact_begin(self, self->tree.tables, task);
}

static outcome search_units(exact_search *self, job *task) {
    TRY(jg_units_search(&self->pool, task));
    if (self->pool.winner)
        return follow_winner(self, task);
    if (job_settled(task))
        return DONE;
    if (self->tree.is_part)
        return start_over(self, task);
    /* That was the rest of a saved iteration. The next needs the whole tree. */
    job_raise_bound(task, self->tree.bound + 2);
    return jg_exact_begin(self, self->tree.tables, task);
}

static void share_out_tree(exact_search *self, job *task) {
    fringe *tree = &self->tree;
    memset(tree->weights, 0, tree->count * sizeof *tree->weights);
    /* Otherwise the refuted bounds are worth searching again, for the order that they give. */
    if (task->resumed && !self->following && tree->bound < task->result.lower_bound) {
        tree->bound = task->result.lower_bound - 2;
        jg_fringe_reopen(tree, task);
    }
    jg_units_begin(&self->pool, tree, false);
}

outcome jg_exact_step(exact_search *self, job *task) {
    if (task->saved_units)
        TRY(read_saved_units(self, task));
    while (!job_settled(task)) {
        if (self->pool.tree) {
            TRY(search_units(self, task));
            continue;
        }
        TRY(jg_fringe_grow(&self->tree, task));
        if (self->tree.goal)
            return answer(self, task);
        if (!fringe_is_spent(&self->tree, task))
            share_out_tree(self, task);
        else if (!job_settled(task))
            TRY(start_over(self, task));
    }
    return DONE;
}

void jg_exact_end(exact_search *self, job *task) {
    end_pool(self, task);
    task->proof = NULL;
}

unit_header jg_exact_header(const exact_search *self, uint32_t count) {
    const tier_plan *plan = &self->tree.tables->set->plan;
    unit_header header = {.rows = (uint8_t)plan->shape.rows,
                          .cols = (uint8_t)plan->shape.cols,
                          .home = (uint8_t)plan->shape.home,
                          .backward = self->tree.tables->choice.backward,
                          .is_winner = self->tree.is_part,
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

outcome jg_exact_save(job *task, byte_list *to, budget *memory) {
    exact_search *self = task->proof;
    if (task->saved_units)
        return jg_append_bytes(to, task->saved_units,
                               (size_t)(task->saved_units_end - task->saved_units), memory);
    if (!self ||
        !(self->following || (self->pool.tree && self->tree.bound == task->result.lower_bound)))
        return DONE;
    const fringe *tree = &self->tree;
    size_t header_at = to->size;
    unit_header header = jg_exact_header(self, self->following);
    header.bound = (uint16_t)task->result.lower_bound;
    TRY(jg_append_bytes(to, &header, sizeof header, memory));
    if (self->following)
        return jg_write_unit(to, tree, 0, CURSOR_MOVES, self->path, memory);
    block marks = {0};
    outcome saved = jg_block_new(&marks, memory, tree->count, sizeof(bool));
    const bool *unfinished = marks.data;
    if (saved == DONE)
        jg_units_mark_unfinished(&self->pool, marks.data);
    for (uint32_t i = 0; saved == DONE && i < tree->open.count; i++) {
        uint32_t number = tree->open.items[i];
        header.count += unfinished[number];
        if (unfinished[number])
            saved = jg_write_unit(to, tree, number, fringe_node(tree, number)->moves, self->path,
                                  memory);
    }
    memcpy((char *)to->room.data + header_at, &header, sizeof header);
    jg_block_free(&marks, memory);
    return saved;
}
