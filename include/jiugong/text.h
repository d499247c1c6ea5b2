/* Reading boards from text, and writing boards, moves and results. */
#ifndef JIUGONG_TEXT_H
#define JIUGONG_TEXT_H

#include <jiugong/boards.h>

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

/* The columns that a terminal gives some UTF-8. Scripts from U+2E80 up, such as Chinese, are wide.
 */
JG_API int jg_text_width(const char *text, size_t size);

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
    /* For BOARD, if the reader was set to find "moves": the record's fields of these names, or
     * NULL. */
    const char *moves, *notation;
    const char *translation; /* of `message`, by jg_set_translators; or else the same text */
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
 * second board with no known role is not taken for one. "moves", with any value, fills in the
 * items' moves and notations. */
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

/* Sets the fields that a solver's options decide: `metric`, `with_next`, `only` and `label`. The
 * record's `size` must be set. `only` lasts until that option is next set. */
JG_API void jg_solver_fill_record(const jg_solver *solver, jg_record *record);

/* Writes one line, with the fields that the manual lists for `solve`. A NULL `result` has
 * the status "invalid". */
JG_API jg_code jg_result_write(const jg_record *record, const jg_result *result, jg_write_fn write,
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

#endif
