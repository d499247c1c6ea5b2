/* Around the answer: hints, grading moves, dealing boards, and counting them. */
#ifndef JIUGONG_GAME_H
#define JIUGONG_GAME_H

#include <jiugong/text.h>

/* Solves a board as with JG_OPTION_NEXT_MOVES. */
JG_API const jg_result *jg_hint(jg_solver *solver, const jg_board *start, const jg_board *goal,
                                jg_error *error);

/* Moves are counted from 1. Everything after an illegal move is ignored. */
typedef struct jg_grade {
    bool legal, solved;
    bool opposite_solves; /* they fail, but would solve it in the other letter notation */
    bool solvable;
    int illegal_at;         /* in steps; 0 if legal */
    const char *illegality; /* why; NULL if legal */
    const char *moves;      /* as the blank's steps */
    const jg_board *reached;
    int length_single, length_multi;
    /* The rest are in the solver's metric, and -1 where not known. */
    int shortest, lower_bound, best_length;
    bool waste_known;
    int wasted_at; /* the first move that is on no shortest solution; 0 if none is known */
} jg_grade;

/* Replays `size` bytes of moves and grades them, within the solver's limits. Text that is not moves
 * is an error; an illegal move is a grade. If the legal steps exceed the memory limit, that is
 * JG_ERROR_STOPPED, except with JG_OPTION_LENGTH_ONLY. The grade lasts until the next check. */
JG_API const jg_grade *jg_check(jg_solver *solver, const jg_board *start, const jg_board *goal,
                                const char *moves, size_t size, jg_notation notation,
                                jg_error *error);

/* Writes one line, with the fields that the manual lists for `check`. */
JG_API jg_code jg_grade_write(const jg_record *record, const jg_grade *grade, jg_write_fn write,
                              void *user, jg_error *error);

/* A board drawn uniformly from those that can reach `goal`, or those that cannot. `*seed` is the
 * generator's state: any value will do, and gives the same boards everywhere and in every version.
 */
JG_API jg_board *jg_scramble(const jg_board *goal, bool solvable, uint64_t *seed, jg_error *error);

/* A random board, though not a uniform one, at a proven distance in the solver's metric. The error
 * is JG_ERROR_INPUT if there is no such board, and JG_ERROR_STOPPED if none was found in time. */
JG_API jg_board *jg_scramble_at(jg_solver *solver, const jg_board *goal, int distance,
                                uint64_t *seed, jg_error *error);

/* Deals such boards, from `least` to `most` moves away, with no repeats until there are no others.
 * That is then reported once, as a JG_EVENT_NOTE. It remembers them within the solver's memory
 * limit. Leave the solver's metric alone meanwhile, and free the deck before the solver. */
typedef struct jg_deck jg_deck;

JG_API jg_deck *jg_deck_new(jg_solver *solver, const jg_board *goal, int least, int most,
                            uint64_t seed, jg_error *error);
JG_API jg_board *jg_deck_deal(jg_deck *deck, jg_error *error);
JG_API void jg_deck_free(jg_deck *deck);

/* How many boards lie at each distance from 0 to `*farthest`, in the solver's metric; up to 12
 * cells. The counts last until the solver's next call. */
JG_API const uint64_t *jg_census(jg_solver *solver, const jg_board *goal, int *farthest,
                                 jg_error *error);

#endif
