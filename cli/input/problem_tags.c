#include "input/problem_tags.h"

#include <stdio.h>
#include <string.h>

/* Of a problem's strings, only the error and its translation do not last as long as the process. */
typedef struct {
    problem fields;
    char error[2048]; /* and then its translation */
} full_tag;

static void follow(problem_trend *trend, const problem *next) {
    trend->line_step = next->line - trend->last.line;
    trend->id_step = next->id - trend->last.id;
    trend->last = *next;
}

static bool is_predicted(const problem_trend *trend, const problem *next) {
    const problem *last = &trend->last;
    return !next->error && next->source == last->source && next->is_argument == last->is_argument &&
           next->has_usual_goal == last->has_usual_goal &&
           next->line - last->line == trend->line_step && next->id - last->id == trend->id_step;
}

jg_code add_to_list(jg_list *list, problem_trend *trend, const problem *next, jg_error *error) {
    full_tag tag;
    size_t size = 0;
    if (!is_predicted(trend, next)) {
        tag.fields = *next;
        int length = snprintf(tag.error, sizeof tag.error, "%.1000s%c%.1000s",
                              next->error ? next->error : "", 0,
                              next->error && next->translation ? next->translation : "");
        size = offsetof(full_tag, error) + (size_t)length + 1;
    }
    follow(trend, next);
    return jg_list_add(list, next->start, next->goal, size ? &tag : NULL, size, error);
}

const problem *problem_of_entry(problem_trend *trend, const jg_entry *entry) {
    problem *last = &trend->last;
    if (entry->tag_size) {
        problem next;
        memcpy(&next, entry->tag, sizeof next);
        follow(trend, &next);
    } else {
        last->line += trend->line_step;
        last->id += trend->id_step;
        last->error_id = NULL;
    }
    last->error = entry->start ? NULL : (const char *)entry->tag + offsetof(full_tag, error);
    last->translation = last->error && last->translation ? strchr(last->error, 0) + 1 : NULL;
    last->start = entry->start;
    last->goal = entry->goal;
    return last;
}
