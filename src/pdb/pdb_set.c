#include "pdb/pdb_set.h"

#include "base/tuning.h"

enum {
    BYTES_PER_SEQUENCE = 14 /* while an automaton is built */
};

table_id jg_table_of(const tier_plan *plan, int number) {
    bool is_multi = plan->metric == JG_METRIC_MULTI;
    if (number == plan->pattern_count)
        return (table_id){is_multi ? MULTI_AUTOMATON_TABLE : AUTOMATON_TABLE,
                          {plan->shape.rows, plan->shape.cols, 0},
                          (uint64_t)plan->pruning_depth};
    if (is_multi)
        return (table_id){MULTI_LABELLED_TABLE, plan->labellings[number].shape,
                          plan->labellings[number].labels};
    return (table_id){plan->has_lanes ? ORDER_MAJOR_TABLE : PATTERN_TABLE, plan->shape,
                      plan->patterns[number]};
}

/* NULL unless the set, or one that it uses, has that table. */
static const pages *find_table(const pdb_set *set, table_id id) {
    for (; set; set = set->weaker)
        for (int number = 0; number <= set->plan.pattern_count; number++)
            if (same_table(jg_table_of(&set->plan, number), id))
                return &set->tables[number];
    return NULL;
}

/* Pages without their mapping and their charge, which stay the owner's. */
static pages borrowed(const pages *owned) {
    return (pages){.data = owned->data, .size = owned->size};
}

static double estimated_bytes(table_id id) {
    if (is_automaton(id))
        return jg_count_sequences(id.shape, metric_of(id), (int)id.parameter) / 16;
    if (id.kind == MULTI_LABELLED_TABLE)
        return (double)jg_labelled_bytes((labelling){id.shape, id.parameter});
    int tiles = pattern_tiles(id), cells = puzzle_cells(id.shape);
    /* An empirical fit to the mean number of regions per set. */
    double regions = 1 + 3.2 * tiles * tiles / cells / (id.shape.cols + 3);
    return jg_choices(cells, tiles) * regions * jg_class_bits(tiles) / 8;
}

static pdb_price price_of(table_id id, bool cached) {
    double bytes = estimated_bytes(id);
    pdb_price price = {.seconds = bytes * BYTE_LOADED, .bytes = bytes, .cached = cached};
    if (!is_automaton(id)) {
        price.seconds +=
            cached ? 0 : bytes * (is_pattern_table(id) ? PATTERN_BYTE_BUILT : LABELLED_BYTE_BUILT);
        price.scratch = cached ? 0 : bytes * 4 / 3;
    } else if (!cached) {
        double sequences = jg_count_sequences(id.shape, metric_of(id), (int)id.parameter);
        price.seconds += sequences * MOVE_SEQUENCE_PRUNED;
        price.scratch = sequences * BYTES_PER_SEQUENCE;
    }
    return price;
}

/* Patterns of one size share their index. */
static double count_indexed_sets(const tier_plan *plan, const pdb_set *weaker) {
    double sets[PATTERN_TILES + 1] = {0}, total = 0;
    for (int number = 0; number < plan->pattern_count; number++) {
        int tiles = count_cells(plan->patterns[number]);
        sets[tiles] = jg_choices(puzzle_cells(plan->shape), tiles);
    }
    for (int tiles = 0; tiles <= PATTERN_TILES; tiles++)
        total += weaker && weaker->classes[tiles].sets ? 0 : sets[tiles];
    return total;
}

pdb_price jg_pdb_set_price(const tier_plan *plan, const pdb_set *weaker, const table_cache *cache) {
    pdb_price total = {.cached = true};
    for (int number = 0; number <= plan->pattern_count; number++) {
        table_id id = jg_table_of(plan, number);
        pdb_price price = price_of(id, jg_cache_has(cache, id));
        if (!price.cached && jg_cache_can_convert(cache, id))
            price.seconds = price.bytes * BYTE_CONVERTED;
        total.cached = total.cached && price.cached;
        if (find_table(weaker, id))
            continue;
        total.seconds += price.seconds;
        total.bytes += price.bytes;
        total.cached_bytes += price.cached ? price.bytes : 0;
        total.scratch = price.scratch > total.scratch ? price.scratch : total.scratch;
    }
    total.seconds += count_indexed_sets(plan, weaker) * CELL_SET_INDEXED;
    return total;
}

/* Turns the progress on the table in hand into that on the whole set. */
static void scale_fraction(const pdb_set *set, time_slice *slice) {
    double done = 0, total = 0;
    for (int number = 0; number <= set->plan.pattern_count; number++) {
        table_id id = jg_table_of(&set->plan, number);
        double cost = find_table(set->weaker, id) ? 1e-9 : price_of(id, false).seconds;
        total += cost;
        if (number <= set->fetched)
            done += cost * (number < set->fetched ? 1 : slice->fraction > 0 ? slice->fraction : 0);
    }
    slice->fraction = done / total;
}

static outcome fetch_index(pdb_set *set, int tiles, time_slice *slice) {
    class_index *index = &set->classes[tiles];
    if (set->weaker && set->weaker->classes[tiles].sets) {
        *index = set->weaker->classes[tiles];
        index->storage = borrowed(&index->storage);
    }
    TRY(jg_index_classes(index, set->plan.shape, tiles, slice));
    if (!set->plan.has_lanes)
        return DONE;
    if (!set->class_words.data)
        TRY(jg_pages_new(&set->class_words, slice->memory, CLASS_WORDS * sizeof(class_word)));
    class_word *words = set->class_words.data;
    if (!words[cell_bit(tiles) - 1] &&
        !words[next_set(cell_bit(tiles) - 1)]) /* it is not yet filled */
        jg_fill_class_words(index, tiles, words);
    return DONE;
}

static outcome fetch_next(pdb_set *set, table_cache *cache, time_slice *slice) {
    table_id id = jg_table_of(&set->plan, set->fetched);
    const class_index *index = is_pattern_table(id) ? set_classes(set, set->fetched) : NULL;
    if (index)
        TRY(fetch_index(set, pattern_tiles(id), slice));
    if (id.kind == MULTI_LABELLED_TABLE && !set->labels.storage.data) {
        labelled_goal goal = jg_labelled_goal(set->plan.labellings[0]);
        TRY(jg_label_index_new(&set->labels, goal.labels, goal.positions, slice->memory));
    }
    const pages *held = find_table(set->weaker, id);
    set->progress.terms = set->terms;
    if (held)
        set->tables[set->fetched] = borrowed(held);
    else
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
    size_t total =
        jg_fetch_bytes(&set->progress) + set->labels.storage.capacity + set->class_words.charged;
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
    jg_pages_free(&set->class_words, memory);
    jg_budget_free(&set->labels.storage, memory);
    *set = (pdb_set){.plan = set->plan};
}
