/* Deals distinct boards from a range of distances. It asks jg_scramble_at, and drops repeats. When
 * one distance keeps giving repeats, it lists every board there and draws from those that are
 * left, so that it knows for certain when they have run out. */
#include "api/layers.h"
#include "api/scramble.h"
#include "base/error.h"
#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    REPEATS_BEFORE_LISTING = 8,
    /* Across a pile's first `left` boards, this link is an array of the undealt boards' numbers,
     * for a Fisher-Yates draw. */
    UNDEALT = 1
};

/* The boards that were listed at one distance, which are consecutive in the deck's set. */
typedef struct {
    int distance;
    uint32_t first, left;
} pile;

struct jg_deck {
    jg_solver *solver;
    jg_board *given, *goal; /* the caller's goal, and the job's form of it */
    int least, most;
    uint64_t seed;
    board_set known; /* every board that has been dealt or listed */
    buffer piles;
    bool has_run_out;
};

/* ---- Listing the boards at a distance ---- */

static jg_code list_by_search(jg_deck *deck, int distance, double seconds, jg_board *scratch,
                              jg_error *error) {
    job *task = &deck->solver->task;
    layer_search all = {0};
    jg_code code = jg_search_layers(&all, deck->solver, distance, seconds, INFINITY, error);
    for (uint32_t number = all.expanded + 1; !code && number <= all.set.count; number++) {
        unpack_beside_walls(&all.set, number, scratch);
        code = jg_code_of(jg_remember_board(&deck->known, scratch, task), error);
    }
    jg_layer_search_free(&all, task->memory);
    return code;
}

static jg_code list_by_census(jg_deck *deck, int distance, double seconds, jg_board *scratch,
                              jg_error *error) {
    const census *all;
    jg_code code = jg_census_to(deck->solver, deck->goal, distance, seconds, &all, error);
    for (uint64_t from = 0; !code && jg_census_next_board(all, &from, scratch); from++)
        code = jg_code_of(jg_remember_board(&deck->known, scratch, &deck->solver->task), error);
    return code;
}

static jg_code add_pile(jg_deck *deck, int distance, jg_board *scratch, jg_error *error) {
    bool has_census = board_cells(deck->goal) <= CENSUS_CELLS && !deck->goal->is_custom;
    pile added = {distance, deck->known.count + 1, 0};
    jg_code code = (has_census ? list_by_census : list_by_search)(
        deck, distance, jg_scramble_seconds(&deck->solver->options, deck->goal), scratch, error);
    if (code)
        return code;
    for (uint32_t number = added.first; number <= deck->known.count; number++, added.left++)
        board_set_at(&deck->known, number)->links[UNDEALT] = number;
    return jg_code_of(jg_buffer_append(&deck->piles, &added, sizeof added), error);
}

/* ---- Dealing ---- */

static pile *pile_at(const jg_deck *deck, int distance) {
    for (size_t i = 0; i < deck->piles.size / sizeof(pile); i++)
        if (((pile *)deck->piles.data)[i].distance == distance)
            return (pile *)deck->piles.data + i;
    return NULL;
}

static bool is_used_up(const jg_deck *deck) {
    for (int distance = deck->least; distance <= deck->most; distance++) {
        const pile *listed = pile_at(deck, distance);
        if (!listed || listed->left)
            return false;
    }
    return true;
}

/* The number of a random board of the pile, which loses it. */
static uint32_t draw(jg_deck *deck, pile *from) {
    uint32_t drawn = from->first + random_under(&deck->seed, from->left--);
    uint32_t *slot = &board_set_at(&deck->known, drawn)->links[UNDEALT], number = *slot;
    *slot = board_set_at(&deck->known, from->first + from->left)->links[UNDEALT];
    return number;
}

/* Sets `*number` to a new board's, or leaves it 0 and gives that distance a pile. */
static jg_code scramble_anew(jg_deck *deck, int distance, jg_board *scratch, uint32_t *number,
                             jg_error *error) {
    uint32_t before = deck->known.count;
    for (int tries = 0; tries < REPEATS_BEFORE_LISTING && deck->known.count == before; tries++) {
        jg_board *board = jg_scramble_at(deck->solver, deck->goal, distance, &deck->seed, error);
        if (!board)
            return error->code;
        outcome kept = jg_remember_board(&deck->known, board, &deck->solver->task);
        jg_board_free(board);
        if (kept == OVER_BUDGET)
            return jg_fail(error, JG_ERROR_STOPPED,
                           "the memory limit has no room to keep more than %" PRIu32
                           " boards distinct",
                           before);
        if (kept != DONE)
            return jg_code_of(kept, error);
    }
    *number = deck->known.count > before ? deck->known.count : 0;
    return *number ? JG_OK : add_pile(deck, distance, scratch, error);
}

static uint32_t repeat_one(jg_deck *deck) {
    if (!deck->has_run_out) {
        char note[128];
        snprintf(
            note, sizeof note,
            deck->known.count == 1
                ? jg_translate_note("only %" PRIu32 " such board exists, so the rest are repeats")
                : jg_translate_note("only %" PRIu32 " such boards exist, so the rest are repeats"),
            deck->known.count);
        jg_solver_report(deck->solver, deck->solver, JG_EVENT_NOTE, note);
    }
    deck->has_run_out = true;
    return 1 + random_under(&deck->seed, deck->known.count);
}

static jg_code deal(jg_deck *deck, jg_board *board, jg_error *error) {
    uint32_t number = 0;
    while (!number && !is_used_up(deck)) {
        uint32_t choices = (uint32_t)(deck->most - deck->least) + 1;
        int distance = deck->least + (choices > 1 ? (int)random_under(&deck->seed, choices) : 0);
        pile *listed = pile_at(deck, distance);
        jg_code code = listed ? JG_OK : scramble_anew(deck, distance, board, &number, error);
        if (code == JG_ERROR_INPUT && distance > deck->least)
            deck->most = distance - 1; /* no board is so far */
        else if (code)
            return code;
        else if (listed && listed->left)
            number = draw(deck, listed);
    }
    number = number ? number : repeat_one(deck);
    unpack_beside_walls(&deck->known, number, board);
    return JG_OK;
}

jg_board *jg_deck_deal(jg_deck *deck, jg_error *error) {
    if (!deck)
        return null_after(jg_fail_null(error, "a deck"));
    jg_board *board = jg_board_copy(deck->goal, error);
    jg_error failure = {0};
    jg_solver_enter(deck->solver);
    if (!jg_solver_leave(deck->solver, board ? deal(deck, board, &failure) : JG_OK))
        return jg_with_tiles_of(board, deck->goal, deck->given, error);
    jg_fail(error, failure.code, "%s", failure.message);
    jg_board_free(board);
    return NULL;
}

jg_deck *jg_deck_new(jg_solver *solver, const jg_board *goal, int least, int most, uint64_t seed,
                     jg_error *error) {
    if (!solver || !goal || least < 0 || most < least)
        return null_after(
            jg_fail(error, JG_ERROR_INPUT,
                    "a solver, a goal and a range of distances from 0 up are needed"));
    jg_deck *deck = malloc(sizeof *deck);
    if (deck)
        *deck = (jg_deck){solver, jg_board_copy(goal, NULL), NULL, least, most, .seed = seed};
    jg_code code = deck && deck->given ? jg_pose_goal(solver, goal, error) : jg_fail_memory(error);
    if (!code && !(deck->goal = jg_board_copy(solver->task.problem.goal, error)))
        code = JG_ERROR_MEMORY;
    if (!code && !jg_code_of(jg_board_set_begin(&deck->known, &solver->task), error))
        return deck;
    jg_deck_free(deck);
    return NULL;
}

void jg_deck_free(jg_deck *deck) {
    if (!deck)
        return;
    jg_board_set_free(&deck->known, deck->solver->task.memory);
    buffer_free(&deck->piles);
    jg_board_free(deck->given);
    jg_board_free(deck->goal);
    free(deck);
}
