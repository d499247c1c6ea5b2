#include "search/pdb_store.h"

static outcome ask_for_exclusive_access(job *task) {
    task->context->wants_exclusive = true;
    return MORE;
}

static void release(void *state, budget *memory) {
    pdb_store *self = state;
    for (int number = 0; number < self->tier_count; number++)
        jg_pdb_set_empty(&self->tiers[number].set, memory);
}

static const kept_kind PDB_STORE = {sizeof(pdb_store), release};

outcome jg_pdb_store_find(job *task, pdb_store **found) {
    puzzle shape = jg_frame_of(task->problem.goal).puzzle;
    shared_state *shared = task->context->shared;
    if ((*found = jg_kept_find(shared, &PDB_STORE, shape)))
        return DONE;
    if (!task->context->exclusive)
        return ask_for_exclusive_access(task);
    pdb_store *self = *found = jg_kept_state(shared, &PDB_STORE, shape);
    if (!self)
        return NO_MEMORY;
    self->best = self->fetching = NO_TIER;
    for (tier *each = self->tiers;
         self->tier_count < TIERS && jg_plan_tier(shape, self->tier_count, &each->set.plan);
         each++, self->tier_count++)
        each->price = jg_pdb_set_price(&each->set.plan, &shared->cache);
    return DONE;
}

outcome jg_pdb_store_fetch(pdb_store *self, int number, job *task) {
    tier *wanted = &self->tiers[number];
    if (wanted->heuristic.set)
        return DONE;
    if (!task->context->exclusive)
        return ask_for_exclusive_access(task);
    if (self->fetching != NO_TIER && self->fetching != number)
        jg_pdb_set_empty(&self->tiers[self->fetching].set, task->memory);
    task->context->activity = JG_EVENT_BUILDING;
    outcome fetched =
        jg_pdb_set_fetch(&wanted->set, &task->context->shared->cache, &task->context->slice);
    self->fetching = fetched == MORE ? number : NO_TIER;
    if (fetched == DONE) {
        jg_pdb_heuristic_init(&wanted->heuristic, &wanted->set,
                              jg_default_pdb_choice(&wanted->set));
        self->best = number > self->best ? number : self->best;
        task->context->activity = JG_EVENT_SEARCHING;
    } else if (fetched != MORE) {
        jg_pdb_set_empty(&wanted->set, task->memory);
        wanted->refused_at = fetched == OVER_BUDGET ? task->memory->limit : 0;
    }
    return fetched;
}

static bool is_due(const pdb_store *self, const tier *candidate, job *task) {
    return (double)self->nodes_spent >= candidate->price.nodes &&
           (candidate->price.cached || !candidate->set.plan.only_if_asked) &&
           jg_budget_allows(task->memory, (size_t)candidate->price.bytes) &&
           (!candidate->refused_at || candidate->refused_at < task->memory->limit);
}

outcome jg_pdb_store_update(pdb_store *self, bool needed, job *task) {
    int wanted = self->tier_count - 1;
    while (wanted > self->best && wanted != self->fetching &&
           !is_due(self, &self->tiers[wanted], task))
        wanted--;
    if (needed && wanted == NO_TIER)
        return jg_pdb_store_fetch(self, 0, task);
    outcome fetched = wanted > self->best ? jg_pdb_store_fetch(self, wanted, task) : DONE;
    return fetched == OVER_BUDGET ? MORE : fetched;
}
