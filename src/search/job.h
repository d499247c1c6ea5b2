/* A job is one board being solved: what is asked, within which limits, and what is known so far. */
#ifndef JG_SEARCH_JOB_H
#define JG_SEARCH_JOB_H

#include "board/trace.h"
#include "search/context.h"
#include "search/settings.h"

#define CUSTOM_SET_NAME "custom" /* a result's `tables`, for any of a custom puzzle's sets */

enum {
    NO_SOLUTION = -1,
    NO_UPPER_BOUND = INT32_MAX - 1
};

/* An engine is given only a start that is not solved, and that can reach its goal. A custom puzzle
 * comes as class boards (board/custom/classes.h); with several blanks it may prove unsolvable. */
typedef struct {
    const jg_board *start, *goal;
} search_problem;

/* When to stop. No search changes its own limits. The solver extends a default time limit while it
 * gets a named set of tables. */
typedef struct {
    double seconds, nodes; /* each may be INFINITY */
    int upper_bound;       /* longer solutions are of no use */
    char useless_step;     /* a first letter that an engine may skip, as it can't meet that; or 0 */
    bool proof_required;   /* the options ask for one */
    bool proof_expected;   /* it is required, or the board is small enough to get one anyway */
    bool needs_solution;   /* those two limits and cancellation wait until there is one */
} search_limits;

/* The true distance is from `lower_bound` to `length`, in the job's metric. There is no "proven"
 * flag: the answer is shortest when the two meet. Change them and the moves only through
 * search/answer.h. */
typedef struct {
    bool unsolvable;
    int lower_bound;
    int length; /* or NO_SOLUTION */
    /* Strings, each with its NUL, or of size 0 if absent. They are jg_result's fields. Only
     * `moves` can be large, and only it is charged to the budget. */
    buffer moves, solutions, next;
} best_answer;

typedef struct {
    uint64_t nodes, peak_stored;
    uint64_t nodes_elsewhere; /* generated for this board by earlier runs and other processes */
    uint64_t nodes_counted;   /* how many of `nodes` are included in the counted work */
    double seconds;           /* by the clock, up to the last turn */
    const char *tables;       /* as in jg_result */
    double iteration_ends;    /* a forecast of the context's `elapsed` by then; or 0 */
    bool is_proof_likely;     /* although none is expected, since there are tables for it */

    /* Any engine may keep these counts, but they reach the result only if `counted`. */
    bool counted;
    int64_t expanded, peak_frontier;
    int max_depth;
    double estimate; /* or NO_FIGURE */
} search_stats;

/* How the step in progress has its work counted (work.h). */
typedef struct {
    double node_seconds;
    int threads;
    atomic_uint_least64_t *credit; /* of the ledger that the work pays into, or NULL */
} work_meter;

typedef struct {
    search_problem problem;
    settings options;
    search_limits limits;
    best_answer answer;
    search_stats stats;
    jg_trace trace;

    work_meter meter;
    double pause_at_nodes;   /* the node limit, or what is left of a parent's if that is nearer */
    size_t search_bytes;     /* how much of the memory limit new tables must leave free */
    const void *best_tables; /* for a method on tables, which a plan sets before each step */

    job_context *context;
    budget *memory; /* the context's */
    /* How checkpoints and other processes reach a proof in progress. NULL in a sub-search. */
    struct proof_link *proof;
} job;

static inline bool job_is_multi(const job *task) {
    return task->options.metric == JG_METRIC_MULTI;
}

static inline void job_note_stored(job *task, uint64_t boards) {
    if (task->stats.peak_stored < boards)
        task->stats.peak_stored = boards;
}

static inline void job_note_frontier(job *task, int64_t boards) {
    if (task->stats.peak_frontier < boards)
        task->stats.peak_frontier = boards;
}

/* Of a board that is put on the frontier. */
static inline void job_note_depth(job *task, int depth) {
    if (task->stats.max_depth < depth)
        task->stats.max_depth = depth;
}

#endif
