#include "search/pdb_store.h"

#include "text/writer/names.h"

_Static_assert((int)TIERS <= MOST_TIERS, "the ledger has a price for each tier");

static void empty_tier(void *store, int number, budget *memory) {
    tier *emptied = &((pdb_store *)store)->tiers[number];
    jg_pdb_set_empty(&emptied->set, memory);
    jg_budget_free(&emptied->heuristic, memory);
}

void jg_pdb_store_empty(pdb_store *self, budget *memory) {
    for (int number = 0; number < self->tier_count; number++)
        empty_tier(self, number, memory);
    jg_ledger_reset(&self->account);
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

/* The strongest complete set below that tier, or NULL. */
static const pdb_set *set_below(const pdb_store *self, int number) {
    while (number--)
        if (self->tiers[number].heuristic.data)
            return &self->tiers[number].set;
    return NULL;
}

static void price_tiers_from(pdb_store *self, int first, const table_cache *cache) {
    for (int number = first; number < self->tier_count; number++) {
        const tier_plan *plan = &self->tiers[number].set.plan;
        pdb_price price = jg_pdb_set_price(plan, set_below(self, number), cache);
        self->tiers[number].price = price;
        double seconds = price.seconds * (number ? 1 : FIRST_TABLES_DISCOUNT);
        /* Only a wide board's proof runs long enough to gain from the largest sets. */
        if (plan->only_if_asked)
            seconds = puzzle_cells(plan->shape) > NARROW_CELLS
                          ? (seconds + price.bytes * BYTE_FIRST_TOUCHED) / LARGE_SET_SAVING
                          : INFINITY;
        self->account.prices[number] = seconds;
    }
}

static void price_tiers(pdb_store *self, shared_state *shared) {
    if (self->account.fetching != NO_TIER) /* it may have begun with another cache */
        empty_tier(self, self->account.fetching, &shared->memory);
    self->account.fetching = NO_TIER;
    price_tiers_from(self, 0, &shared->cache);
    for (int number = 0; number < self->tier_count; number++)
        self->tiers[number].too_little = 0;
    self->priced = true;
    self->cache_revision = shared->cache.revision;
}

outcome jg_pdb_store_find(const jg_board *goal, job *task, pdb_store **found) {
    puzzle shape = jg_frame_of(goal).puzzle;
    jg_metric metric = task->options.metric;
    uint32_t key = puzzle_key(shape) << 1 | (metric == JG_METRIC_MULTI);
    shared_state *shared = task->context->shared;
    pdb_store *self = jg_kept_find(shared, &PDB_STORE, key);
    bool is_current = self && self->priced && self->cache_revision == shared->cache.revision;
    if (!is_current && !task->context->exclusive)
        return ask_for_exclusive_access(task->context);
    if (!self) {
        if (!(self = jg_kept_state(shared, &PDB_STORE, key)))
            return NO_MEMORY;
        jg_ledger_reset(&self->account);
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
static bool has_room(const tier *wanted, int sharers, job *task) {
    const pdb_price *price = &wanted->price;
    double others_share = sharers > 1 ? price->cached_bytes * (sharers - 1) / sharers : 0;
    double beside = fmax(price->scratch, wanted->set.plan.tier ? (double)task->search_bytes : 0);
    double needed = fmax(price->bytes - others_share + beside, 1.1 * (double)wanted->too_little);
    return needed < (double)SIZE_MAX && jg_budget_allows(task->memory, (size_t)needed);
}

bool jg_pdb_store_fits(const pdb_store *self, int number, job *task) {
    const tier *wanted = &self->tiers[number];
    return wanted->heuristic.data || number == self->account.fetching ||
           has_room(wanted, task->context->shared->cache.sharers, task);
}

static bool fits(void *store, int number, job *task) {
    return jg_pdb_store_fits(store, number, task);
}

static outcome fetch_tier(void *store, int number, job *task) {
    tier *wanted = &((pdb_store *)store)->tiers[number];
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
    price_tiers_from(store, number + 1, &task->context->shared->cache);
    return DONE;
}

static const tier_source SOURCE = {fits, fetch_tier, empty_tier};

outcome jg_pdb_store_fetch(pdb_store *self, int number, bool asked, job *task) {
    tier *wanted = &self->tiers[number];
    if (wanted->heuristic.data)
        return DONE;
    if (self->account.fetching != number && task->context->exclusive) {
        /* A copy is faster than a mapping, and nothing that happens to the file can harm it. */
        int sharers = task->context->shared->cache.sharers;
        bool must_share = sharers > 1 && !has_room(wanted, 1, task);
        wanted->set.weaker = set_below(self, number);
        wanted->set.terms = (fetch_terms){.mapped_among = must_share ? sharers : 0,
                                          .adds_no_file = wanted->set.plan.only_if_asked && !asked};
    }
    outcome fetched = jg_ledger_fetch(&self->account, &SOURCE, number, task);
    if (fetched == OVER_BUDGET)
        wanted->too_little = 1 + jg_budget_room(task->memory);
    return fetched;
}

int jg_pdb_store_tier(const pdb_store *self, jg_table_set name) {
    int strongest = self->tier_count - 1, usual = strongest;
    while (self->tiers[usual].set.plan.only_if_asked)
        usual--;
    return name == JG_SET_SMALL                        ? 0
           : name == JG_SET_DEFAULT                    ? usual
           : name == JG_SET_LARGE && usual < strongest ? usual + 1
                                                       : strongest;
}

outcome jg_pdb_store_update(pdb_store *self, bool needed, job *task) {
    if (task->options.tables)
        return jg_pdb_store_fetch(self, jg_pdb_store_tier(self, task->options.tables), true, task);
    int due = jg_ledger_due(&self->account, &SOURCE, task);
    if (needed && self->account.best == NO_TIER && due <= 0)
        return jg_pdb_store_fetch(self, 0, false, task);
    outcome fetched = due == NO_TIER ? DONE : jg_pdb_store_fetch(self, due, false, task);
    return fetched == OVER_BUDGET ? MORE : fetched;
}

const void *jg_pdb_store_tables(const pdb_store *self, const job *task) {
    jg_table_set name = task->options.tables;
    int number = name ? jg_pdb_store_tier(self, name) : self->account.best;
    const buffer *heuristic = number == NO_TIER ? NULL : &self->tiers[number].heuristic;
    return heuristic && heuristic->data ? buffer_aligned(heuristic) : NULL;
}

void jg_pdb_store_note_use(const pdb_store *self, job *task) {
    int best = self->account.best;
    jg_table_set name = task->options.tables                              ? task->options.tables
                        : best == jg_pdb_store_tier(self, JG_SET_DEFAULT) ? JG_SET_DEFAULT
                        : best == 0                                       ? JG_SET_SMALL
                        : best == self->tier_count - 1                    ? JG_SET_STRONGEST
                                                                          : JG_SET_LARGE;
    task->stats.tables = jg_named_value(JG_ENUM_TABLES, (int)name)->name;
}
