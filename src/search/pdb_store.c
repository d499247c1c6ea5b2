#include "search/pdb_store.h"

#include <math.h>

static void empty_tier(tier *emptied, budget *memory) {
    jg_pdb_set_empty(&emptied->set, memory);
    jg_budget_free(&emptied->heuristic, memory);
}

void jg_pdb_store_empty(pdb_store *self, budget *memory) {
    for (int number = 0; number < self->tier_count; number++)
        empty_tier(&self->tiers[number], memory);
    self->best = self->fetching = NO_TIER;
    self->nodes_spent = 0;
    self->priced = false; /* what was built is now in the cache */
}

static void empty(void *state, budget *memory) {
    jg_pdb_store_empty(state, memory);
}

static size_t bytes(const void *state) {
    const pdb_store *self = state;
    size_t total = 0;
    for (int number = 0; number < self->tier_count; number++)
        total +=
            jg_pdb_set_bytes(&self->tiers[number].set) + self->tiers[number].heuristic.capacity;
    return total;
}

static const kept_kind PDB_STORE = {sizeof(pdb_store), empty, bytes};

static void stop_fetching(pdb_store *self, budget *memory) {
    if (self->fetching != NO_TIER)
        empty_tier(&self->tiers[self->fetching], memory);
    self->fetching = NO_TIER;
}

/* The strongest complete set below that tier, or NULL. */
static const pdb_set *set_below(const pdb_store *self, int number) {
    while (number--)
        if (self->tiers[number].heuristic.data)
            return &self->tiers[number].set;
    return NULL;
}

static void price_tiers_from(pdb_store *self, int first, const table_cache *cache) {
    for (int number = first; number < self->tier_count; number++)
        self->tiers[number].price =
            jg_pdb_set_price(&self->tiers[number].set.plan, set_below(self, number), cache);
}

static void price_tiers(pdb_store *self, shared_state *shared) {
    stop_fetching(self, &shared->memory); /* it may have begun with another cache */
    price_tiers_from(self, 0, &shared->cache);
    for (int number = 0; number < self->tier_count; number++)
        self->tiers[number].too_little = 0;
    self->priced = true;
    self->cache_revision = shared->cache.revision;
}

outcome jg_pdb_store_find(const jg_board *goal, jg_metric metric, job *task, pdb_store **found) {
    puzzle shape = jg_frame_of(goal).puzzle;
    uint32_t key = puzzle_key(shape) << 1 | (metric == JG_METRIC_MULTI);
    shared_state *shared = task->context->shared;
    pdb_store *self = jg_kept_find(shared, &PDB_STORE, key);
    bool is_current = self && self->priced && self->cache_revision == shared->cache.revision;
    if (!is_current && !task->context->exclusive)
        return ask_for_exclusive_access(task->context);
    if (!self) {
        if (!(self = jg_kept_state(shared, &PDB_STORE, key)))
            return NO_MEMORY;
        self->best = self->fetching = NO_TIER;
        while (self->tier_count < TIERS && jg_plan_tier(shape, metric, self->tier_count,
                                                        &self->tiers[self->tier_count].set.plan))
            self->tier_count++;
    }
    if (!is_current)
        price_tiers(self, shared);
    *found = self;
    return DONE;
}

/* Tier 0 need not leave room for the search: there is no weaker tier to fall back on. */
static bool has_room(const tier *wanted, int sharers, size_t search_bytes, budget *memory) {
    const pdb_price *price = &wanted->price;
    double others_share = sharers > 1 ? price->cached_bytes * (sharers - 1) / sharers : 0;
    double beside = fmax(price->scratch, wanted->set.plan.tier ? (double)search_bytes : 0);
    double needed = fmax(price->bytes - others_share + beside, 1.1 * (double)wanted->too_little);
    return needed < (double)SIZE_MAX && jg_budget_allows(memory, (size_t)needed);
}

bool jg_pdb_store_fits(const pdb_store *self, int number, size_t search_bytes, job *task) {
    const tier *wanted = &self->tiers[number];
    return wanted->heuristic.data || number == self->fetching ||
           has_room(wanted, task->context->shared->cache.sharers, search_bytes, task->memory);
}

static outcome fetch_tier(tier *wanted, job *task) {
    TRY(jg_pdb_set_fetch(&wanted->set, &task->context->shared->cache, &task->context->slice));
    bool is_multi = wanted->set.plan.metric == JG_METRIC_MULTI;
    TRY(jg_budget_allocate(&wanted->heuristic, task->memory, 1,
                           CACHE_LINE +
                               (is_multi ? sizeof(slide_heuristic) : sizeof(pdb_heuristic))));
    if (is_multi)
        jg_slide_heuristic_init(buffer_aligned(&wanted->heuristic), &wanted->set);
    else
        jg_pdb_heuristic_init(buffer_aligned(&wanted->heuristic), &wanted->set,
                              jg_default_pdb_choice(&wanted->set));
    return DONE;
}

static outcome get_tier(pdb_store *self, int number, bool is_asked, size_t search_bytes,
                        job *task) {
    tier *wanted = &self->tiers[number];
    if (wanted->heuristic.data)
        return DONE;
    if (!task->context->exclusive)
        return ask_for_exclusive_access(task->context);
    if (self->fetching != number) {
        stop_fetching(self, task->memory);
        /* A copy is faster than a mapping, and nothing that happens to the file can harm it. */
        int sharers = task->context->shared->cache.sharers;
        bool must_share = sharers > 1 && !has_room(wanted, 1, search_bytes, task->memory);
        wanted->set.weaker = set_below(self, number);
        wanted->set.terms =
            (fetch_terms){.mapped_among = must_share ? sharers : 0,
                          .adds_no_file = wanted->set.plan.only_if_asked && !is_asked};
    }
    task->context->activity = JG_EVENT_BUILDING;
    outcome fetched = fetch_tier(wanted, task);
    self->fetching = fetched == MORE ? number : NO_TIER;
    if (fetched == DONE) {
        self->best = number > self->best ? number : self->best;
        self->nodes_spent -= (uint64_t)fmin(wanted->price.nodes, (double)self->nodes_spent);
        price_tiers_from(self, number + 1, &task->context->shared->cache);
        task->context->activity = JG_EVENT_SEARCHING;
    } else if (fetched != MORE) {
        empty_tier(wanted, task->memory);
        wanted->too_little = fetched == OVER_BUDGET ? 1 + jg_budget_room(task->memory) : 0;
    }
    return fetched;
}

outcome jg_pdb_store_fetch(pdb_store *self, int number, size_t search_bytes, job *task) {
    return get_tier(self, number, false, search_bytes, task);
}

outcome jg_pdb_store_fetch_asked(pdb_store *self, int number, job *task) {
    return get_tier(self, number, true, 0, task);
}

/* Only a wide board's proof can take long enough to justify gigabytes that nobody asked for. */
static bool is_paid_for(const pdb_store *self, const tier *candidate) {
    const tier_plan *plan = &candidate->set.plan;
    return (double)self->nodes_spent >= candidate->price.nodes &&
           (candidate->price.cached || !plan->only_if_asked ||
            puzzle_cells(plan->shape) > NARROW_CELLS);
}

outcome jg_pdb_store_update(pdb_store *self, bool needed, size_t search_bytes, job *task) {
    int wanted = self->tier_count - 1;
    while (wanted > self->best && wanted != self->fetching &&
           !(is_paid_for(self, &self->tiers[wanted]) &&
             jg_pdb_store_fits(self, wanted, search_bytes, task)))
        wanted--;
    if (needed && wanted == NO_TIER)
        return jg_pdb_store_fetch(self, 0, search_bytes, task);
    outcome fetched =
        wanted > self->best ? jg_pdb_store_fetch(self, wanted, search_bytes, task) : DONE;
    return fetched == OVER_BUDGET ? MORE : fetched;
}
