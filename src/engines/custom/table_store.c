#include "engines/custom/table_store.h"

#include <string.h>

_Static_assert((int)CUSTOM_TIERS <= MOST_TIERS, "the ledger has a price for each tier");

/* Smaller tables are built about as fast as they are read. */
static const double FEWEST_SAVED_STATES = 0x1p15;

struct table_store {
    ledger account;
    const custom_puzzle *game; /* of the search that last asked for a tier */
    buffer identity;           /* of the puzzle */
    buffer best, coming;       /* each is empty or holds a table_tier */
    fetch progress;
    bool is_priced;
    unsigned cache_revision; /* that the prices are for */
};

static void free_tier(buffer *tier, budget *memory) {
    for (int i = 0; tier->data && i < MOST_TABLES; i++)
        jg_pages_free(&((table_tier *)tier->data)->contents[i], memory);
    jg_budget_free(tier, memory);
}

static size_t tier_bytes(const buffer *tier) {
    size_t bytes = tier->capacity;
    for (int i = 0; tier->data && i < MOST_TABLES; i++)
        bytes += ((const table_tier *)tier->data)->contents[i].charged;
    return bytes;
}

static void empty_store(void *state, budget *memory) {
    table_store *self = state;
    jg_fetch_end(&self->progress, memory);
    free_tier(&self->best, memory);
    free_tier(&self->coming, memory);
    buffer_free(&self->identity);
    *self = (table_store){0};
    jg_ledger_reset(&self->account);
}

static size_t store_bytes(const void *state) {
    const table_store *self = state;
    return tier_bytes(&self->best) + tier_bytes(&self->coming) + jg_fetch_bytes(&self->progress);
}

table_store *jg_table_store_for(const custom_puzzle *game, job *task) {
    static const kept_kind custom_tables = {sizeof(table_store), empty_store, store_bytes};
    assert(task->context->exclusive);
    table_store *self = jg_kept_state(task->context->shared, &custom_tables, ONLY_KEY);
    /* The places and the classes, which lie together, say all that does not depend on the start. */
    size_t size = (size_t)((char *)game->class_of - (char *)game->place);
    int head[] = {game->places, game->is_multi};
    if (!self || (self->identity.size == sizeof head + size &&
                  memcmp(self->identity.data, head, sizeof head) == 0 &&
                  memcmp((char *)self->identity.data + sizeof head, game->place, size) == 0))
        return self;
    empty_store(self, task->memory);
    bool is_known = jg_buffer_append(&self->identity, head, sizeof head) == DONE &&
                    jg_buffer_append(&self->identity, game->place, size) == DONE;
    return is_known ? self : NULL;
}

const table_tier *jg_best_tier(const table_store *self) {
    return self->best.data;
}

static table_id id_of(const table_plan *table, const job *task) {
    const jg_board *board = task->problem.start;
    return (table_id){
        CUSTOM_TABLE, {.rows = board->rows, .cols = board->cols}, jg_abstraction_hash(&table->of)};
}

static double price_of(const table_plan *table, const job *task) {
    double states = jg_abstract_states(&table->of), each = CUSTOM_STATE_BUILT;
    for (int group = 0; group < table->of.groups; group++)
        each += CUSTOM_STATE_BUILT_PER_TILE * table->of.counts[group];
    bool is_cached = states >= FEWEST_SAVED_STATES &&
                     jg_cache_has(&task->context->shared->cache, id_of(table, task));
    return CUSTOM_TABLE_SET_UP + states * (is_cached            ? CUSTOM_STATE_LOADED
                                           : table->of.is_multi ? 2 * each
                                                                : each);
}

/* A tier gets no price if it adds nothing to the one below, or would leave the search little room.
 */
static void price_tiers(table_store *self, const custom_puzzle *game, job *task) {
    tier_plan plan;
    double below = 0, room = (double)jg_budget_limit(task->memory) / 2;
    for (int tier = 0; tier < CUSTOM_TIERS; tier++) {
        jg_plan_custom_tier(&plan, game, tier);
        bool is_of_use =
            plan.count && plan.states != below && plan.states + sizeof(table_tier) <= room;
        self->account.prices[tier] = is_of_use ? 0 : INFINITY;
        for (int i = 0; is_of_use && i < plan.count; i++)
            self->account.prices[tier] += price_of(&plan.tables[i], task);
        below = plan.states;
    }
    self->is_priced = true;
    self->cache_revision = task->context->shared->cache.revision;
}

static bool has_time_for(void *store, int tier, job *task) {
    return ((const table_store *)store)->account.prices[tier] < job_time_left(task) / 2;
}

static outcome fetch_tables(void *store, int number, job *task) {
    table_store *self = store;
    table_cache no_cache = {.disabled = true};
    if (!self->coming.data) {
        TRY(jg_budget_allocate(&self->coming, task->memory, 1, sizeof(table_tier)));
        jg_plan_custom_tier(&((table_tier *)self->coming.data)->plan, self->game, number);
    }
    for (table_tier *tier = self->coming.data; tier->fetched < tier->plan.count; tier->fetched++) {
        const table_plan *table = &tier->plan.tables[tier->fetched];
        bool is_saved = jg_abstract_states(&table->of) >= FEWEST_SAVED_STATES;
        self->progress.terms.recipe = &table->of;
        TRY(jg_fetch_table(&self->progress, is_saved ? &task->context->shared->cache : &no_cache,
                           id_of(table, task), NULL, &tier->contents[tier->fetched],
                           &task->context->slice));
        jg_fetch_end(&self->progress, task->memory);
        jg_abstract_index(&tier->indexes[tier->fetched], &table->of);
    }
    free_tier(&self->best, task->memory);
    self->best = self->coming;
    self->coming = (buffer){0};
    return DONE;
}

static void drop_coming(void *store, int tier, budget *memory) {
    (void)tier;
    table_store *self = store;
    jg_fetch_end(&self->progress, memory);
    free_tier(&self->coming, memory);
}

static const tier_source SOURCE = {has_time_for, fetch_tables, drop_coming};

int jg_due_tier(table_store *self, const custom_puzzle *game, job *task) {
    job_pay_into(task, &self->account);
    self->game = game;
    bool is_current =
        self->is_priced && self->cache_revision == task->context->shared->cache.revision;
    /* Pricing would take longer than the shortest searches do. */
    if (!is_current && (double)self->account.credit * 1e-9 >= CUSTOM_TABLE_SET_UP)
        price_tiers(self, game, task);
    return jg_ledger_due(&self->account, &SOURCE, task);
}

outcome jg_fetch_tier(table_store *self, int tier, job *task) {
    outcome fetched = jg_ledger_fetch(&self->account, &SOURCE, tier, task);
    if (fetched != MORE)
        self->account.prices[tier] = INFINITY;
    return is_fatal(fetched) ? fetched : MORE;
}
