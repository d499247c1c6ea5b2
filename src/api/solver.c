/* The solver: it runs a job turn by turn (search/work.h), and between turns enforces the limits and
 * notices cancellation. The clock groups turns into slices, after each of which it reports
 * progress. The blocking calls are loops over the sliced one. */
#include "api/solver.h"

#include "api/replay.h"
#include "base/error.h"
#include "engines/prover/proof_link.h"
#include "os/machine.h"
#include "plan/methods.h"
#include "plan/planner.h"

#include <string.h>

/* See note_if_costly, whose messages repeat these. */
enum {
    QUIET_SECONDS = 30,
    QUIET_BYTES = 1 << 30
};

/* ---- The solver's life, and its callbacks ---- */

jg_solver *jg_solver_allocate(shared_state *masters) {
    jg_solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    shared_state *shared = masters ? masters : &solver->own;
    jg_shared_state_init(&solver->own);
    solver->slice_seconds = SLICE_SECONDS;
    solver->longest_turn = TURN;
    solver->unlimited.limit = SIZE_MAX;
    solver->context.shared = shared;
    solver->context.slice.memory = &shared->memory;
    solver->context.slice.pool = &shared->pool;
    solver->context.exclusive = !masters;
    solver->task =
        (job){.context = &solver->context, .memory = &shared->memory, .proof = jg_proof_link_new()};
    if (!solver->task.proof) {
        free(solver);
        return NULL;
    }
    jg_job_reset(&solver->task);
    jg_job_result(&solver->task, &solver->result);
    return solver;
}

jg_solver *jg_solver_helper(jg_solver *solver, int number) {
    jg_solver *last = solver;
    for (int i = 0; last && i <= number; i++, last = last->helper)
        if (!last->helper)
            last->helper = jg_solver_allocate(solver->context.shared);
    if (last) {
        last->options = solver->options;
        last->options.cache_folder = last->options.only = NULL; /* they belong to the master */
        assert(!last->options.known.text);
        last->threads = solver->threads;
        last->context.thread = (uint32_t)number; /* the master waits while its helpers work */
    }
    return last;
}

void jg_solver_free(jg_solver *solver) {
    if (!solver)
        return;
    jg_solver_free(solver->helper);
    jg_solver_drop_board(solver);
    jg_proof_link_free(solver->task.proof, solver->task.memory);
    jg_job_free(&solver->task);
    buffer_free(&solver->context.scratch);
    buffer_free(&solver->context.replay_board);
    jg_shared_state_free(&solver->own);
    jg_posed_problem_free(&solver->posed);
    jg_budget_free(&solver->classic.storage, &solver->unlimited);
    buffer_free(&solver->estimated_goal);
    free(solver->options.cache_folder);
    free(solver->options.only);
    free((char *)solver->options.known.text);
    free(solver);
}

int jg_solver_threads(const jg_solver *solver) {
    return solver && solver->options.threads ? solver->options.threads : jg_cores_available();
}

/* Processes that share a machine divide its threads and its memory limit. */
static void apply_options(jg_solver *solver) {
    const settings *options = &solver->options;
    int shares = options->host_shares, threads = options->threads;
    size_t memory =
        options->memory_limit < (double)SIZE_MAX ? (size_t)options->memory_limit : SIZE_MAX;
    if (shares > 1) {
        threads = jg_solver_threads(solver);
        threads = threads > shares ? threads / shares : 1;
        memory = (memory ? memory : jg_memory_available() / 2) / (size_t)shares + 1;
    }
    solver->threads = threads;
    solver->own.memory.limit = memory;
    jg_budget_make_room(&solver->own.memory, 0);

    table_cache *cache = &solver->own.cache;
    const char *folder = options->cache_folder;
    cache->folder = folder ? memcpy(solver->cache_folder, folder, strlen(folder) + 1) : NULL;
    cache->disabled = options->no_cache;
    cache->sharers = shares;
    cache->revision++;
    solver->options_changed = false;
}

void jg_solver_fill_record(const jg_solver *solver, jg_record *record) {
    if (!solver || !record || record->size < sizeof *record)
        return;
    record->metric = solver->options.metric;
    record->with_next = solver->options.next_moves;
    record->only = solver->options.only;
    record->label = solver->options.label;
}

void jg_solver_on_progress(jg_solver *solver, jg_progress_fn report, void *user) {
    if (!solver)
        return;
    solver->report = report;
    solver->user = user;
}

void jg_solver_on_solution(jg_solver *solver, jg_solution_fn receive, void *user) {
    if (!solver)
        return;
    solver->options.on_solution = receive;
    solver->options.solution_user = user;
}

void jg_solver_on_expansion(jg_solver *solver, jg_expansion_fn receive, void *user) {
    if (!solver)
        return;
    solver->options.on_expansion = receive;
    solver->options.expansion_user = user;
}

void jg_solver_set_heuristic(jg_solver *solver, jg_heuristic_fn estimate, void *user) {
    if (!solver)
        return;
    solver->options.callers_heuristic = estimate;
    solver->options.heuristic_user = user;
    solver->options.batch_heuristic = NULL;
}

static double estimate_as_batch(void *user, const jg_board *board, const jg_board *goal) {
    const settings *options = &((jg_solver *)user)->task.options;
    double estimate = NAN;
    options->batch_heuristic(options->batch_user, board->tiles, 1, goal, &estimate);
    return estimate;
}

void jg_solver_set_batch_heuristic(jg_solver *solver, jg_batch_heuristic_fn estimate, void *user) {
    if (!solver)
        return;
    jg_solver_set_heuristic(solver, estimate ? estimate_as_batch : NULL, solver);
    solver->options.batch_heuristic = estimate;
    solver->options.batch_user = user;
}

const jg_result *jg_solver_result(const jg_solver *solver) {
    return solver ? &solver->result : NULL;
}

/* ---- Cancellation ---- */

void jg_solver_cancel(jg_solver *solver) {
    if (solver)
        solver->cancelled = true;
}

static void use_up_cancellation(jg_solver *solver) {
    if (solver->cancelled)
        solver->cancelled = false;
}

static void end_stepping(jg_solver *solver) {
    if (solver->stepping)
        use_up_cancellation(solver);
    solver->stepping = false;
}

void jg_solver_enter(jg_solver *solver) {
    end_stepping(solver);
    solver->calls++;
}

jg_code jg_solver_leave(jg_solver *solver, jg_code code) {
    if (!--solver->calls)
        use_up_cancellation(solver);
    return code;
}

/* ---- Beginning a board ---- */

void jg_solver_drop_board(jg_solver *solver) {
    if (solver->how)
        jg_search_end(&solver->running, &solver->task);
    solver->how = NULL;
}

void jg_solver_clear(jg_solver *solver) {
    static const jg_result unknown = {.status = JG_STATUS_UNKNOWN,
                                      .length = NO_SOLUTION,
                                      .expanded = NO_FIGURE,
                                      .peak_frontier = NO_FIGURE,
                                      .max_depth = NO_FIGURE,
                                      .estimate = NO_FIGURE};
    job *task = &solver->task;
    jg_solver_drop_board(solver);
    jg_proof_link_reset(task->proof, task->memory);
    jg_job_reset(task);
    solver->result = unknown;
    task->problem = (search_problem){0};
    task->options = solver->options;
    solver->context.elapsed = solver->context.credited_ahead = 0;
    solver->told_of_time = false;
    mark_all_idle(&solver->own);
    if (solver->options_changed)
        apply_options(solver);
}

jg_code jg_solver_pose(jg_solver *solver, const jg_board *start, const jg_board *goal,
                       jg_error *error) {
    if (!start)
        return jg_fail_null(error, "a board");
    jg_job_free_long_solution(&solver->task);
    jg_solver_clear(solver);
    return jg_pose_problem(&solver->posed, start, goal, &solver->options, &solver->task.problem,
                           error);
}

jg_code jg_solver_set_boards(jg_solver *solver, const jg_board *start, const jg_board *goal,
                             jg_error *error) {
    jg_code code = jg_check_ordinary_problem(start, goal, &solver->options, error);
    return code ? code : jg_solver_pose(solver, start, goal, error);
}

static jg_code begin_board(jg_solver *solver, const jg_board *start, const jg_board *goal,
                           jg_error *error) {
    jg_code code = jg_solver_pose(solver, start, goal, error);
    if (code)
        return code;
    job *task = &solver->task;
    const method *how = jg_plan(task, error);
    if (!how)
        return JG_ERROR_INPUT;
    bool calls_back = task->options.on_expansion || task->options.callers_heuristic;
    task->meter.node_seconds = calls_back && how != &jg_method_batch_search
                                   ? CALLBACK_NODE
                                   : STORED_NODE + STORED_CELL * board_cells(start);
    outcome assessed = jg_assess_problem(task);
    if (assessed != DONE)
        return jg_code_of(assessed, error);
    if (task->options.known.text && (code = jg_offer_known(task->options.known, &solver->posed,
                                                           task, &solver->cancelled, error)))
        return code;
    /* Even a solved board has its one solution counted or listed. */
    if (!task->answer.unsolvable &&
        (!job_is_settled(task) || jg_asks_about_all_solutions(&task->options)))
        solver->how = how;
    jg_job_result(task, &solver->result);
    return JG_OK;
}

jg_code jg_solver_begin(jg_solver *solver, const jg_board *start, const jg_board *goal,
                        jg_error *error) {
    if (!solver)
        return jg_fail_null(error, "a solver");
    end_stepping(solver);
    solver->stepping = !solver->calls;
    jg_code code = begin_board(solver, start, goal, error);
    if (code)
        end_stepping(solver);
    return code;
}

/* ---- Running slices ---- */

void jg_solver_report(const jg_solver *solver, const jg_solver *worker, jg_event event,
                      const char *message) {
    const job_context *context = &worker->context;
    if (solver->report)
        solver->report(solver->user, &(jg_progress){event, &worker->result, context->slice.fraction,
                                                    message, context->seconds_left});
}

/* A run that no limit of the user's bounds says so, once it is long or large. */
static void note_if_costly(jg_solver *solver) {
    const job *task = &solver->task;
    if (!solver->report)
        return;
    bool only_builds = !solver->how && solver->context.activity == JG_EVENT_BUILDING;
    if (!solver->told_of_time && !only_builds && task->stats.seconds > QUIET_SECONDS &&
        !job_is_limited(task)) {
        solver->told_of_time = true;
        jg_solver_report(
            solver, solver, JG_EVENT_NOTE,
            jg_translate_note(
                "this has taken 30 s, and may take far longer; a time limit would end it sooner"));
    }
    if (!solver->context.shared->told_of_memory && task->memory->used > QUIET_BYTES &&
        task->options.memory_limit == 0 && !task->options.tables) {
        solver->context.shared->told_of_memory = true;
        jg_solver_report(
            solver, solver, JG_EVENT_NOTE,
            jg_translate_note(
                "this is using over 1 GiB of memory; a memory limit would make it use less"));
    }
}

/* `*now` is the time, before and after. */
static outcome run_turn(jg_solver *solver, step_fn work, void *state, double *now,
                        double slice_ends) {
    job *task = &solver->task;
    job_context *context = &solver->context;
    double began = *now, limit_ends = began + job_time_left(task),
           most = TURN_SHARE_OF_LIMIT * job_limit_seconds(task);
    context->turn_ends =
        context->elapsed + (most < solver->longest_turn ? most : solver->longest_turn);
    context->slice.deadline = slice_ends < limit_ends ? slice_ends : limit_ends;
    context->slice.threads = context->exclusive ? solver->threads : 1;
    context->slice.fraction = context->seconds_left = -1;
    context->activity = JG_EVENT_SEARCHING;
    context->wants_exclusive = false;
    task->pause_at_nodes = task->limits.nodes;
    int length_before = task->answer.length;

    outcome stepped = work(state, task);
    *now = jg_now();
    task->stats.seconds += *now - began;
    /* The default time limit is for the search, and not for getting a set that the user named. */
    if (context->activity == JG_EVENT_BUILDING && task->options.tables &&
        task->options.time_limit == 0)
        task->limits.seconds += *now - began;
    jg_job_result(task, &solver->result);
    if (context->slice.note[0])
        jg_solver_report(solver, solver, JG_EVENT_NOTE, context->slice.note);
    context->slice.note[0] = '\0';
    note_if_costly(solver);
    if (task->answer.length != length_before)
        jg_solver_report(solver, solver, JG_EVENT_IMPROVED, NULL);
    return stepped;
}

static bool may_stop(const job *task) {
    return !task->limits.needs_solution || task->answer.length != NO_SOLUTION;
}

static jg_code stop(jg_solver *solver, jg_stop reason) {
    solver->result.stopped_by = reason;
    return JG_OK;
}

/* The one of which the greater share is used. */
static jg_stop nearer_limit(const job *task) {
    return (double)task->stats.nodes / task->limits.nodes >
                       task->stats.seconds / task->limits.seconds ||
                   isinf(task->limits.seconds)
               ? JG_STOP_NODES
               : JG_STOP_TIME;
}

/* Runs turns for about `seconds`, and at least one. */
static jg_code drive(jg_solver *solver, step_fn work, void *state, double seconds,
                     jg_error *error) {
    const job *task = &solver->task;
    double now = jg_now(), end = now + (seconds > 0 ? seconds : 0);
    for (double report_at = now + solver->slice_seconds;;) {
        if (solver->cancelled && may_stop(task))
            return stop(solver, JG_STOP_CANCELLED);
        outcome stepped = run_turn(solver, work, state, &now, report_at < end ? report_at : end);
        if (stepped == DONE || stepped == OVER_BUDGET)
            return stop(solver, stepped == DONE ? JG_STOP_NONE : JG_STOP_MEMORY);
        if (is_fatal(stepped))
            return jg_code_of(stepped, error);
        if (stepped == OUT_OF_TIME || (job_seconds_left(task, BEAM_NODE) <= 0 && may_stop(task)))
            return stop(solver, solver->cancelled ? JG_STOP_CANCELLED : nearer_limit(task));
        bool must_return = now >= end || solver->context.wants_exclusive;
        if (must_return || now >= report_at) {
            jg_solver_report(solver, solver, solver->context.activity, NULL);
            report_at = now + solver->slice_seconds;
        }
        if (must_return)
            return JG_AGAIN;
    }
}

static outcome search_board(void *state, job *task) {
    jg_solver *solver = state;
    return jg_search_step(&solver->running, solver->how, task);
}

jg_code jg_solver_advance(jg_solver *solver, double seconds, jg_error *error) {
    return solver->how ? drive(solver, search_board, solver, seconds, error) : JG_OK;
}

jg_code jg_solver_step(jg_solver *solver, double seconds, jg_error *error) {
    if (!solver)
        return jg_fail_null(error, "a solver");
    jg_code code = jg_solver_advance(solver, seconds, error);
    if (code != JG_AGAIN) {
        jg_solver_drop_board(solver);
        end_stepping(solver);
    }
    return code;
}

jg_code jg_solver_run(jg_solver *solver, step_fn work, void *state, double seconds, double nodes,
                      jg_error *error) {
    job *task = &solver->task;
    jg_solver_drop_board(solver);
    jg_job_reset(task);
    task->options = solver->options;
    task->limits.seconds = seconds;
    task->limits.nodes = nodes;
    jg_job_result(task, &solver->result);
    jg_code code = drive(solver, work, state, INFINITY, error);
    jg_stop reason = solver->result.stopped_by;
    if (code || !reason)
        return code;
    if (reason == JG_STOP_MEMORY)
        return jg_code_of(OVER_BUDGET, error);
    return jg_fail(error, JG_ERROR_STOPPED, "%s",
                   reason == JG_STOP_CANCELLED ? _("cancelled")
                   : reason == JG_STOP_TIME    ? _("the time limit was reached")
                                               : _("the node limit was reached"));
}

const jg_result *jg_solve(jg_solver *solver, const jg_board *start, const jg_board *goal,
                          jg_error *error) {
    if (jg_solver_begin(solver, start, goal, error) || jg_solver_step(solver, INFINITY, error))
        return NULL;
    return &solver->result;
}

const jg_result *jg_hint(jg_solver *solver, const jg_board *start, const jg_board *goal,
                         jg_error *error) {
    if (!solver)
        return jg_solve(solver, start, goal, error);
    bool before = solver->options.next_moves;
    solver->options.next_moves = true;
    const jg_result *result = jg_solve(solver, start, goal, error);
    solver->options.next_moves = before;
    return result;
}
