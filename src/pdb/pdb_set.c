#include "pdb/pdb_set.h"

/* Measured costs. A time is given as the nodes that a search generates meanwhile. */
static const double NODES_PER_BYTE_BUILT = 1.0, NODES_PER_BYTE_LOADED = 0.025, NODES_PER_SET = 15,
                    NODES_PER_SEQUENCE = 2, BYTES_PER_SEQUENCE = 14;

table_id jg_table_of(const tier_plan *plan, int number) {
    if (number < plan->pattern_count)
        return (table_id){PATTERN_TABLE, plan->shape, plan->patterns[number]};
    return (table_id){
        AUTOMATON_TABLE, {plan->shape.rows, plan->shape.cols, 0}, (uint32_t)plan->pruning_depth};
}

static double estimated_bytes(table_id id) {
    if (id.kind == AUTOMATON_TABLE)
        return jg_count_sequences(id.shape, (int)id.parameter) / 16;
    int tiles = count_cells(id.parameter), cells = puzzle_cells(id.shape);
    /* An empirical fit to the mean number of regions per set. */
    double regions = 1 + 3.2 * tiles * tiles / cells / (id.shape.cols + 3);
    return jg_count_sets(cells, tiles) * regions * jg_class_bits(tiles) / 8;
}

static pdb_price price_of(table_id id, bool cached) {
    double bytes = estimated_bytes(id);
    pdb_price price = {.nodes = bytes * NODES_PER_BYTE_LOADED, .bytes = bytes, .cached = cached};
    if (id.kind == PATTERN_TABLE) {
        price.nodes += cached ? 0 : bytes * NODES_PER_BYTE_BUILT;
        price.scratch = cached ? 0 : bytes * 4 / 3;
    } else if (!cached) {
        double sequences = jg_count_sequences(id.shape, (int)id.parameter);
        price.nodes += sequences * NODES_PER_SEQUENCE;
        price.scratch = sequences * BYTES_PER_SEQUENCE;
    }
    return price;
}

/* Patterns of one size share their index. */
static double count_indexed_sets(const tier_plan *plan) {
    double sets[PATTERN_TILES + 1] = {0}, total = 0;
    for (int number = 0; number < plan->pattern_count; number++) {
        int tiles = count_cells(plan->patterns[number]);
        sets[tiles] = jg_count_sets(puzzle_cells(plan->shape), tiles);
    }
    for (int tiles = 0; tiles <= PATTERN_TILES; tiles++)
        total += sets[tiles];
    return total;
}

pdb_price jg_pdb_set_price(const tier_plan *plan, const table_cache *cache) {
    pdb_price total = {.cached = true};
    for (int number = 0; number <= plan->pattern_count; number++) {
        table_id id = jg_table_of(plan, number);
        pdb_price price = price_of(id, jg_cache_has(cache, id));
        total.nodes += price.nodes;
        total.bytes += price.bytes;
        total.cached_bytes += price.cached ? price.bytes : 0;
        total.cached = total.cached && price.cached;
        total.scratch = price.scratch > total.scratch ? price.scratch : total.scratch;
    }
    total.nodes += count_indexed_sets(plan) * NODES_PER_SET;
    return total;
}

/* Turns the progress on the table in hand into that on the whole set. */
static void scale_fraction(const pdb_set *set, time_slice *slice) {
    double done = 0, total = 0;
    for (int number = 0; number <= set->plan.pattern_count; number++) {
        double cost = price_of(jg_table_of(&set->plan, number), false).nodes;
        total += cost;
        if (number <= set->fetched)
            done += cost * (number < set->fetched ? 1 : slice->fraction > 0 ? slice->fraction : 0);
    }
    slice->fraction = done / total;
}

static outcome fetch_next(pdb_set *set, table_cache *cache, time_slice *slice) {
    table_id id = jg_table_of(&set->plan, set->fetched);
    class_index *index = NULL;
    if (id.kind == PATTERN_TABLE) {
        index = &set->classes[count_cells(id.parameter)];
        TRY(jg_index_classes(index, id.shape, count_cells(id.parameter), slice));
    }
    set->progress.mapped_among = set->mapped_among;
    TRY(jg_fetch_table(&set->progress, cache, id, index, &set->tables[set->fetched], slice));
    jg_fetch_end(&set->progress, slice->memory);
    set->fetched++;
    slice->fraction = 0;
    return set->fetched <= set->plan.pattern_count && (slice->note[0] || slice_over(slice)) ? MORE
                                                                                            : DONE;
}

outcome jg_pdb_set_fetch(pdb_set *set, table_cache *cache, time_slice *slice) {
    outcome fetched = DONE;
    while (fetched == DONE && set->fetched <= set->plan.pattern_count)
        fetched = fetch_next(set, cache, slice);
    if (fetched == MORE)
        scale_fraction(set, slice);
    return fetched;
}

size_t jg_pdb_set_bytes(const pdb_set *set) {
    size_t total = jg_pattern_builder_bytes(set->progress.pattern) +
                   jg_automaton_builder_bytes(set->progress.automaton);
    for (int tiles = 0; tiles <= PATTERN_TILES; tiles++)
        total += set->classes[tiles].storage.charged;
    for (int number = 0; number <= set->plan.pattern_count; number++)
        total += set->tables[number].charged;
    return total;
}

void jg_pdb_set_empty(pdb_set *set, budget *memory) {
    jg_fetch_end(&set->progress, memory);
    for (int tiles = 0; tiles <= PATTERN_TILES; tiles++)
        jg_pages_free(&set->classes[tiles].storage, memory);
    for (int number = 0; number <= TIER_PATTERNS; number++)
        jg_pages_free(&set->tables[number], memory);
    *set = (pdb_set){.plan = set->plan};
}
