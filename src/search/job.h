/* One board being solved, and the form that every search method has. */
#ifndef JG_SEARCH_JOB_H
#define JG_SEARCH_JOB_H

#include "board/board.h"
#include "os/pages.h"
#include "os/slice.h"
#include "pdb/cache.h"

typedef struct {
    jg_algorithm algorithm;
    jg_heuristic heuristic;
    double time_limit;
    int threads;
    bool optimal, length_only;
    jg_metric metric;
    char order[DIRECTIONS + 1];
    bool count_solutions, next_moves;
    jg_solution_fn on_solution;
    void *solution_user;
} settings;

/* What outlives a board, and is shared by a solver and its helpers. */
typedef struct {
    budget memory;
    thread_pool *pool;
    table_cache cache;
    struct distance_table *distance_tables;
    struct pdb_store *pdb_stores;
    struct perimeter *perimeter;
} resources;

typedef struct method method;

typedef struct {
    const jg_board *start, *goal; /* solvable, and not equal */
    settings options;
    resources *shared;
    budget *memory;
    time_slice slice;
    bool aims_at_proof; /* required or not, one is expected */
    bool must_answer;   /* neither the time limit nor a cancellation may stop it yet */
    bool exclusive;     /* no other job is running, so it may change what is shared */
    bool wants_exclusive;
    pages workspace; /* kept from board to board, since fresh pages cost more than an easy search */
    jg_result result;
    char *moves; /* what result.moves points at */
    size_t moves_capacity;
    buffer next_text, solutions_text, census_counts;
    const method *inner; /* what proves the length for jg_method_all_solutions */
    jg_event activity;
    double seconds_left; /* in this iteration, or negative */

    /* For checkpoints and loans. */
    struct pdb_idastar *proof; /* the search on tables, while there is one */
    uint32_t shared_out;       /* changes whenever that search's units become void */
    bool resumed;
    uint64_t nodes_elsewhere; /* of earlier runs and borrowers, yet to count toward tables */
    const uint8_t *saved_units, *next_saved_unit, *saved_units_end;
} job;

/* A resumable search. Its state starts zeroed, and is released whether or not it began. A step
 * works until the job's deadline and keeps the job's result up to date. */
struct method {
    size_t state_size;
    outcome (*begin)(void *state, job *task); /* may be NULL */
    outcome (*step)(void *state, job *task);
    void (*release)(void *state, job *task);
};

/* A method at work. Zeroed, it is idle. */
typedef struct {
    const method *how;
    void *state;
} search;

extern const method jg_method_bfs, jg_method_bfs_set, jg_method_bibfs, jg_method_astar,
    jg_method_idastar, jg_method_tiered_proof, jg_method_anytime, jg_method_constructive,
    jg_method_improver, jg_method_all_solutions;

/* Steps `running`, first beginning it with `how` if it is idle. */
outcome jg_search_step(search *running, const method *how, job *task);
void jg_search_end(search *running, job *task);

/* Makes the answer a solution of `length` steps, and returns the place for its letters, or NULL. */
char *jg_job_answer(job *task, int length);

/* Likewise, for a solution known to be shortest. */
char *jg_job_prove(job *task, int length);

/* Makes these letters the answer if they make fewer moves. `backward` ones lead from goal to start.
 */
outcome jg_job_offer(job *task, const char *moves, size_t length, bool backward);

static inline void job_raise_bound(job *task, int bound) {
    if (task->result.lower_bound < bound)
        task->result.lower_bound = bound;
}

/* Whether further search could not change the answer. */
static inline bool job_is_settled(const job *task) {
    return task->result.length >= 0 && task->result.lower_bound >= task->result.length;
}

static inline void job_note_stored(job *task, uint64_t positions) {
    if (task->result.peak_stored < positions)
        task->result.peak_stored = positions;
}

static inline bool job_must_pause(const job *task) {
    return slice_over(&task->slice);
}

#endif
