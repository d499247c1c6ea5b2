/* The textbook searches: watching one, giving it a heuristic, and comparing several. */
#ifndef JIUGONG_SEARCHES_H
#define JIUGONG_SEARCHES_H

#include <jiugong/text.h>

/* What became of a successor. */
typedef enum jg_fate {
    JG_FATE_OPENED = 0,  /* it went on the frontier */
    JG_FATE_KNOWN = 1,   /* it had been reached before, and was dropped */
    JG_FATE_CUT_OFF = 2, /* its f is above the iteration's bound */
    JG_FATE_GOAL = 3     /* it ended the search: an early goal test passed, or BIBFS's halves met */
} jg_fate;

typedef struct jg_successor {
    char move; /* u, d, l or r */
    jg_fate fate;
    double h, f;
} jg_successor;

/* A number that the algorithm does not have is -1. */
typedef struct jg_expansion {
    int64_t step;   /* from 1 */
    int64_t parent; /* the step that generated this board; 0 for a root */
    char move;      /* that led here from the parent; 0 for a root */
    bool backward;  /* it is in BIBFS's search from the goal */
    const jg_board *board;
    int g;                /* moves from the root */
    double h, f;          /* the estimate, and the value by which the search orders boards */
    double bound;         /* on f, in this iteration of IDDFS or IDASTAR */
    int64_t open, closed; /* the sizes of those lists afterward */
    /* The move back to the parent is never made. IDDFS and IDASTAR list every successor here,
     * though they may reach the goal before they have generated the later ones. */
    int successor_count;
    jg_successor successors[4];
} jg_expansion;

/* Receives each expansion of every algorithm but AUTO, under the same rules as progress. False
 * ends the calls for this board, but not the search. */
typedef bool (*jg_expansion_fn)(void *user, const jg_expansion *expansion);
JG_API void jg_solver_on_expansion(jg_solver *solver, jg_expansion_fn receive, void *user);

/* Writes one line of JSON, with the struct's names. Moves are the blank's letters, a fate is
 * "opened", "known", "cut-off" or "goal", and what the struct gives as -1, or a root's move, is
 * null.
 */
JG_API void jg_expansion_write(const jg_expansion *expansion, jg_write_fn write, void *user);

/* Estimates the moves from `board` to `goal`, under the same rules as progress. A negative value
 * counts as 0. One above 1e9, or NAN, ends the search with JG_ERROR_INPUT. */
typedef double (*jg_heuristic_fn)(void *user, const jg_board *board, const jg_board *goal);

/* Takes the place of JG_OPTION_HEURISTIC, unless it is NULL. It may overestimate, so a result is
 * OPTIMAL only if the library's own lower bound meets its length. */
JG_API void jg_solver_set_heuristic(jg_solver *solver, jg_heuristic_fn estimate, void *user);

/* The same for `count` boards at once, whose tiles follow one another. */
typedef void (*jg_batch_heuristic_fn)(void *user, const uint16_t *tiles, size_t count,
                                      const jg_board *goal, double *estimates);

/* As jg_solver_set_heuristic, and in its place. ASTAR and GREEDY then expand JG_OPTION_BATCH_SIZE
 * boards at a time, unless they are observed. */
JG_API void jg_solver_set_batch_heuristic(jg_solver *solver, jg_batch_heuristic_fn estimate,
                                          void *user);

/* Sets `*estimate` to JG_OPTION_HEURISTIC's value for a board, without a search. TABLES uses
 * JG_OPTION_TABLES, or else the strongest in memory, and gives -1 for a board that cannot reach its
 * goal. */
JG_API jg_code jg_solver_estimate(jg_solver *solver, const jg_board *start, const jg_board *goal,
                                  double *estimate, jg_error *error);

/* The effective branching factor: the b for which b + b^2 + ... + b^length is `nodes`. It is -1 if
 * there is no such b of at least 1. */
JG_API double jg_branching_factor(double nodes, int length);

/* ---- Comparing ---- */

typedef struct jg_comparison jg_comparison;

#define JG_USUAL_SEARCHES                                                                          \
    "bfs,bibfs,dfs,greedy:manhattan,astar:hamming,astar:manhattan,astar:linear-conflict,"          \
    "idastar:manhattan"

/* `searches` is a list of ALGORITHM[:HEURISTIC[:WEIGHT]] with commas between, or NULL for the usual
 * ones. The rest comes from the solver's options, with 5 s for a search unless they set a limit. */
JG_API jg_comparison *jg_comparison_new(jg_solver *solver, const char *searches, jg_error *error);
JG_API void jg_comparison_free(jg_comparison *comparison);

/* Runs the searches on a board for at most about `seconds`. Call it with the same boards while it
 * returns JG_AGAIN. After an error, which includes a cancellation, the board does not count. */
JG_API jg_code jg_comparison_step(jg_comparison *comparison, const jg_board *start,
                                  const jg_board *goal, double seconds, jg_error *error);

enum {
    JG_MEAN_LENGTH = 0,
    JG_MEAN_EXPANDED = 1,
    JG_MEAN_GENERATED = 2,
    JG_MEAN_PEAK_FRONTIER = 3,
    JG_MEAN_BRANCHING_FACTOR = 4,
    JG_MEAN_SECONDS = 5,
    JG_MEANS = 6
};

typedef struct jg_comparison_row {
    const char *algorithm;               /* with its heuristic, and any weight */
    uint64_t unsolvable, boards, solved; /* `boards` counts the solvable ones */
    double means[JG_MEANS];              /* over those solved; -1 where there is no such figure */
} jg_comparison_row;

/* NULL past the last. */
JG_API const jg_comparison_row *jg_comparison_row_at(const jg_comparison *comparison, int index);

/* Writes a line for each row, with the fields that the manual lists for `compare`. */
JG_API void jg_comparison_write(const jg_comparison *comparison, jg_style style, jg_write_fn write,
                                void *user);

#endif
