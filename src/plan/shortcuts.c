#include "plan/shortcuts.h"

#include <string.h>

/* The steps from `from` up to `to` can be replaced by the `steps` at `offset` in the texts. */
typedef struct {
    size_t from, to, offset, steps;
    int64_t worth;
    /* Once they are sorted: the best choice among this one and those before it. */
    int64_t total; /* its worth */
    bool is_taken; /* whether it includes this one */
    size_t rest;   /* it goes on with the best choice among the first so many */
} shortcut;

outcome jg_shortcuts_begin(shortcutter *self, const jg_board *start, const char *moves,
                           size_t steps, job *task) {
    TRY(jg_budget_allocate(&self->moves, task->memory, steps + 1, 1));
    memcpy(self->moves.data, moves, self->moves.size = steps);
    self->start = start;
    self->length = count_moves(moves, steps, task->options.metric);
    self->blank = board_blank(start);
    return DONE;
}

/* ---- Finding them ---- */

static int segment_moves(int pass, const job *task) {
    return SHORTCUT_PASSES[pass].moves / (job_is_multi(task) ? 2 : 1);
}

/* The steps in the first `*count` moves. It lowers that if the path ends sooner. */
static size_t steps_in(const char *path, int *count, jg_metric metric) {
    size_t steps = 0;
    int most = *count;
    for (*count = 0; *count < most && path[steps]; ++*count)
        steps += move_steps(path + steps, metric);
    return steps;
}

/* How many steps two texts share, going one way from these places, in whole moves of both. */
static size_t shared_steps(const char *one, size_t one_size, const char *other, size_t size,
                           ptrdiff_t way, jg_metric metric) {
    size_t shared = 0;
    for (size_t at = 0; at < size && at < one_size && *one == *other; one += way, other += way) {
        at++;
        bool goes_on = (at < one_size && one[way] == *one) || (at < size && other[way] == *one);
        shared = metric == JG_METRIC_MULTI && goes_on ? shared : at;
    }
    return shared;
}

/* Keeps what the segment search has found, without the ends that it shares with the segment. */
static outcome keep_shortcut(shortcutter *self, size_t steps, int moves, job *task) {
    const char *path = self->moves.data, *text = self->segments.found.moves.data;
    jg_metric metric = task->options.metric;
    size_t size = self->segments.found.length;
    int64_t saves = moves - (int64_t)count_moves(text, size, metric);
    size_t front = shared_steps(path + self->at, steps, text, size, 1, metric),
           back = size == front ? 0
                                : shared_steps(path + self->at + steps - 1, steps - front,
                                               text + size - 1, size - front, -1, metric);
    shortcut found = {self->at + front, self->at + steps - back, self->texts.size,
                      .steps = size - front - back};
    text += front;
    /* A wide shortcut takes the place of narrow ones only if it saves enough more. */
    int64_t width = (int64_t)count_moves(path + found.from, found.to - found.from, metric);
    found.worth = saves * WIDTH_PER_MOVE_SAVED > width ? saves * WIDTH_PER_MOVE_SAVED - width : 1;
    if (found.steps)
        TRY(budget_append(&self->texts, task->memory, text, found.steps));
    return budget_append(&self->found, task->memory, &found, sizeof found);
}

static outcome search_next_segment(shortcutter *self, job *task) {
    const char *moves = (const char *)self->moves.data + self->at;
    int count = segment_moves(self->pass, task), stride = count / SEGMENT_OVERLAP;
    size_t steps = steps_in(moves, &count, task->options.metric);
    segment_terms terms = {count - 1,
                           SHORTCUT_PASSES[self->pass].width *
                               (self->moves.size < SHORT_PATH ? SHORT_PATH_WIDENING : 1),
                           .backward = self->pass % 2};
    if (count > 1) {
        TRY(jg_search_segment(&self->segments, (segment){self->start, self->blank, moves, steps},
                              terms, task));
        if (self->segments.is_found)
            TRY(keep_shortcut(self, steps, count, task));
    }
    if (!moves[steps]) {
        self->pass++;
        self->at = 0;
        self->blank = board_blank(self->start);
        return DONE;
    }
    steps = steps_in(moves, &stride, task->options.metric);
    self->blank = blank_after(self->blank, self->start->cols, moves, steps);
    self->at += steps;
    return DONE;
}

static bool has_pass(const shortcutter *self, const job *task) {
    return self->pass < LEAST_PASSES ||
           (self->pass < MOST_PASSES &&
            segment_moves(self->pass, task) <= MOST_SEGMENT_SHARE * (double)self->length);
}

outcome jg_shortcuts_step(shortcutter *self, job *task) {
    while (has_pass(self, task)) {
        TRY(search_next_segment(self, task));
        if (job_must_pause(task))
            return MORE;
    }
    return DONE;
}

/* ---- Choosing among them, by weighted interval scheduling ---- */

static int by_end(const void *a, const void *b) {
    const shortcut *one = a, *other = b;
    if (one->to != other->to)
        return one->to < other->to ? -1 : 1;
    if (one->from != other->from) /* C libraries order equal items differently */
        return one->from > other->from ? -1 : 1;
    return (one->offset > other->offset) - (one->offset < other->offset);
}

static void choose(shortcut *all, size_t count) {
    qsort(all, count, sizeof *all, by_end);
    for (size_t i = 0; i < count; i++) {
        size_t before = i;
        while (before && all[before - 1].to > all[i].from)
            before--;
        int64_t with = all[i].worth + (before ? all[before - 1].total : 0),
                without = i ? all[i - 1].total : 0;
        all[i].is_taken = with > without;
        all[i].total = all[i].is_taken ? with : without;
        all[i].rest = all[i].is_taken ? before : i;
    }
}

/* It writes the new path from its end, after the old one's room, so that no step is overwritten
 * before it is read. */
outcome jg_shortcuts_finish(shortcutter *self, job *task) {
    const shortcut *all = self->found.data;
    size_t count = self->found.size / sizeof *all, read = self->moves.size, end = read;
    if (!count)
        return DONE;
    choose(self->found.data, count);
    for (size_t left = count; left; left = all[left - 1].rest) /* fewer slides may be more steps */
        end += all[left - 1].is_taken && job_is_multi(task) ? all[left - 1].steps : 0;
    TRY(budget_reserve(&self->moves, task->memory, end + 1));
    char *moves = self->moves.data;
    size_t written = end;
    for (size_t left = count; left; left = all[left - 1].rest) {
        const shortcut *each = &all[left - 1];
        if (!each->is_taken)
            continue;
        memmove(moves + (written -= read - each->to), moves + each->to, read - each->to);
        if (each->steps)
            memcpy(moves + (written -= each->steps), (char *)self->texts.data + each->offset,
                   each->steps);
        read = each->from;
    }
    memmove(moves + read, moves + written, end - written);
    moves[self->moves.size = read + end - written] = '\0';
    self->found.size = 0;
    return DONE;
}

void jg_shortcuts_end(shortcutter *self, budget *memory) {
    FREE_BUFFERS(memory, &self->moves, &self->found, &self->texts);
    jg_segment_search_free(&self->segments, memory);
    memset(self, 0, sizeof *self);
}
