/* A search that a job runs on other boards, for its own purposes. It has an answer of its own, but
 * uses the parent's metric, turn, memory and tables, and its nodes count as the parent's. */
#ifndef JG_SEARCH_SUBSEARCH_H
#define JG_SEARCH_SUBSEARCH_H

#include "search/method.h"

/* Starts out zeroed, and may be begun again. */
typedef struct {
    job task;
    search running;
} subsearch;

/* Asks for a shortest solution of at most `upper_bound` moves. The sub-search is settled when it
 * has one, or has shown that there is none. The boards are not copied. */
outcome jg_subsearch_begin(subsearch *self, const job *parent, search_problem problem,
                           int upper_bound);

/* As jg_search_step, but never MORE once it is settled. Unless it returns MORE, the sub-search is
 * stopped. */
outcome jg_subsearch_step(subsearch *self, const method *how, job *parent);

static inline bool subsearch_is_running(const subsearch *self) {
    return self->running.state != NULL;
}

/* Gives up, keeping the answer so far. */
void jg_subsearch_stop(subsearch *self);
void jg_subsearch_free(subsearch *self);

#endif
