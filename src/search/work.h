/* Counted work, by which searches are scheduled.
 *
 * A search counts the nodes that it generates, and states what one costs (base/tuning.h). That
 * gives its work, in the seconds of a reference machine. It runs in turns, each of a fixed amount
 * of work, and plans choose between turns. So on one thread every choice is the same on every run
 * and machine, however the caller slices the time.
 *
 * The clock affects a search only under a time limit, or on several threads, whose counts vary
 * anyway. Getting tables also pauses by the clock, but it generates no nodes, so
 * no choice depends on where. */
#ifndef JG_SEARCH_WORK_H
#define JG_SEARCH_WORK_H

#include "base/tuning.h"
#include "search/job.h"

#include <math.h>

/* ---- Counting ---- */

/* Counts work other than nodes. */
static inline void job_spend(job *task, double seconds) {
    task->context->elapsed += seconds / task->meter.threads;
    if (task->meter.credit)
        *task->meter.credit += (uint64_t)(seconds * 1e9);
}

static inline void job_count_nodes(job *task) {
    uint64_t nodes = task->stats.nodes - task->stats.nodes_counted;
    task->stats.nodes_counted = task->stats.nodes;
    if (nodes)
        job_spend(task, (double)nodes * task->meter.node_seconds);
}

/* Adds nodes whose work is counted elsewhere. */
static inline void job_add_counted_nodes(job *task, uint64_t nodes) {
    task->stats.nodes += nodes;
    task->stats.nodes_counted += nodes;
}

/* Sets a node's cost until the method's step returns. The default suits a search that stores
 * boards. */
static inline void job_set_node_cost(job *task, double seconds) {
    job_count_nodes(task);
    task->meter.node_seconds = seconds;
}

/* ---- Turns ---- */

static inline double nodes_until_pause(const job *task) {
    return task->pause_at_nodes - (double)task->stats.nodes;
}

static inline bool job_must_pause(job *task) {
    job_count_nodes(task);
    return task->context->elapsed >= task->context->turn_ends || nodes_until_pause(task) <= 0;
}

/* How many boards to expand before asking job_must_pause: `usual`, or fewer near a node limit. */
static inline int job_stride(const job *task, int usual) {
    double boards = nodes_until_pause(task) / DIRECTIONS;
    return boards >= usual ? usual : boards > 1 ? (int)boards : 1;
}

/* For a search whose work on a board grows with its cells. */
static inline int boards_per_pause_check(const job *task) {
    return job_stride(task, 4096 / board_cells(task->problem.start) + 1);
}

/* The end of a turn, for a thread that must not touch the job. */
typedef struct {
    double nodes, deadline;
} thread_quota;

/* Divides the rest of the turn among `threads`, and returns each one's quota. Several threads pause
 * by the clock, so that none waits for a slower one. */
static inline thread_quota job_share_turn(job *task, int threads) {
    const job_context *context = task->context;
    job_count_nodes(task);
    task->meter.threads = threads;
    double nodes = nodes_until_pause(task) / threads,
           in_turn = (context->turn_ends - context->elapsed) / task->meter.node_seconds;
    return threads > 1 ? (thread_quota){nodes, context->slice.deadline}
                       : (thread_quota){fmin(nodes, in_turn), INFINITY};
}

static inline bool quota_is_used(thread_quota quota, uint64_t nodes) {
    return (double)nodes >= quota.nodes || (isfinite(quota.deadline) && jg_now() >= quota.deadline);
}

/* ---- Limits ---- */

/* The nearer of the time and node limits, as seconds of beam search; INFINITY if there is none. */
static inline double job_limit_seconds(const job *task) {
    double of_nodes = task->limits.nodes * BEAM_NODE;
    return of_nodes < task->limits.seconds ? of_nodes : task->limits.seconds;
}

static inline bool job_is_limited(const job *task) {
    return isfinite(job_limit_seconds(task));
}

static inline double job_time_left(const job *task) {
    return task->limits.seconds - task->stats.seconds;
}

static inline double job_nodes_left(const job *task) {
    return task->limits.nodes - (double)task->stats.nodes;
}

/* Until either limit, for a search whose nodes take that long. */
static inline double job_seconds_left(const job *task, double node_seconds) {
    return fmin(job_time_left(task), job_nodes_left(task) * node_seconds);
}

#endif
