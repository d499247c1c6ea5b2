/* What the options and the input state about a board, besides its cells. An inner record begins
 * with a copy of the facts around it. */
#ifndef JG_TEXT_READER_MEANING_FACTS_H
#define JG_TEXT_READER_MEANING_FACTS_H

#include "text/messages.h"
#include "text/reader/meaning/vocabulary.h"
#include "text/reader/syntax/words.h"

typedef struct {
    int rows, cols; /* 0 if not known */
} shape;

#define UNKNOWN_SHAPE ((shape){0, 0})

static inline bool same_shape(shape a, shape b) {
    return a.rows == b.rows && a.cols == b.cols;
}

static inline shape shape_of(const jg_board *board) {
    return (shape){board->rows, board->cols};
}

static inline int shape_cells(shape size) {
    return size.rows * size.cols;
}

/* Unknown unless both are numbers from 1 up. Larger ones than any board has stay too large. */
static inline shape written_shape(int64_t rows, int64_t cols) {
    enum {
        MOST = 30000
    };
    return rows < 1 || cols < 1
               ? UNKNOWN_SHAPE
               : (shape){(int)(rows < MOST ? rows : MOST), (int)(cols < MOST ? cols : MOST)};
}

/* Starts out zeroed. */
typedef struct {
    spelling style;
    shape given;  /* by the options */
    shape stated; /* by the input; either side may stand alone */
    int size;     /* one number, which may be the side, or the count of cells or of tiles */
    shape usual;  /* for a flat list of that many cells, since an earlier size was this */

    /* A number under a key such as h or gap may be a side or the blank, or something else. A board
     * that it would change is refused. */
    uint64_t maybe_sides; /* a bit for each number below 64 */
    bool has_costs;       /* g or f: then h is an estimate */
    int maybe_blank;

    bool blank_is_given, blank_may_be_place;
    span only; /* or empty */
    jg_label label;
    bool only_is_given, label_is_given;
} facts;

/* The shape that every board must have, if that is known. */
static inline shape expected_shape(const facts *known) {
    return known->stated.rows && known->stated.cols ? known->stated : known->given;
}

static inline bool has_spelling(const facts *known) {
    return known->style.is_custom || *known->style.blank || known->maybe_blank;
}

static inline bool is_fact(key_kind key) {
    return key >= KEY_COST && key <= KEY_LABEL;
}

/* A missing value, as JSON, Python and CSV write it. */
static inline bool is_null(span value) {
    return !span_size(value) || jg_span_is(value, "null none nil nan \"\" ''");
}

/* The 2x8, 2 × 8 or 2*8 that `text` begins with, and where that ends; or UNKNOWN_SHAPE. */
shape jg_shape_at(span text, const char **end);

/* These note possible sides: every number in `text`, or those that are written as in 2x8. */
void jg_suspect_sides(facts *known, span text);
void jg_suspect_shapes(facts *known, span text);

/* False unless `text` can stand for the blank. */
bool jg_set_blank(facts *known, span text);

/* Takes in the value under a key. Returns a fault if it is not understood, or differs from an
 * option. `known->only` may be left pointing into `value`. */
message_id jg_state_fact(facts *known, vocabulary *words, key_kind key, span value);

/* The shape of a flat list of so many cells, or UNKNOWN_SHAPE. */
shape jg_flat_shape(int cells, const facts *known);

/* Why such a list has none. */
message jg_flat_fault(int cells, const facts *known, int64_t line);

/* Whether a flat list has this shape only for being square, and could have another. */
static inline bool is_guessed_shape(shape size, const facts *known) {
    bool has_factor = false;
    for (int factor = JG_MIN_SIDE; factor < size.rows; factor++)
        has_factor |= size.rows % factor == 0;
    return has_factor && !known->stated.rows && !known->stated.cols && !known->given.rows &&
           !same_shape(size, known->usual);
}

/* What is wrong with a board of this shape, if anything. `is_guess` if it is square only because
 * nothing said otherwise. */
message jg_check_stated_shape(shape size, bool is_guess, const facts *known, int64_t line);

/* Whether a value under this key is meant as the goal. In a data set, a target is often a number or
 * a flag. */
bool jg_states_goal(key_kind key, span value);

/* The jg_goal or the jg_label that has this name, or -1. */
int jg_goal_named(span text);
int jg_label_named(span text);

#endif
