#include "engines/custom/tiers.h"

#include "pdb/index.h"

#include <string.h>

/* The most states in one table, and in all of a tier's. */
static const double TABLE_STATES[CUSTOM_TIERS] = {0x1p13, 0x1p17, 0x1p21, 1.5e7, 0x1p28};
static const double TIER_STATES = 4e8;

enum {
    MOST_OVERLAPPING = 6 /* more would cost more look-ups than they save */
};

static void begin_table(table_plan *table, const custom_puzzle *game) {
    memset(table, 0, sizeof *table);
    table->of.places = (uint8_t)game->places;
    table->of.is_multi = game->is_multi;
    for (int place = 0; place < game->places; place++)
        for (int move = 0; move < DIRECTIONS; move++) {
            int next = game->place[place].next[move];
            table->of.next[place][move] = next == NOWHERE ? OFF_TABLE : (uint8_t)next;
        }
}

static void add_group(table_plan *table, const custom_puzzle *game, int class_id) {
    abstraction *of = &table->of;
    int group = of->groups++;
    table->classes[group] = (uint16_t)class_id;
    of->counts[group] = (uint8_t)game->tiles_of[class_id].count;
    for (int place = 0; place < game->places; place++) {
        int wanted = game->place[place].wanted;
        of->homes[group] |= wanted == class_id ? place_bit(place) : 0;
        of->allowed[group] |= wanted == class_id || wanted == ANY_CLASS ? place_bit(place) : 0;
    }
}

/* Takes up to `most` classes from `first` on, going round, for as long as they fit. Returns how
 * many. */
static int fill_table(table_plan *table, const custom_puzzle *game, int first, int most,
                      double limit) {
    int left = game->places - game->blanks, taken = 0;
    double states = jg_choices(game->places, game->blanks);
    begin_table(table, game);
    for (; taken < most && taken < MOST_GROUPS - 1; taken++) {
        int class_id = 1 + (first - 1 + taken) % (game->classes - 1);
        if ((states *= jg_choices(left, game->tiles_of[class_id].count)) > limit)
            break;
        left -= game->tiles_of[class_id].count;
        add_group(table, game, class_id);
    }
    add_group(table, game, BLANKS);
    return taken;
}

static void keep_table(tier_plan *plan) {
    plan->states += jg_abstract_states(&plan->tables[plan->count++].of);
}

/* A class that is too large for any table is left out. */
static void plan_additive(tier_plan *plan, const custom_puzzle *game, double limit) {
    int class_id = 1;
    plan->is_additive = plan->is_thorough = true;
    while (class_id < game->classes && plan->count < MOST_TABLES) {
        table_plan *table = &plan->tables[plan->count];
        int taken = fill_table(table, game, class_id, game->classes - class_id, limit);
        table->of.is_additive = true;
        class_id += taken ? taken : 1;
        plan->is_thorough &= taken > 0;
        if (taken)
            keep_table(plan);
    }
    if (class_id < game->classes)
        plan->count = 0;
}

static void plan_overlapping(tier_plan *plan, const custom_puzzle *game, double limit) {
    int classes = game->classes - 1,
        tables = classes < MOST_OVERLAPPING ? classes : MOST_OVERLAPPING;
    for (int i = 0; i < tables && plan->states + limit <= TIER_STATES; i++)
        if (fill_table(&plan->tables[plan->count], game, 1 + i * classes / tables, classes, limit))
            keep_table(plan);
}

void jg_plan_custom_tier(tier_plan *into, const custom_puzzle *game, int tier) {
    into->count = 0;
    into->states = 0;
    into->is_additive = into->is_thorough = false;
    if (game->places > TABLE_PLACES || game->rows > TABLE_PLACES || game->cols > TABLE_PLACES ||
        jg_choices(game->places, game->blanks) > LONGEST_ROW)
        return;
    int classes = game->classes - 1, filler = game->places - game->tokens;
    if (fill_table(into->tables, game, 1, classes, TABLE_STATES[tier]) == classes) {
        into->is_thorough = true;
        keep_table(into);
    } else if (game->is_multi || filler >= game->tokens - game->blanks) {
        plan_overlapping(into, game, TABLE_STATES[tier]);
    } else {
        plan_additive(into, game, TABLE_STATES[tier]);
    }
    into->count = into->states <= TIER_STATES ? into->count : 0;
}
