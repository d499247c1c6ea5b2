/* Building, listing, verifying and removing tables on request. */
#include "api/solver.h"
#include "base/error.h"
#include "plan/planner.h"
#include "search/pdb_store.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static outcome fetch_tier(void *tier_number, job *task) {
    pdb_store *store;
    TRY(jg_pdb_store_find(task->problem.goal, task, &store));
    return jg_pdb_store_fetch(store, *(const int *)tier_number, true, task);
}

/* Whether a tier is in memory but not in the cache, where there is one. */
static bool has_unsaved_tier(const pdb_store *store, const table_cache *cache) {
    for (const tier *each = store->tiers; each < store->tiers + store->tier_count; each++)
        if (each->heuristic.data && !cache->disabled &&
            !jg_pdb_set_price(&each->set.plan, NULL, cache).cached)
            return true;
    return false;
}

static jg_code build(jg_solver *solver, const jg_board *goal, jg_error *error) {
    jg_code code = jg_solver_set_boards(solver, goal, goal, error);
    code = code ? code : jg_check_has_tables(goal, solver->options.metric, error);
    if (code)
        return code;
    pdb_store *store;
    solver->own.cache.revision++; /* another process may have added or removed files */
    if (jg_pdb_store_find(goal, &solver->task, &store))
        return jg_fail_memory(error);
    /* Tables are saved only as they are built. */
    if (has_unsaved_tier(store, &solver->own.cache))
        jg_pdb_store_empty(store, solver->task.memory);
    /* Unless one is named, the weakest set is built too, since it is the one that a single easy
     * board loads. */
    jg_table_set named = solver->options.tables;
    code = jg_solver_run(solver, fetch_tier, &(int){named ? jg_pdb_store_tier(store, named) : 0},
                         INFINITY, INFINITY, error);
    for (int number = store->tier_count - 1; !code && !named && number > 0; number--) {
        /* A set between the two loads sooner than the strongest, and often has its tables in
         * common. */
        bool is_there =
            number < store->account.best &&
            jg_pdb_set_price(&store->tiers[number].set.plan, NULL, &solver->own.cache).cached;
        if (is_there || !jg_pdb_store_fits(store, number, &solver->task))
            continue;
        code = jg_solver_run(solver, fetch_tier, &number, INFINITY, INFINITY, error);
        if (code == JG_ERROR_STOPPED && solver->result.stopped_by == JG_STOP_MEMORY)
            code = JG_OK;
    }
    if (!code && has_unsaved_tier(store, &solver->own.cache))
        return jg_fail(error, JG_ERROR_FILE, "the tables were built but could not be saved");
    return code;
}

jg_code jg_tables_build(jg_solver *solver, const jg_board *goal, jg_error *error) {
    if (!solver || !goal)
        return jg_fail_null(error, "a solver and a goal");
    jg_solver_enter(solver);
    return jg_solver_leave(solver, build(solver, goal, error));
}

typedef struct {
    table_id id;
    char path[PATH_SIZE];
    class_index index;
    fetch progress;
    transfer *reading;
    pages stored, rebuilt;
    bool read;
    size_t compared;
    const char *fault;
} verification;

/* With one bit per entry, no check of neighbouring entries proves anything. So the table is built
 * again and compared. */
static outcome verify(void *state, job *task) {
    enum {
        CHUNK = 16 << 20
    };
    verification *self = state;
    task->context->activity = JG_EVENT_BUILDING;
    if (!self->read)
        TRY(jg_read_table(&self->reading, self->path, self->id, 0, &self->stored, &self->fault,
                          &task->context->slice));
    self->read = true;
    if (!self->stored.data) {
        self->fault = self->fault ? self->fault : N_("cannot be read");
        return DONE;
    }
    if (self->id.kind == CUSTOM_TABLE) {
        self->progress.terms.recipe = self->stored.data;
        if (!jg_is_abstraction(self->stored.data, self->stored.size) ||
            jg_abstraction_hash(self->stored.data) != self->id.parameter) {
            self->fault = N_("is for another puzzle than its name says");
            return DONE;
        }
    }
    if (is_pattern_table(self->id))
        TRY(jg_index_classes(&self->index, self->id.shape, pattern_tiles(self->id),
                             &task->context->slice));
    if (!self->compared)
        TRY(jg_fetch_table(&self->progress, &(table_cache){.disabled = true}, self->id,
                           &self->index, &self->rebuilt, &task->context->slice));
    size_t left = self->stored.size - self->compared, size = left < CHUNK ? left : CHUNK;
    if (self->rebuilt.size != self->stored.size ||
        memcmp((char *)self->stored.data + self->compared,
               (char *)self->rebuilt.data + self->compared, size) != 0)
        self->fault = N_("differs from a fresh build");
    self->compared += size;
    return self->fault || size == left ? DONE : MORE;
}

typedef struct {
    jg_solver *solver;
    jg_table_action action;
    const jg_board *goal;
    jg_table_fn report;
    void *user;
    jg_error *error;
    jg_code code;
    char folder[PATH_SIZE];
} visit;

static bool is_wanted(const visit *self, table_id id) {
    if (self->solver->options.metric == JG_METRIC_MULTI && metric_of(id) != JG_METRIC_MULTI)
        return false;
    if (!self->goal)
        return true;
    if (id.kind == CUSTOM_TABLE)
        return id.shape.rows == self->goal->rows && id.shape.cols == self->goal->cols;
    puzzle shape = jg_frame_of(self->goal).puzzle;
    puzzle by_columns = {shape.rows, shape.cols, shape.home % shape.cols},
           by_rows = {shape.cols, shape.rows, shape.home / shape.cols};
    if (id.kind == MULTI_LABELLED_TABLE)
        return same_puzzle(by_columns, id.shape) || same_puzzle(by_rows, id.shape);
    shape.home = is_automaton(id) ? 0 : shape.home;
    return same_puzzle(shape, id.shape);
}

static void describe(table_id id, char *text, size_t size) {
    if (is_automaton(id))
        snprintf(text, size, jg_translate_note("pruning of up to %u %s"), (unsigned)id.parameter,
                 id.kind == AUTOMATON_TABLE ? jg_translate_note("moves")
                                            : jg_translate_note("slides"));
    else if (id.kind == CUSTOM_TABLE)
        snprintf(text, size, jg_translate_note("for a custom puzzle"));
    else if (id.kind == MULTI_LABELLED_TABLE)
        snprintf(text, size, jg_translate_note("multi-tile, blank in column %d"),
                 id.shape.home + 1);
    else
        snprintf(text, size, jg_translate_note("%d tiles, blank at row %d column %d"),
                 pattern_tiles(id), id.shape.home / id.shape.cols + 1,
                 id.shape.home % id.shape.cols + 1);
}

static bool visit_file(void *user, const char *name) {
    visit *self = user;
    verification table = {0};
    /* A killed process can leave NAME.jgt.*.tmp where the file system has no nameless files. */
    char base[TABLE_NAME_SIZE], contents[64];
    const char *extension = strstr(name, ".jgt."), *last_dot = strrchr(name, '.');
    bool leftover = extension && strcmp(last_dot, ".tmp") == 0 && self->action == JG_TABLES_REMOVE;
    snprintf(base, sizeof base, "%.*s", leftover ? (int)(extension - name + 4) : TABLE_NAME_SIZE,
             name);
    if (!jg_parse_table_name(base, &table.id) || !is_wanted(self, table.id) ||
        snprintf(table.path, PATH_SIZE, "%s%c%s", self->folder, jg_path_separator, name) >=
            PATH_SIZE)
        return true;
    describe(table.id, contents, sizeof contents);
    jg_table_info info = {.path = table.path,
                          .rows = table.id.shape.rows,
                          .cols = table.id.shape.cols,
                          .contents = contents,
                          .bytes = jg_file_size(table.path)};
    if (self->action == JG_TABLES_REMOVE && !jg_file_remove(table.path) && errno != ENOENT) {
        self->code = jg_fail(self->error, JG_ERROR_FILE, "cannot remove %s: %s", table.path,
                             _(strerror(errno)));
    } else if (self->action == JG_TABLES_VERIFY) {
        budget *memory = &self->solver->own.memory;
        self->code = jg_solver_run(self->solver, verify, &table, INFINITY, INFINITY, self->error);
        info.fault = table.fault;
        jg_close_transfer(&table.reading);
        jg_fetch_end(&table.progress, memory);
        jg_pages_free(&table.index.storage, memory);
        jg_pages_free(&table.stored, memory);
        jg_pages_free(&table.rebuilt, memory);
    }
    if (!self->code && self->report)
        self->report(self->user, &info);
    return !self->code;
}

jg_code jg_tables_visit(jg_solver *solver, jg_table_action action, const jg_board *goal,
                        jg_table_fn report, void *user, jg_error *error) {
    if (!solver || (unsigned)action > JG_TABLES_REMOVE)
        return jg_fail(error, JG_ERROR_INPUT, "a solver and an action are needed");
    if (jg_check_ordinary(goal, error))
        return JG_ERROR_INPUT;
    visit self = {solver, action, goal, report, user, error, JG_OK, ""};
    /* Only verifying is work. The other actions leave a board in hand, and its options, alone. */
    if (action == JG_TABLES_VERIFY) {
        jg_solver_enter(solver);
        jg_solver_clear(solver);
    }
    /* That has the next board look at the cache again. */
    solver->options_changed |= action == JG_TABLES_REMOVE;
    table_cache cache = {.disabled = solver->options.no_cache,
                         .folder = solver->options.cache_folder};
    if (jg_cache_folder(&cache, self.folder) && !jg_list_folder(self.folder, visit_file, &self) &&
        errno != ENOENT)
        self.code = jg_fail(error, errno == ENOMEM ? JG_ERROR_MEMORY : JG_ERROR_FILE,
                            "cannot read %s: %s", self.folder, _(strerror(errno)));
    return action == JG_TABLES_VERIFY ? jg_solver_leave(solver, self.code) : self.code;
}
