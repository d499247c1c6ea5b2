/* The online judges: the rules of each one's input and output. */
#ifndef JG_API_JUDGE_JUDGES_H
#define JG_API_JUDGE_JUDGES_H

#include "text/writer/writer.h"

#include <jiugong.h>

typedef enum {
    PACKED,      /* 12345678. */
    PACKED_ROWS, /* the same, one row per line */
    SPACED,      /* 1 2 3 4 5 6 7 8 x */
    GRID,        /* one row per line */
    BRACKETED    /* [[1,2,3],[4,5,0]] */
} board_style;

typedef struct {
    jg_judge facts;

    /* Its input. The custom one of cards.h has only a style and a blank. */
    int usual_side; /* for a judge that takes any shape */
    int farthest;   /* the most moves that it promises, or 0 */
    board_style style;
    char blank;
    bool counted, many, spaced_out; /* a count first; several cases; empty lines between them */
    int most_cases;                 /* in one input, if it states that */
    bool only_solvable;

    /* Its output. */
    bool numbered;
    int most_moves;      /* in a path, or 0 */
    const char *letters; /* for u, d, l and r; NULL if it wants only the count */
    const char *unsolvable;
} judge_rules;

static inline const judge_rules *rules_of(const jg_judge *judge) {
    return (const judge_rules *)judge;
}

bool jg_has_shape(const judge_rules *rules, int rows, int cols);

/* One case of its input. */
void jg_put_case(writer *out, const judge_rules *rules, const jg_board *start,
                 const jg_board *goal);

#endif
