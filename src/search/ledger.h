/* Decides when tables are loaded or built, for every engine and kind of puzzle.
 *
 * A tier is one set of tables for a puzzle; higher tiers are larger and stronger. The searches on
 * that puzzle credit their work (work.h) to its ledger, and a tier is due once the credit covers
 * the work of getting it. As in the ski-rental problem, that is never much worse than the best
 * choice in hindsight. */
#ifndef JG_SEARCH_LEDGER_H
#define JG_SEARCH_LEDGER_H

#include "search/answer.h"

enum {
    NO_TIER = -1,
    MOST_TIERS = 5
};

/* The first member of whatever holds the tables. Without exclusive access, a job may only add to
 * its credit. */
typedef struct {
    atomic_uint_least64_t credit; /* in nanoseconds, less the prices paid */
    double prices[MOST_TIERS];    /* in seconds; INFINITY for a tier that never becomes due */
    int best, fetching;           /* the strongest complete tier, and the one under way */
} ledger;

/* How the holder gets its tiers. */
typedef struct {
    bool (*may_fetch)(void *holder, int tier, job *task); /* NULL if it always may try */
    outcome (*fetch)(void *holder, int tier, job *task);  /* in as many calls as it takes */
    void (*drop)(void *holder, int tier, budget *memory); /* an unfinished one */
} tier_source;

/* No tiers, no prices and no credit. */
void jg_ledger_reset(ledger *self);

/* Credits the job's work to the ledger, until the method's step returns. */
static inline void job_pay_into(job *task, ledger *account) {
    job_count_nodes(task);
    task->meter.credit = &account->credit;
}

/* Credits work that is foreseen, or was done elsewhere, up to a total of `seconds`. `*credited` is
 * the caller's record of that total. */
void jg_ledger_credit_up_to(ledger *self, double *credited, double seconds);

static inline bool ledger_covers(const ledger *self, int tier) {
    return (double)self->credit * 1e-9 >= self->prices[tier];
}

/* The tier to get now, or NO_TIER. */
int jg_ledger_due(ledger *self, const tier_source *source, job *task);

/* Works on getting a tier. It is MORE even when it has finished, so that the search resumes with a
 * whole turn, however long that took. If it fails, the tier is dropped. */
outcome jg_ledger_fetch(ledger *self, const tier_source *source, int tier, job *task);

#endif
