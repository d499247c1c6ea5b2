/* Boards, options and results: all that solving needs.
 *
 *     jg_board *start = jg_board_parse("13524678.", NULL);
 *     jg_board *goal = jg_board_parse("46758123.", NULL);
 *     jg_solver *solver = jg_solver_new();
 *     const jg_result *result = jg_solve(solver, start, goal, NULL);
 *     printf("%d %s\n", result->length, result->moves);
 *
 * The library never prints, exits or handles signals, and has no mutable globals. A handle belongs
 * to one thread at a time; a board that nobody changes may be shared. That thread needs 64 KiB of
 * stack. A child made by fork() may use and free any handle that no other thread was using, except
 * that it may only free a jg_list.
 *
 * NULL never crashes a call. Where a pointer is needed, a function that takes a `jg_error *`
 * reports JG_ERROR_INPUT, and any other does nothing and returns 0, false or NULL. The `jg_error *`
 * itself may always be NULL.
 *
 * Enum values never change. Structs that the library hands out by pointer only ever gain fields at
 * their end, so never allocate one yourself. */
#ifndef JIUGONG_SOLVE_H
#define JIUGONG_SOLVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define JG_VISIBLE __attribute__((visibility("default")))
#else
#define JG_VISIBLE
#endif
#ifdef __cplusplus
#define JG_API extern "C" JG_VISIBLE
#else
#define JG_API JG_VISIBLE
#endif

#define JG_MIN_SIDE 2
#define JG_MAX_SIDE 256

/* ---- Errors ---- */

typedef enum jg_code {
    JG_OK = 0,
    JG_AGAIN = 1,         /* not finished: call the step function again */
    JG_ERROR_INPUT = 2,   /* a bad board, move, option or argument */
    JG_ERROR_MEMORY = 3,  /* the system refused memory */
    JG_ERROR_FILE = 4,    /* a file could not be read or written */
    JG_ERROR_STOPPED = 5, /* a limit or a cancellation ended work that has no partial result */
    JG_ERROR_INTERNAL = 6 /* a self-check failed: a bug in the library */
} jg_code;

typedef struct jg_error {
    jg_code code;
    char message[508];
} jg_error;

/* ---- Boards ---- */

/* An ordinary board is a rectangle holding each of 0 (the blank) to rows * cols - 1 once. For any
 * other, see boards.h. */
typedef struct jg_board jg_board;

typedef enum jg_goal {
    JG_GOAL_LAST = 0,  /* 1, 2, 3 ..., then the blank */
    JG_GOAL_FIRST = 1, /* the blank, then 1, 2, 3 ... */
    JG_GOAL_SNAIL = 2  /* clockwise inward from the top left */
} jg_goal;

/* Each of these returns a board for jg_board_free, or NULL. `tiles` is in reading order; `text`
 * must hold exactly one board, in any form that the reader knows. */
JG_API jg_board *jg_board_new(int rows, int cols, const uint16_t *tiles, jg_error *error);
JG_API jg_board *jg_board_parse(const char *text, jg_error *error);
JG_API jg_board *jg_board_goal(int rows, int cols, jg_goal goal, jg_error *error);
JG_API jg_board *jg_board_copy(const jg_board *board, jg_error *error);
JG_API void jg_board_free(jg_board *board);

JG_API int jg_board_rows(const jg_board *board);
JG_API int jg_board_cols(const jg_board *board);
JG_API const uint16_t *jg_board_tiles(const jg_board *board);
JG_API bool jg_board_equal(const jg_board *a, const jg_board *b);

/* Whether moves lead from `start` to `goal`, in time linear in the cells. A NULL goal means
 * JG_GOAL_LAST. False for different shapes, tiles or walls. Custom boards can take longer, and with
 * several blanks, or no memory, true means only that no obstacle was found without a search. */
JG_API bool jg_solvable(const jg_board *start, const jg_board *goal);

/* Moves the blank by the first `count` letters of `moves` (u, d, l, r), stopping at one that is
 * illegal. Returns how many were made. With several blanks, `count` and the result are in
 * characters. */
JG_API size_t jg_board_apply(jg_board *board, const char *moves, size_t count);

/* ---- Solving ---- */

/* Holds options, and whatever tables earlier boards have paid for. Reuse one across boards. */
typedef struct jg_solver jg_solver;

typedef enum jg_algorithm {
    JG_ALGORITHM_AUTO = 0,
    JG_ALGORITHM_BFS = 1,
    JG_ALGORITHM_BFS_SET = 2,
    JG_ALGORITHM_BIBFS = 3,
    JG_ALGORITHM_ASTAR = 4,
    JG_ALGORITHM_IDASTAR = 5,
    JG_ALGORITHM_DFS = 6,
    JG_ALGORITHM_IDDFS = 7,
    JG_ALGORITHM_UCS = 8,
    JG_ALGORITHM_GREEDY = 9
} jg_algorithm;

typedef enum jg_heuristic {
    JG_HEURISTIC_HAMMING = 0,
    JG_HEURISTIC_MANHATTAN = 1,
    JG_HEURISTIC_LINEAR_CONFLICT = 2,
    JG_HEURISTIC_TABLES = 3, /* up to 25 cells */
    JG_HEURISTIC_NONE = 4,
    JG_HEURISTIC_EUCLIDEAN = 5
} jg_heuristic;

/* When a search asks whether a board is the goal. */
typedef enum jg_goal_test {
    JG_GOAL_TEST_AUTO = 0,  /* EARLY for BFS and BFS_SET, else LATE */
    JG_GOAL_TEST_EARLY = 1, /* when it is generated */
    JG_GOAL_TEST_LATE = 2   /* when it leaves the frontier */
} jg_goal_test;

typedef enum jg_metric {
    JG_METRIC_SINGLE = 0, /* each tile's step is a move */
    JG_METRIC_MULTI = 1   /* a slide of several tiles in a line is one move */
} jg_metric;

/* On a shape with fewer sets of tables, several names stand for one. */
typedef enum jg_table_set {
    JG_SET_AUTO = 0, /* stronger sets as the searches pay for them */
    JG_SET_SMALL = 1,
    JG_SET_DEFAULT = 2,
    JG_SET_LARGE = 3,
    JG_SET_STRONGEST = 4
} jg_table_set;

/* An algorithm ignores the options that jg_algorithm_uses rules out; but it is an error to ask for
 * a metric or a proof that it cannot give. */
typedef enum jg_option {
    JG_OPTION_ALGORITHM = 0, /* a jg_algorithm; default AUTO */
    JG_OPTION_HEURISTIC = 1, /* a jg_heuristic; default LINEAR_CONFLICT */
    /* Seconds per board, or INFINITY. The default, 0, is no limit on small boards or where a proof
     * is required, and one second otherwise. */
    JG_OPTION_TIME_LIMIT = 2,
    /* Bytes for searches, tables and solutions. The default, 0, is half of what is available.
     * Tables that the board in hand does not use are evicted to make room. */
    JG_OPTION_MEMORY_LIMIT = 3,
    JG_OPTION_THREADS = 4, /* the most to use; the default, 0, is the cores available */
    JG_OPTION_OPTIMAL = 5, /* 1: keep going until the answer is proven shortest */
    /* 1: a result's or a grade's moves may be NULL, where that saves time or memory. */
    JG_OPTION_LENGTH_ONLY = 6,
    JG_OPTION_NO_CACHE = 7, /* 1: tables are neither read from files nor written to them */
    /* Text: the folder for tables. The default is $JIUGONG_CACHE, else $XDG_CACHE_HOME/jiugong,
     * else ~/.cache/jiugong; on Windows, where paths are UTF-8, %LOCALAPPDATA%\jiugong. */
    JG_OPTION_CACHE = 8,
    JG_OPTION_METRIC = 9, /* a jg_metric; MULTI needs the algorithm AUTO */
    /* Text: u, d, l and r in some order. The answer is the first shortest solution in that order.
     */
    JG_OPTION_ORDER = 10,
    JG_OPTION_COUNT_SOLUTIONS = 11, /* 1: fill in a result's `solutions` */
    JG_OPTION_NEXT_MOVES = 12,      /* 1: fill in a result's `next` */
    /* How many processes share this machine. Above 1, the solver takes that part of the threads and
     * the memory limit. Cached tables that it has no room to copy, it maps; truncating such a file
     * while it is in use raises SIGBUS. */
    JG_OPTION_HOST_SHARES = 13,
    JG_OPTION_WEIGHT = 14,       /* W in f = g + W * h, from 1 (the default) up */
    JG_OPTION_EXPAND_ORDER = 15, /* text: the order in which moves are explored; default udlr */
    JG_OPTION_GOAL_TEST = 16,    /* a jg_goal_test */
    JG_OPTION_TRACE_LIMIT = 17,  /* how many expansions a result's `trace` keeps; default 0 */
    /* These two loosen the goal, and go only where custom boards do. Text: the part of the goal
     * that matters, as first-row, first-column, first-fringe, or tiles such as 1,2,5 or 1-10. */
    JG_OPTION_ONLY = 18,
    JG_OPTION_LABEL = 19, /* a jg_label: tiles whose goal cells share one are interchangeable */
    /* About how many nodes each board may generate; default 0, for no limit. It replaces the
     * default time limit. */
    JG_OPTION_NODE_LIMIT = 20,
    /* A jg_table_set: use exactly that set, building it if need be. A board that has no such
     * sets is then an error. */
    JG_OPTION_TABLES = 21,
    JG_OPTION_REPLAY_ONLY = 22, /* 1: a check only replays the moves, and makes no search */
    JG_OPTION_BATCH_SIZE = 23 /* boards to expand for each call of a batch heuristic; default 256 */
} jg_option;

typedef enum jg_status {
    JG_STATUS_OPTIMAL = 0,    /* proven shortest */
    JG_STATUS_SOLVED = 1,     /* a solution, not proven shortest */
    JG_STATUS_UNSOLVABLE = 2, /* no moves reach the goal */
    JG_STATUS_UNKNOWN = 3     /* no answer yet */
} jg_status;

typedef enum jg_stop {
    JG_STOP_NONE = 0,
    JG_STOP_TIME = 1,
    JG_STOP_MEMORY = 2,
    JG_STOP_CANCELLED = 3,
    JG_STOP_NODES = 4
} jg_stop;

/* A search's first expansions, for jg_trace_write and jg_dot_write (text.h). */
typedef struct jg_trace jg_trace;

typedef struct jg_result {
    jg_status status;
    jg_stop stopped_by;   /* what cut the work short, if anything did */
    int length;           /* -1 without a solution */
    int lower_bound;      /* no solution is shorter; -1 if unsolvable */
    const char *moves;    /* the blank's steps (u, d, l, r); NULL without a solution */
    uint64_t nodes;       /* positions generated */
    uint64_t peak_stored; /* the most positions held at once */
    double seconds;
    bool proof_required;   /* the options asked for a proof */
    const char *solutions; /* how many are shortest, in decimal; NULL unless counted to the end */
    /* First moves, with spaces between. If the status is OPTIMAL and nothing stopped the work,
     * those of every shortest solution; else that of `moves`. NULL unless asked for. */
    const char *next;
    /* These four are -1 where the algorithm has no such figure. */
    int64_t expanded;      /* boards whose successors were generated */
    int64_t peak_frontier; /* the most boards on the frontier at once */
    int64_t max_depth;     /* of any board that was put on the frontier */
    double estimate;       /* the heuristic's value for the start */
    const jg_trace *trace; /* NULL unless asked for, and some board was expanded */
    const char
        *tables; /* the set on which the search ended: a jg_table_set's name, "custom" or NULL */
} jg_result;

/* NULL if there is no memory. */
JG_API jg_solver *jg_solver_new(void);
JG_API void jg_solver_free(jg_solver *solver);

/* An option takes effect from the next board. */
JG_API jg_code jg_solver_set(jg_solver *solver, jg_option option, double value, jg_error *error);

/* For options that take text, which is copied. NULL restores the default. */
JG_API jg_code jg_solver_set_text(jg_solver *solver, jg_option option, const char *text,
                                  jg_error *error);

/* Solves one board; a NULL goal means JG_GOAL_LAST. Unsolvable boards, limits and cancellation are
 * results; NULL is an error. The result lasts until the solver begins another board. */
JG_API const jg_result *jg_solve(jg_solver *solver, const jg_board *start, const jg_board *goal,
                                 jg_error *error);

/* Receives one board's result, on the calling thread. False stops the list. */
typedef bool (*jg_answer_fn)(void *user, size_t index, const jg_result *result);

/* Solves a list, sharing the boards among threads where that is faster, and answers in order.
 * `goals`, or any of them, may be NULL. After a cancellation the board in hand is answered with the
 * best so far, and the code is JG_ERROR_STOPPED. JG_ERROR_INPUT is about the first board that was
 * not answered. */
JG_API jg_code jg_solve_many(jg_solver *solver, size_t count, const jg_board *const *starts,
                             const jg_board *const *goals, jg_answer_fn answer, void *user,
                             jg_error *error);

#endif
