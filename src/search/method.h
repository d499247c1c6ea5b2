/* The interface that every engine implements: a search that can be paused and resumed.
 * docs/architecture.md says how to add one. */
#ifndef JG_SEARCH_METHOD_H
#define JG_SEARCH_METHOD_H

#include "search/answer.h"

/* The state is `state_size` zeroed bytes. `step` works for a turn, until job_must_pause, keeping
 * the job's answer and statistics up to date, and then returns MORE. It returns DONE when it has
 * nothing more to add. `release` is called however the search ended, even if `begin` failed. */
typedef struct {
    size_t state_size;
    outcome (*begin)(void *state, job *task); /* may be NULL */
    outcome (*step)(void *state, job *task);
    void (*release)(void *state, job *task);
} method;

/* A method at work. Zeroed, it is idle. */
typedef struct {
    const method *how;
    void *state;
} search;

/* Steps `running`, first beginning it with `how` if it is idle. */
outcome jg_search_step(search *running, const method *how, job *task);

void jg_search_end(search *running, job *task);

#endif
