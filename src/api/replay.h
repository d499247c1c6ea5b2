/* Plays somebody's moves, for the part of their grade that needs no search. */
#ifndef JG_API_REPLAY_H
#define JG_API_REPLAY_H

#include "api/solver.h"

/* A grade, and what it points into. Starts out zeroed. */
typedef struct {
    jg_grade grade;
    jg_error illegality;
    jg_board *reached;
    buffer letters; /* the legal steps */
    bool cut_short; /* the memory limit left room for only the first SMALL_BYTES of them */
} grading;

/* Plays the text on the solver's board in hand. */
jg_code jg_replay(jg_solver *solver, grading *self, const char *text, size_t size,
                  jg_notation notation, jg_error *error);

#endif
