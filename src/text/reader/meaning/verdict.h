/* Turns rows of cells into a board or a fault. interpret.c settles whether words are cells or whole
 * rows, has ordinary.c or custom.c make the board, and holds that to what the input states. */
#ifndef JG_TEXT_READER_MEANING_VERDICT_H
#define JG_TEXT_READER_MEANING_VERDICT_H

#include "text/reader/meaning/facts.h"
#include "text/reader/syntax/rows.h"

enum {
    /* From this many cells, their number may stand for the blank, and a line that holds a whole
     * board is not taken for the top row of a larger one. */
    FEWEST_UNAMBIGUOUS_CELLS = 9,
    /* Fewer are as likely a date, a measure or a row as a mistyped board. */
    FEWEST_RECOGNISABLE_CELLS = 6,
    MOST_PLAIN_CELLS = 25, /* see plain.h */
    NO_GAP = -1
};

/* Where rows were found, which says what they may hold besides a board's cells. */
typedef enum {
    ON_ONE_LINE, /* there may be an index or a length */
    IN_FIELD,    /* the blank may be left as a gap */
    IN_LIST,     /* the blank may be a gap; each row of a custom board may be a whole board */
    IN_GRID,     /* the blank may be a gap; custom rows may hide a title, or several boards */
    AS_CELLS     /* they were given one by one, and are all there is */
} container;

/* A record's fields of these names, as they are written. Their starts are NULL if it has none. */
typedef struct {
    span moves, notation;
} stated_moves;

/* What some rows turn out to be. */
typedef struct {
    const jg_board *board; /* until the interpreter's next verdict; NULL if `said` is a fault */
    message said;          /* with a board, a note on a choice that was made, if any */
    int64_t line, id;
    span only; /* this and `label` loosen the goal */
    jg_label label;
    stated_moves played;
    name_kind is;      /* once it has been given its name */
    bool is_goal_name; /* such as "snail": it has neither a board nor a fault, but `goal_name` */
    jg_goal goal_name;
    int cells;
    bool is_near;           /* it is a board, or would be but for a typo or its shape */
    bool is_grid;           /* it has a row on each line */
    bool is_guess;          /* it was taken as square, though it could have another shape */
    bool has_written_blank; /* and not one that was supplied or inferred */
} verdict;

#define NO_BOARD ((verdict){0})

static inline verdict refusal(message fault) {
    return (verdict){.said = fault, .line = fault.line, .id = -1};
}

static inline verdict goal_by_name(int name, int64_t line) {
    return (verdict){.line = line, .is_goal_name = true, .goal_name = (jg_goal)name};
}

typedef struct {
    bool out_of_memory;     /* anywhere in the reader, which then gives out nothing more */
    message_id usual_extra; /* NOTE_INDEX or NOTE_LENGTH, from the last line that had one */
    buffer values, board;
    row_store regrouped, characters;
    uint64_t plain[2][(sizeof(jg_board) + MOST_PLAIN_CELLS * sizeof(uint16_t)) / 8 + 1];
} interpreter;

verdict jg_interpret(interpreter *in, row_range rows, const facts *known, container from);

/* The same, whatever shape is expected: for finding where a board ends. */
verdict jg_interpret_freely(interpreter *in, row_range rows, const facts *known, container from);

/* These use all the cells as they are. A goal with free cells counts as ordinary. */
verdict jg_make_ordinary(interpreter *in, row_range rows, const facts *known, container from);
verdict jg_make_custom(interpreter *in, row_range rows, const facts *known, container from);

/* Counts that show how like a board some rows are, without making one. */
typedef struct {
    int cells, words, blanks, free_cells, repeats;
    int mistakes; /* cells that are repeated, out of range or no tiles */
    /* The first row that repeats two tiles of those above it, or its only one; or the number of
     * rows. One typo cannot do that, so another board may begin there. */
    int restart;
} tally;

tally jg_tally(row_range rows);

/* Finds the shape of several rows. A fault names the first that is not as wide as most. */
message jg_grid_shape(row_range rows, shape *size);

/* The column that row `short_row` leaves empty; or NO_GAP, if the spacing is unclear. */
int jg_find_gap(row_range grid, int short_row);

#endif
