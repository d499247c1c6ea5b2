/* The searches behind a grade: for the best solution, for the waste, and for the distances left. */
#ifndef JG_API_GRADING_H
#define JG_API_GRADING_H

#include "api/replay.h"
#include "api/solver.h"
#include "plan/waste.h"

/* A grade, and what it points into. */
typedef struct {
    replay played;
    waste_list waste;
    buffer left;
    budget *memory;  /* that those are charged to */
    bool is_refused; /* there is no grade, and `played.illegality` says why */
} grading;

/* Has the solver's steps on its board in hand fill in the grade, whose moves have been replayed. */
outcome jg_grading_begin(grading *self, jg_solver *solver);

#endif
