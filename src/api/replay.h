/* Plays somebody's moves, for the part of their grade that needs no search. */
#ifndef JG_API_REPLAY_H
#define JG_API_REPLAY_H

#include "api/problem.h"

/* That part of a grade, and what it points into. Starts out zeroed. */
typedef struct {
    jg_grade grade;
    jg_error illegality;
    jg_board *reached;
    buffer letters; /* the legal steps */
    bool cut_short; /* the memory limit left room for only the first SMALL_BYTES of them */
} replay;

/* Plays the moves on the job's board, which `posed` has as the caller gave it. */
jg_code jg_replay(replay *self, jg_moves given, const posed_problem *posed, job *task,
                  const atomic_bool *cancelled, jg_error *error);

/* Offers the job these moves. It is an error if they do not solve its board. */
jg_code jg_offer_known(jg_moves known, const posed_problem *posed, job *task,
                       const atomic_bool *cancelled, jg_error *error);

void jg_replay_free(replay *self, budget *memory);

#endif
