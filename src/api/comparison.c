/* Runs several searches on the same boards, and keeps each one's means. */
#include "api/solver.h"
#include "base/error.h"
#include "text/writer/fields.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_SEARCHES = 64,
    DEFAULT_SECONDS = 5
};

typedef struct {
    jg_comparison_row row;
    char name[64];
    settings options; /* of which only the algorithm, the heuristic and the weight are used */
    uint64_t counts[JG_MEANS];
    jg_result result; /* for the board in hand */
} compared_search;

struct jg_comparison {
    jg_solver *solver;
    int count, finished; /* the searches, and how many of them have finished the board in hand */
    bool is_running;     /* the next of them has begun */
    compared_search searches[MOST_SEARCHES];
};

/* `item` is ALGORITHM[:HEURISTIC[:WEIGHT]], and is cut into those parts. */
static jg_code read_search(settings *options, char *item, jg_error *error) {
    static const jg_option parts[] = {JG_OPTION_ALGORITHM, JG_OPTION_HEURISTIC, JG_OPTION_WEIGHT};
    for (int part = 0; item; part++) {
        const char *name = jg_option_at((int)parts[part])->name;
        char *rest = part < 2 ? strchr(item, ':') : NULL;
        if (rest)
            *rest++ = '\0';
        if (!jg_algorithm_uses(options->algorithm, parts[part]))
            return jg_fail(error, JG_ERROR_INPUT, "%s takes no %s",
                           jg_choice_at(JG_ENUM_ALGORITHM, (int)options->algorithm)->name, name);
        if (jg_settings_parse(options, parts[part], name, item, error))
            return JG_ERROR_INPUT;
        if (parts[part] == JG_OPTION_HEURISTIC)
            options->callers_heuristic = NULL;
        item = rest;
    }
    return JG_OK;
}

/* In full, so that a row says which heuristic and weight it had. */
static void name_search(compared_search *each) {
    const settings *options = &each->options;
    bool is_informed = jg_algorithm_uses(options->algorithm, JG_OPTION_HEURISTIC),
         has_weight =
             options->weight > 1 && jg_algorithm_uses(options->algorithm, JG_OPTION_WEIGHT);
    snprintf(each->name, sizeof each->name,
             has_weight    ? "%s:%s:%g"
             : is_informed ? "%s:%s"
                           : "%s",
             jg_choice_at(JG_ENUM_ALGORITHM, (int)options->algorithm)->name,
             jg_choice_at(JG_ENUM_HEURISTIC, (int)options->heuristic)->name, options->weight);
    each->row.algorithm = each->name;
    for (int mean = 0; mean < JG_MEANS; mean++)
        each->row.means[mean] = NO_FIGURE;
}

static jg_code read_list(jg_comparison *self, const char *list, jg_error *error) {
    for (; *(list += strspn(list, ", ")); list += strcspn(list, ", ")) {
        if (self->count == MOST_SEARCHES)
            return jg_fail(error, JG_ERROR_INPUT, "there may be up to %d searches", MOST_SEARCHES);
        compared_search *each = &self->searches[self->count++];
        char item[128];
        snprintf(item, sizeof item, "%.*s", (int)strcspn(list, ", "), list);
        each->options = self->solver->options;
        if (read_search(&each->options, item, error))
            return JG_ERROR_INPUT;
        name_search(each);
    }
    return self->count ? JG_OK : jg_fail(error, JG_ERROR_INPUT, "the list names no search");
}

jg_comparison *jg_comparison_new(jg_solver *solver, const char *searches, jg_error *error) {
    jg_comparison *self = solver ? calloc(1, sizeof *self) : NULL;
    if (self)
        self->solver = solver;
    jg_code code = !solver ? jg_fail_null(error, "a solver")
                   : !self ? jg_fail_memory(error)
                           : read_list(self, searches ? searches : JG_USUAL_SEARCHES, error);
    if (!code)
        return self;
    free(self);
    return NULL;
}

void jg_comparison_free(jg_comparison *self) {
    free(self);
}

/* The job copies its options, so the solver's are changed only while it begins. */
static jg_code begin_search(jg_solver *solver, const settings *wanted, const jg_board *start,
                            const jg_board *goal, jg_error *error) {
    settings *options = &solver->options, own = *options;
    options->algorithm = wanted->algorithm;
    options->heuristic = wanted->heuristic;
    options->callers_heuristic = wanted->callers_heuristic;
    options->weight = wanted->weight;
    options->default_seconds = DEFAULT_SECONDS;
    jg_code code = jg_solver_begin(solver, start, goal, error);
    *options = own;
    return code;
}

static void add_result(compared_search *each) {
    const jg_result *result = &each->result;
    double figures[JG_MEANS] = {[JG_MEAN_LENGTH] = result->length,
                                [JG_MEAN_EXPANDED] = (double)result->expanded,
                                [JG_MEAN_GENERATED] = (double)result->nodes,
                                [JG_MEAN_PEAK_FRONTIER] = (double)result->peak_frontier,
                                [JG_MEAN_BRANCHING_FACTOR] =
                                    jg_branching_factor((double)result->nodes, result->length),
                                [JG_MEAN_SECONDS] = result->seconds};
    jg_comparison_row *row = &each->row;
    row->unsolvable += result->status == JG_STATUS_UNSOLVABLE;
    row->boards += result->status != JG_STATUS_UNSOLVABLE;
    row->solved += result->length >= 0;
    for (int mean = 0; result->length >= 0 && mean < JG_MEANS; mean++) {
        double count = (double)each->counts[mean];
        if (figures[mean] >= 0)
            row->means[mean] = (row->means[mean] * count + figures[mean]) / (count + 1);
        each->counts[mean] += figures[mean] >= 0;
    }
}

jg_code jg_comparison_step(jg_comparison *self, const jg_board *start, const jg_board *goal,
                           double seconds, jg_error *error) {
    if (!self)
        return jg_fail_null(error, "a comparison");
    compared_search *each = &self->searches[self->finished];
    jg_code code =
        self->is_running ? JG_OK : begin_search(self->solver, &each->options, start, goal, error);
    code = code ? code : jg_solver_step(self->solver, seconds, error);
    each->result = self->solver->result;
    if (!code && each->result.stopped_by == JG_STOP_CANCELLED)
        code = jg_fail(error, JG_ERROR_STOPPED, "cancelled");
    self->is_running = code == JG_AGAIN;
    if (self->is_running || (!code && ++self->finished < self->count))
        return JG_AGAIN;
    /* A board counts for every search or for none, so that the rows can be compared. */
    for (int i = 0; !code && i < self->count; i++)
        add_result(&self->searches[i]);
    self->finished = 0;
    return code;
}

const jg_comparison_row *jg_comparison_row_at(const jg_comparison *self, int index) {
    return self && index >= 0 && index < self->count ? &self->searches[index].row : NULL;
}

void jg_comparison_write(const jg_comparison *self, jg_style style, jg_write_fn write, void *user) {
    static const char *const names[JG_MEANS] = {"length",        "expanded",         "generated",
                                                "peak_frontier", "branching_factor", "seconds"};
    for (int i = 0; self && write && i < (style == JG_STYLE_CSV_HEADER ? 1 : self->count); i++) {
        const jg_comparison_row *row = &self->searches[i].row;
        field_writer fields;
        jg_fields_begin(&fields, style, write, user);
        jg_text_field(&fields, "algorithm", row->algorithm);
        jg_number_field(&fields, "boards", (int64_t)row->boards);
        jg_number_field(&fields, "solved", (int64_t)row->solved);
        for (int mean = 0; mean < JG_MEANS; mean++)
            jg_fixed_field(&fields, names[mean], row->means[mean]);
        jg_fields_end(&fields);
    }
}
