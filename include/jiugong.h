/* libjiugong: solves sliding-tile puzzles of any rectangular shape, to any goal.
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
#ifndef JIUGONG_H
#define JIUGONG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define JG_API __attribute__((visibility("default")))
#else
#define JG_API
#endif

#define JG_VERSION "1.2.0"
#define JG_MIN_SIDE 2
#define JG_MAX_SIDE 256

/* The version of the library that is running. */
JG_API const char *jg_version(void);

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
 * other, see "Custom boards". */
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

/* Changes how the board and its moves are written and read: `number` stands for the blank, and if
 * the board has more cells than that, the tiles below it are numbered from 0. jg_board_tiles is
 * unchanged, with 0 for the blank. Copies keep the setting. A board with walls, words or numbers
 * beyond its cells ignores it. */
JG_API void jg_board_set_blank(jg_board *board, uint16_t number);

/* The same with -1 for the blank, so that all the tiles are numbered from 0. */
JG_API void jg_board_number_from_zero(jg_board *board);

/* The number that stands for the blank: 0, unless one of those two has changed it. */
JG_API int jg_board_blank(const jg_board *board);

/* Whether moves lead from `start` to `goal`, in time linear in the cells. A NULL goal means
 * JG_GOAL_LAST. False for different shapes, tiles or walls. Custom boards can take longer, and with
 * several blanks, or no memory, true means only that no obstacle was found without a search. */
JG_API bool jg_solvable(const jg_board *start, const jg_board *goal);

/* Moves the blank by the first `count` letters of `moves` (u, d, l, r), stopping at one that is
 * illegal. Returns how many were made. With several blanks, `count` and the result are in
 * characters. */
JG_API size_t jg_board_apply(jg_board *board, const char *moves, size_t count);

/* A board drawn uniformly from those that can reach `goal`, or those that cannot. `*seed` is the
 * generator's state: any value will do, and gives the same boards everywhere and in every version.
 */
JG_API jg_board *jg_scramble(const jg_board *goal, bool solvable, uint64_t *seed, jg_error *error);

/* ---- Custom boards ---- */

/* A custom board may have tiles with any names, equal tiles, walls and several blanks; and a goal,
 * free cells, where anything may end. It has at most JG_MAX_CUSTOM_CELLS cells. These boards are
 * for solving, hints, checks and writing text; other calls refuse them with JG_ERROR_INPUT.
 *
 * With several blanks, a move is the blank's row and column, from 1, and its letter. Spaces
 * separate the moves: "2,3u 1,1r". */
#define JG_MAX_CUSTOM_CELLS 4096

/* What jg_board_tiles holds on a custom board, besides 0 for a blank and the tiles' numbers. */
enum {
    JG_CELL_WORD = 0x8000, /* plus the name's place among the board's words, in strcmp order */
    JG_CELL_WALL = 0xFFFE,
    JG_CELL_FREE = 0xFFFF
};

/* `cells` is in reading order: "0", "." or "_" for a blank, "=" for a wall, "?" for a free cell, or
 * else a tile's name. That is up to 31 bytes of UTF-8, without spaces or any of ,;/|\"'()[]{}. If
 * the cells spell an ordinary board, within the limit on their number, the result is one. */
JG_API jg_board *jg_board_from_cells(int rows, int cols, const char *const *cells, jg_error *error);

JG_API bool jg_board_is_custom(const jg_board *board);

/* A named goal with the tiles and walls of `start`. Each tile goes where its number does on an
 * ordinary board, and blanks fill the rest. A is 10, or on a board with no numbers 1. */
JG_API jg_board *jg_board_goal_for(const jg_board *start, jg_goal goal, jg_error *error);

/* Of the goal's cell in column x and row y, from 0. */
typedef enum jg_label {
    JG_LABEL_NONE = 0,
    JG_LABEL_ROWS = 1,        /* y */
    JG_LABEL_COLUMNS = 2,     /* x */
    JG_LABEL_FRINGE = 3,      /* min(x, y) */
    JG_LABEL_CHECKERBOARD = 4 /* (x + y) mod 2 */
} jg_label;

/* ---- Writing ---- */

typedef enum jg_layout {
    JG_LAYOUT_LINE = 0, /* 1 2 3/4 5 0 */
    JG_LAYOUT_GRID = 1, /* aligned rows, each ending in a newline, with . for the blank */
    JG_LAYOUT_LIST = 2  /* [1,2,3,4,5,0] */
} jg_layout;

typedef enum jg_notation {
    JG_NOTATION_BLANK = 0,  /* where the blank goes: dr */
    JG_NOTATION_TILE = 1,   /* where the tile goes, with repeat counts: UL, R2U3 */
    JG_NOTATION_NUMBERS = 2 /* the tiles moved: 5 8 */
} jg_notation;

/* Receives text piece by piece, since a big board's solution runs to many megabytes. */
typedef void (*jg_write_fn)(void *user, const char *text, size_t size);

JG_API void jg_board_write(const jg_board *board, jg_layout layout, jg_write_fn write, void *user);

/* Writes the blank's `moves`, which must be legal from `start`, in a notation. Several blanks need
 * the notation BLANK, and NUMBERS needs tiles with distinct numbers. */
JG_API jg_code jg_moves_write(const jg_board *start, const char *moves, jg_notation notation,
                              jg_write_fn write, void *user, jg_error *error);

/* Writes text from outside, such as a file's name or an error that quotes one, with ? for each
 * control character that a terminal could act on. Those in `kept`, which may be NULL, are left. */
JG_API void jg_text_write(const char *text, const char *kept, jg_write_fn write, void *user);

/* ---- Reading ---- */

/* The board that `size` bytes of moves, written in a notation, take to `goal`. */
JG_API jg_board *jg_board_from_solution(const jg_board *goal, const char *moves, size_t size,
                                        jg_notation notation, jg_error *error);

/* Turns a stream of bytes into boards, in memory that does not grow with their number. Call
 * jg_reader_next until it gives JG_ITEM_END, and feed it whenever it gives JG_ITEM_HUNGRY. */
typedef struct jg_reader jg_reader;

typedef enum jg_item_kind {
    JG_ITEM_BOARD = 0,   /* a board, or a pair */
    JG_ITEM_INVALID = 1, /* a malformed board or pair: it takes one place in a batch */
    JG_ITEM_ERROR = 2,   /* a fault of the input as a whole, such as a wrong count */
    JG_ITEM_NOTE = 3,    /* something skipped, or a choice made; each kind comes once */
    JG_ITEM_HUNGRY = 4,  /* call jg_reader_feed */
    JG_ITEM_END = 5      /* nothing more will come */
} jg_item_kind;

typedef struct jg_argument {
    const char *name; /* as in the message's template */
    int64_t number;   /* for "tile" and "missing", -1 is the blank */
    const char *text; /* instead of the number, or NULL */
} jg_argument;

typedef struct jg_item {
    jg_item_kind kind;
    jg_code code;          /* for INVALID and ERROR: JG_ERROR_INPUT or JG_ERROR_MEMORY */
    int64_t line;          /* from 1: where the board begins, or where the fault is */
    int64_t id;            /* the index written before the board, or -1 */
    const jg_board *board; /* for BOARD; for INVALID, a last start that lacks only its goal */
    const jg_board
        *goal; /* for BOARD, if it has one; for INVALID, a goal that lacks only its start */
    const char *message; /* for INVALID, ERROR and NOTE: valid UTF-8, without the line number */
    const char
        *message_id; /* the same for a translator: a name from jg_message_at, and its arguments */
    const jg_argument *arguments;
    int argument_count;
    /* For BOARD: how the text, or else jg_reader_set, loosens its goal. Solve it with these as
     * JG_OPTION_ONLY and JG_OPTION_LABEL. */
    const char *only; /* or NULL */
    jg_label label;
} jg_item;

JG_API jg_reader *jg_reader_new(void);
JG_API void jg_reader_free(jg_reader *reader);

/* Before the first feed: the shape that every board must have; whether starts and goals
 * alternate. */
JG_API jg_code jg_reader_set_size(jg_reader *reader, int rows, int cols, jg_error *error);
JG_API void jg_reader_set_pairs(jg_reader *reader, bool pairs);

/* Also before the first feed: the number that stands for the blank, as in jg_board_set_blank; how
 * many lines to ignore at the top. */
JG_API void jg_reader_set_blank(jg_reader *reader, uint16_t number);
JG_API void jg_reader_skip_lines(jg_reader *reader, int64_t count);

/* Also before the first feed: read custom boards. Otherwise only a goal's free cells make one. */
JG_API void jg_reader_set_custom(jg_reader *reader, bool custom);

/* Also before the first feed: an option of the command, by its name and with its value as text.
 * "blank" is any word or number. "only" and "label" go to each item, and text that states others is
 * invalid. "goal", with any value, says that the caller has a goal for every start, so that a
 * second board with no known role is not taken for one. */
JG_API jg_code jg_reader_set(jg_reader *reader, const char *name, const char *value,
                             jg_error *error);

/* In place of text: gives one board cell by cell, in reading order; a flat list is all in row 0. A
 * cell is `text`, or if that is NULL, `number`, of which NAN is an ordinary blank. Then end the
 * input. Nothing is parsed, supplied or left out, except that a list of texts may have a whole row
 * in each. */
JG_API void jg_reader_add_cell(jg_reader *reader, int row, double number, const char *text);

/* Lends the reader `size` bytes until it is next hungry. Size 0, or NULL, ends the input. */
JG_API void jg_reader_feed(jg_reader *reader, const void *bytes, size_t size);

/* The next item, never NULL (a NULL reader has ended). It and its boards last until the next call
 * on this reader. */
JG_API const jg_item *jg_reader_next(jg_reader *reader);

/* As jg_board_parse, but with the settings of a reader that has not been fed. */
JG_API jg_board *jg_reader_only_board(jg_reader *reader, const char *text, size_t size,
                                      jg_error *error);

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
     * that matters, as first-row, first-column, first-fringe, or tiles such as 1,2,5. */
    JG_OPTION_ONLY = 18,
    JG_OPTION_LABEL = 19 /* a jg_label: tiles whose goal cells share one are interchangeable */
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
    JG_STOP_CANCELLED = 3
} jg_stop;

/* A search's first expansions, for jg_trace_write and jg_dot_write. */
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
} jg_result;

typedef enum jg_event {
    JG_EVENT_SEARCHING = 0, /* sent many times a second during a search */
    JG_EVENT_BUILDING = 1,  /* likewise while tables are built or loaded */
    JG_EVENT_IMPROVED = 2,  /* `best` holds a shorter solution */
    JG_EVENT_NOTE = 3       /* `message` is worth showing to a person */
} jg_event;

typedef struct jg_progress {
    jg_event event;
    const jg_result *best; /* the answer and the bound so far */
    double fraction;       /* of the build or of this iteration, 0 to 1; negative if unknown */
    const char *message;   /* for NOTE, else NULL */
    double seconds_left;   /* an estimate for this iteration of a proof; negative if unknown */
} jg_progress;

/* Runs on the thread that called the solver. On that solver it may call only jg_solver_cancel,
 * jg_solver_lend and jg_solver_collect. */
typedef void (*jg_progress_fn)(void *user, const jg_progress *progress);

/* NULL if there is no memory. */
JG_API jg_solver *jg_solver_new(void);
JG_API void jg_solver_free(jg_solver *solver);

/* An option takes effect from the next board. */
JG_API jg_code jg_solver_set(jg_solver *solver, jg_option option, double value, jg_error *error);

/* For options that take text, which is copied. NULL restores the default. */
JG_API jg_code jg_solver_set_text(jg_solver *solver, jg_option option, const char *text,
                                  jg_error *error);

JG_API void jg_solver_on_progress(jg_solver *solver, jg_progress_fn report, void *user);

/* Receives every shortest solution in turn, under the same rules as progress. False stops them. */
typedef bool (*jg_solution_fn)(void *user, const jg_result *solution);
JG_API void jg_solver_on_solution(jg_solver *solver, jg_solution_fn receive, void *user);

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

/* The same, saving as it goes to the file at `path`, at least every 10 s and when it stops. If the
 * file exists, its finished results are answered again and the rest resumed. One that is damaged,
 * in use by another run, or made for another list is JG_ERROR_INPUT and is left alone. */
JG_API jg_code jg_solve_resumable(jg_solver *solver, const char *path, size_t count,
                                  const jg_board *const *starts, const jg_board *const *goals,
                                  jg_answer_fn answer, void *user, jg_error *error);

/* As jg_solve_resumable, for a list of any length: add each board, and then solve them. They wait
 * in a nameless file beside `path`. Either function can open the other's checkpoints. */
typedef struct jg_list jg_list;

typedef struct jg_entry {
    const jg_board *start, *goal;
    const void *tag; /* aligned to 4 bytes */
    size_t tag_size;
    const jg_result *result; /* NULL if `start` is */
} jg_entry;

/* Receives each entry in order. False stops the list. */
typedef bool (*jg_entry_fn)(void *user, const jg_entry *entry);

/* Set the solver's options first. */
JG_API jg_list *jg_list_new(jg_solver *solver, const char *path, jg_error *error);
JG_API void jg_list_free(jg_list *list);

/* Copies the boards, and up to 64 KiB of the caller's own as a tag. With a NULL `start`, the entry
 * only holds a place, as for a malformed board. */
JG_API jg_code jg_list_add(jg_list *list, const jg_board *start, const jg_board *goal,
                           const void *tag, size_t tag_size, jg_error *error);
JG_API jg_code jg_list_solve(jg_list *list, jg_entry_fn answer, void *user, jg_error *error);

/* One board in slices, for a caller that cannot block: begin, then step while it returns JG_AGAIN.
 * A step lasts about `seconds`, and always gets something done. Only time inside these calls counts
 * toward the time limit. The boards are copied; beginning again drops unfinished work. With no
 * board in hand, a step is JG_OK. */
JG_API jg_code jg_solver_begin(jg_solver *solver, const jg_board *start, const jg_board *goal,
                               jg_error *error);
JG_API jg_code jg_solver_step(jg_solver *solver, double seconds, jg_error *error);

/* The result, or between steps the best so far. */
JG_API const jg_result *jg_solver_result(const jg_solver *solver);

/* Ends the work in hand, or if there is none the next, with the best answer so far. That work is
 * one call, or one board from its beginning to its last step, and it uses up the cancellation
 * even if it needed no search. Safe from any thread and from a signal handler. */
JG_API void jg_solver_cancel(jg_solver *solver);

/* ---- Inside a textbook search ---- */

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

/* Estimates the moves from `board` to `goal`, under the same rules as progress. A value outside 0
 * to 1e9, such as NAN, ends the search with JG_ERROR_INPUT. */
typedef double (*jg_heuristic_fn)(void *user, const jg_board *board, const jg_board *goal);

/* Takes the place of JG_OPTION_HEURISTIC, unless it is NULL. It may overestimate, so a result is
 * OPTIMAL only if the library's own lower bound meets its length. */
JG_API void jg_solver_set_heuristic(jg_solver *solver, jg_heuristic_fn estimate, void *user);

/* Sets `*estimate` to JG_OPTION_HEURISTIC's value for a board, without a search. TABLES uses the
 * strongest that are loaded or cached, and gives -1 for a board that cannot reach its goal. */
JG_API jg_code jg_solver_estimate(jg_solver *solver, const jg_board *start, const jg_board *goal,
                                  double *estimate, jg_error *error);

/* The effective branching factor: the b for which b + b^2 + ... + b^length is `nodes`. It is -1 if
 * there is no such b of at least 1. */
JG_API double jg_branching_factor(double nodes, int length);

/* ---- Names ---- */

/* With these a front end can offer every option and value without a list of its own. */

typedef enum jg_enum {
    JG_ENUM_ALGORITHM = 0, /* the values of jg_algorithm, and so on */
    JG_ENUM_HEURISTIC = 1,
    JG_ENUM_METRIC = 2,
    JG_ENUM_NOTATION = 3,
    JG_ENUM_GOAL = 4,
    JG_ENUM_STATUS = 5,
    JG_ENUM_GOAL_TEST = 6,
    JG_ENUM_LABEL = 7
} jg_enum;

typedef struct jg_choice {
    const char *name; /* as the command spells it */
    const char *summary;
} jg_choice;

/* An enum's values count from 0. NULL past the last. */
JG_API const jg_choice *jg_choice_at(jg_enum choices, int value);

/* The reader's messages, from 0: each one's stable identifier, and its English template with
 * {arguments}. NULL past the last. */
JG_API const jg_choice *jg_message_at(int index);

typedef enum jg_value_kind {
    JG_VALUE_FLAG = 0,   /* 0 or 1 */
    JG_VALUE_CHOICE = 1, /* a value of `choices` */
    JG_VALUE_COUNT = 2,  /* a whole number */
    JG_VALUE_SECONDS = 3,
    JG_VALUE_BYTES = 4,
    JG_VALUE_TEXT = 5, /* for jg_solver_set_text */
    JG_VALUE_REAL = 6
} jg_value_kind;

/* The things that a solver can be asked to do, one bit each. */
typedef enum jg_call {
    JG_CALL_SOLVE = 1,
    JG_CALL_CHECK = 2,
    JG_CALL_HINT = 4,
    JG_CALL_SCRAMBLE = 8,
    JG_CALL_CENSUS = 16,
    JG_CALL_JUDGE = 32,
    JG_CALL_TABLES = 64,
    JG_CALL_COMPARE = 128
} jg_call;

typedef struct jg_option_info {
    const char *name; /* as the command spells it, without the dashes */
    const char *help;
    unsigned calls; /* those for which to offer it to a user; 0 if it is only for programs */
    jg_value_kind kind;
    jg_enum choices;         /* for a choice */
    const char *placeholder; /* for text: a word for it in a synopsis */
    double initial;          /* a number's default */
    double most, least;      /* for a number that is no flag or choice */
} jg_option_info;

/* Describes a jg_option. They count from 0; NULL past the last. */
JG_API const jg_option_info *jg_option_at(int option);

/* Whether an algorithm heeds an option. Most options apply to all of them. */
JG_API bool jg_algorithm_uses(jg_algorithm algorithm, jg_option option);

/* ---- Sharing a proof between processes ---- */

/* Between steps, or from its progress function, a solver can lend part of a long proof as opaque
 * bytes; `*size` is 0 if it has none to spare just now. Another solver of the same version works on
 * them, and the lender collects the reply, without which its iteration cannot end. Late replies are
 * ignored. Bytes that a solver gives out last until its next call. */
JG_API jg_code jg_solver_lend(jg_solver *solver, const void **work, size_t *size, jg_error *error);
JG_API jg_code jg_solver_work(jg_solver *solver, const void *work, size_t size, const void **reply,
                              size_t *reply_size, jg_error *error);
JG_API jg_code jg_solver_collect(jg_solver *solver, const void *reply, size_t size,
                                 jg_error *error);

/* ---- Around the answer ---- */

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

/* ---- Writing results ---- */

typedef enum jg_style {
    JG_STYLE_JSON = 0,      /* one object */
    JG_STYLE_CSV = 1,       /* one row */
    JG_STYLE_CSV_HEADER = 2 /* the names for that row */
} jg_style;

/* The question that a result answers, and how to write them both. The caller fills this in. */
typedef struct jg_record {
    size_t size; /* sizeof(jg_record), so that later versions can add fields */
    jg_style style;
    jg_notation notation;
    jg_metric metric;               /* that the result is in */
    bool with_solutions, with_next; /* whether to write those fields */
    const char *source;             /* where the board came from, or NULL */
    int64_t line, id;               /* as in jg_item, or -1 */
    const jg_board *start, *goal;   /* if NULL, they and all moves are written as null */
    const char *error;              /* why there is no result, or NULL */
    const char *error_id;           /* as jg_item's message_id, or NULL */
    const char *only;               /* JG_OPTION_ONLY, or NULL */
    jg_label label;
} jg_record;

/* These write one line, with the fields that the manual lists for the command. A NULL `result` has
 * the status "invalid". */
JG_API jg_code jg_result_write(const jg_record *record, const jg_result *result, jg_write_fn write,
                               void *user, jg_error *error);
JG_API jg_code jg_grade_write(const jg_record *record, const jg_grade *grade, jg_write_fn write,
                              void *user, jg_error *error);

/* As jg_result_write, with only the fields from `rows` to `metric`, and `blank` to `label`. */
JG_API jg_code jg_exercise_write(const jg_record *record, const jg_result *result,
                                 jg_write_fn write, void *user, jg_error *error);

/* Writes only a result's `next`, in the record's notation, as its CSV field unquoted. */
JG_API jg_code jg_next_moves_write(const jg_record *record, const jg_result *result,
                                   jg_write_fn write, void *user, jg_error *error);

/* Writes a self-contained SVG animation of a result of up to 100,000 steps; or, if it has no moves,
 * a still picture. Of the record it uses only the start and the metric. */
JG_API jg_code jg_svg_write(const jg_record *record, const jg_result *result, jg_write_fn write,
                            void *user, jg_error *error);

/* These write a result's `trace`: as a table with a row per expansion, and as a search tree in
 * Graphviz's language. Of the record they use only the boards and the notation. */
JG_API jg_code jg_trace_write(const jg_record *record, const jg_result *result, jg_write_fn write,
                              void *user, jg_error *error);
JG_API jg_code jg_dot_write(const jg_record *record, const jg_result *result, jg_write_fn write,
                            void *user, jg_error *error);

/* Writes one line of JSON, with the struct's names. Moves are the blank's letters, a fate is
 * "opened", "known", "cut-off" or "goal", and what the struct gives as -1, or a root's move, is
 * null.
 */
JG_API void jg_expansion_write(const jg_expansion *expansion, jg_write_fn write, void *user);

/* ---- Online judges ---- */

typedef struct jg_judge {
    const char *name, *summary;
    int rows, cols; /* 0 if it takes several shapes */
    jg_goal goal;
    bool pairs;        /* each start comes with its goal */
    bool wants_moves;  /* and not only their number */
    const char *order; /* for JG_OPTION_ORDER, or NULL */
    bool any_path;     /* it accepts a solution that is not shortest */
    double seconds;    /* its limit on CPU time, or 0 if that is not known */
    int megabytes;     /* and on memory, likewise */
    bool is_custom;    /* its puzzle and input are its own, so only jg_test_new can read them */
} jg_judge;

/* NULL past the last, or for an unknown name. */
JG_API const jg_judge *jg_judge_at(int index);
JG_API const jg_judge *jg_judge_named(const char *name);

/* Writes the judge's output for its case `index`, from 0, given an OPTIMAL or UNSOLVABLE result. */
JG_API void jg_judge_answer(const jg_judge *judge, size_t index, const jg_result *result,
                            jg_write_fn write, void *user);

/* Writes a test input. Any 96 seeds in a row cover every kind of case. `side` is 0, or 4 for the
 * larger of aizu's problems. */
JG_API jg_code jg_judge_generate(const jg_judge *judge, jg_solver *solver, int side, uint64_t seed,
                                 jg_write_fn write, void *user, jg_error *error);

/* Writes input `index`, from 0, of a set of `count` that goes from the edge cases to the largest
 * input that the judge allows. */
JG_API jg_code jg_judge_generate_set(const jg_judge *judge, jg_solver *solver, int side,
                                     uint64_t seed, int index, int count, jg_write_fn write,
                                     void *user, jg_error *error);

/* One input for a judge, with its right answers. */
typedef struct jg_test jg_test;

/* Solves `size` bytes of input. One that is malformed, or that breaks one of the judge's
 * promises, is JG_ERROR_INPUT. It sets the solver's JG_OPTION_ORDER to the judge's. */
JG_API jg_test *jg_test_new(const jg_judge *judge, jg_solver *solver, const char *input,
                            size_t size, jg_error *error);
JG_API void jg_test_free(jg_test *test);

/* A right output. */
JG_API const char *jg_test_answer(const jg_test *test);

/* The values are a testlib checker's exit statuses. */
typedef enum jg_verdict_kind {
    JG_VERDICT_ACCEPTED = 0,
    JG_VERDICT_WRONG_ANSWER = 1,
    JG_VERDICT_WRONG_FORMAT = 2
} jg_verdict_kind;

typedef struct jg_verdict {
    jg_verdict_kind kind;
    const char *reason;           /* a constant for each kind of mistake; NULL if accepted */
    size_t cases, at_case;        /* how many there are; the first that is wrong, from 1 */
    const char *expected, *found; /* the start of that line */
} jg_verdict;

/* Checks `size` bytes of output by the judge's rules; with `shortest`, even a judge that takes any
 * path refuses a longer one. The verdict lasts until the next check of that test. */
JG_API const jg_verdict *jg_test_check(jg_test *test, const char *output, size_t size,
                                       bool shortest);

/* The same in one call, with JG_OPTION_OPTIMAL as `shortest`. It sets `*fault` to the verdict's
 * reason, and writes a right output unless `write` is NULL. */
JG_API jg_code jg_judge_compare(const jg_judge *judge, jg_solver *solver, const char *input,
                                const char *output, const char **fault, jg_write_fn write,
                                void *user, jg_error *error);

/* ---- Tables ---- */

/* A solver gets tables by itself when they pay. This gets the strongest for the goal's shape and
 * blank, and the solver's metric, that fit the memory limit now, and leaves them in the solver and
 * the cache. For 4x4 or 5x5 that can be gigabytes. */
JG_API jg_code jg_tables_build(jg_solver *solver, const jg_board *goal, jg_error *error);

typedef enum jg_table_action {
    JG_TABLES_LIST = 0,
    JG_TABLES_VERIFY = 1, /* builds each table again, and compares */
    JG_TABLES_REMOVE = 2
} jg_table_action;

typedef struct jg_table_info {
    const char *path;
    int rows, cols; /* it serves the transposed shape too */
    const char *contents;
    int64_t bytes;
    const char *fault; /* what verifying found, or NULL */
} jg_table_info;

typedef void (*jg_table_fn)(void *user, const jg_table_info *table);

/* Acts on each table in the solver's cache, or if `goal` is not NULL on those that serve it, and
 * then passes it to `report`, which may be NULL. Other files are left alone. */
JG_API jg_code jg_tables_visit(jg_solver *solver, jg_table_action action, const jg_board *goal,
                               jg_table_fn report, void *user, jg_error *error);

#ifdef __cplusplus
}
#endif

#endif
