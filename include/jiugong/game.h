/* Around the answer: hints, making and grading moves, dealing boards, and counting them. */
#ifndef JIUGONG_GAME_H
#define JIUGONG_GAME_H

#include <jiugong/text.h>

/* Solves a board as with JG_OPTION_NEXT_MOVES. */
JG_API const jg_result *jg_hint(jg_solver *solver, const jg_board *start, const jg_board *goal,
                                jg_error *error);

/* ---- Somebody's moves ---- */

/* `size` bytes of moves, written in a notation. */
typedef struct jg_moves {
    const char *text;
    size_t size;
    jg_notation notation;
} jg_moves;

/* Makes the moves. Text that is not moves is JG_ERROR_INPUT, and so is an illegal move. Unless
 * `illegal_at` is NULL, it is set to that move's number in steps, from 1, or else to 0. After
 * an error, the moves before the fault have been made. */
JG_API jg_code jg_board_play(jg_board *board, const jg_moves *moves, int *illegal_at,
                             jg_error *error);

/* Writes the moves that the record's start allows, in its notation and metric: as a list if its
 * style is JSON, and else as jg_next_moves_write does. */
JG_API jg_code jg_legal_moves_write(const jg_record *record, jg_write_fn write, void *user,
                                    jg_error *error);

/* For `count` ordinary boards, whose tiles follow one another. The blank's directions are numbered
 * in the order u, d, l, r. The first function moves each blank in its own direction, and returns
 * how many it moved before one could not be. The second sets four flags for each board. */
JG_API size_t jg_tiles_move(int rows, int cols, uint16_t *tiles, size_t count,
                            const uint8_t *directions);
JG_API void jg_tiles_legal_moves(int rows, int cols, const uint16_t *tiles, size_t count,
                                 bool *is_legal);

/* Gives each later board this solution to start from, so that its answer is no longer. A board that
 * it does not solve is JG_ERROR_INPUT. The text is copied; NULL ends this. */
JG_API jg_code jg_solver_set_known(jg_solver *solver, const jg_moves *moves, jg_error *error);

/* A place where moves were wasted. Unlike other structs, this one will never grow. */
typedef struct jg_waste {
    int from, to, saves; /* in the solver's metric */
    const char *made;    /* the steps of the moves `from` to `to` */
    const char *instead; /* steps that reach the same board in `saves` fewer moves */
    size_t offset;       /* how many characters of the grade's `shortened` come before those */
} jg_waste;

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
    bool searched; /* false with JG_OPTION_REPLAY_ONLY; `solvable` then says nothing */
    /* The places, in order, and the legal steps with all of them replaced. NULL if not known. */
    const jg_waste *waste;
    const char *shortened;
    int waste_count, shortened_length;
    const int *left; /* the proven distance after each move; or NULL */
} jg_grade;

/* Replays `size` bytes of moves and grades them, within the solver's limits. Text that is not moves
 * is an error; an illegal move is a grade. If the legal steps exceed the memory limit, that is
 * JG_ERROR_STOPPED, except with JG_OPTION_LENGTH_ONLY. The grade lasts until the next check. */
JG_API const jg_grade *jg_check(jg_solver *solver, const jg_board *start, const jg_board *goal,
                                const char *moves, size_t size, jg_notation notation,
                                jg_error *error);

/* Receives one board's grade, on the calling thread; or NULL, and what is wrong with the board or
 * its moves. False stops the list. */
typedef bool (*jg_grade_fn)(void *user, size_t index, const jg_grade *grade, const char *fault);

/* Checks each board's moves, as jg_solve_many solves a list. */
JG_API jg_code jg_check_many(jg_solver *solver, size_t count, const jg_board *const *starts,
                             const jg_board *const *goals, const jg_moves *moves,
                             jg_grade_fn answer, void *user, jg_error *error);

/* Writes one line, with the fields that the manual lists for `check`. If the record has an error,
 * the grade may be NULL. */
JG_API jg_code jg_grade_write(const jg_record *record, const jg_grade *grade, jg_write_fn write,
                              void *user, jg_error *error);

/* ---- Dealing and counting boards ---- */

/* A board drawn uniformly from those that can reach `goal`, or those that cannot. `*seed` is the
 * generator's state: any value will do, and gives the same boards everywhere and in every version.
 * A custom goal is shuffled by a long random walk instead, and so only gives solvable boards. */
JG_API jg_board *jg_scramble(const jg_board *goal, bool solvable, uint64_t *seed, jg_error *error);

/* The board after so many random moves from `goal`, none of which undoes the last. */
JG_API jg_board *jg_scramble_walk(const jg_board *goal, int moves, jg_metric metric, uint64_t *seed,
                                  jg_error *error);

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
