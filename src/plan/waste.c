#include "plan/waste.h"

#include "plan/path_diff.h"

#include <string.h>

static const char *text_of(const buffer *path) {
    return path->data;
}

static size_t detour_count(const waste_search *self) {
    return self->detours.size / sizeof(detour);
}

static const detour *detour_at(const waste_search *self, size_t number) {
    return (const detour *)self->detours.data + number;
}

/* Placed moves get the leading space that path_diff.h asks for. */
static outcome set_path(buffer *path, const char *moves, budget *memory) {
    path->size = 0;
    TRY(jg_path_append(path, " ", *moves && !is_move_letter(*moves), memory));
    return jg_path_append(path, moves, strlen(moves), memory);
}

static outcome ends_alike(const waste_search *self, const char *moves, bool *is_alike) {
    jg_board *one = jg_board_copy(self->start, NULL), *other = jg_board_copy(self->start, NULL);
    outcome compared = one && other ? DONE : NO_MEMORY;
    jg_board_apply(one, self->path.data, self->path.size);
    *is_alike =
        jg_board_apply(other, moves, strlen(moves)) == strlen(moves) && jg_board_equal(one, other);
    jg_board_free(one);
    jg_board_free(other);
    return compared;
}

outcome jg_waste_begin(waste_search *self, const jg_board *start, const char *moves, job *task) {
    self->start = start;
    TRY(set_path(&self->path, moves, task->memory));
    TRY(jg_erase_loops(start, &self->path, &self->shorter, task));
    return has_several_blanks(start)
               ? DONE
               : jg_shortcuts_begin(&self->shortcuts, start, self->shorter.data, self->shorter.size,
                                    task);
}

/* ---- Narrowing ---- */

static outcome begin_narrowing(waste_search *self, job *task) {
    self->stage = WASTE_NARROWING;
    self->next = self->path_steps = self->narrowed.size = 0;
    self->blank = board_blank(self->start);
    return jg_find_detours(self->start, &self->path, &self->shorter, &self->detours, task);
}

static segment without_end(segment part, bool is_last, jg_metric metric) {
    size_t steps = is_last ? 1 : move_steps(part.moves, metric);
    while (is_last && metric == JG_METRIC_MULTI && steps < part.steps &&
           part.moves[part.steps - 1 - steps] == part.moves[part.steps - 1])
        steps++;
    part.steps -= steps;
    if (!is_last) {
        part.blank = blank_after(part.blank, part.board->cols, part.moves, steps);
        part.moves += steps;
    }
    return part;
}

/* Takes moves off one end of the part, for as long as the rest saves as much. Its replacement is
 * the end of `narrowed`, from `*offset` on. Moves that come off the front go before that. */
static outcome trim(waste_search *self, segment *part, size_t *offset, bool is_last, job *task) {
    segment_search *search = &self->shortcuts.segments;
    buffer *into = &self->narrowed;
    while (into->size > *offset) {
        segment rest = without_end(*part, is_last, task->options.metric);
        size_t moves =
            count_moves(text_of(into) + *offset, into->size - *offset, task->options.metric);
        TRY(jg_search_segment(search, rest,
                              (segment_terms){(int)moves - 1, NARROWING_WIDTH, is_last}, task));
        if (!search->is_found)
            break;
        into->size = *offset;
        TRY(jg_path_append(into, part->moves, (size_t)(rest.moves - part->moves), task->memory));
        *offset = into->size;
        TRY(jg_path_append(into, search->found.moves.data, search->found.length, task->memory));
        *part = rest;
    }
    return DONE;
}

/* Copies the path up to the next detour, and then what replaces that. */
static outcome narrow_next(waste_search *self, bool has_time, job *task) {
    const detour *each = detour_at(self, self->next++);
    const char *path = text_of(&self->path), *between = path + self->path_steps;
    size_t steps = each->from.steps - self->path_steps;
    TRY(jg_path_append(&self->narrowed, between, steps, task->memory));
    size_t offset = self->narrowed.size;
    TRY(jg_path_append(&self->narrowed, text_of(&self->shorter) + each->offset, each->steps,
                       task->memory));
    segment part = {self->start, blank_after(self->blank, self->start->cols, between, steps),
                    path + each->from.steps, each->to.steps - each->from.steps};
    for (int end = 0; has_time && end < 2 && each->to.moves - each->from.moves <= WIDEST_NARROWED;
         end++)
        TRY(trim(self, &part, &offset, end, task));
    self->path_steps = (size_t)(part.moves - path) + part.steps;
    self->blank = blank_after(part.blank, self->start->cols, part.moves, part.steps);
    return DONE;
}

static outcome narrow(waste_search *self, bool has_time, job *task) {
    while (self->next < detour_count(self)) {
        TRY(narrow_next(self, has_time, task));
        if (has_time && job_must_pause(task))
            return MORE;
    }
    TRY(jg_path_append(&self->narrowed, text_of(&self->path) + self->path_steps,
                       self->path.size - self->path_steps, task->memory));
    TRY(set_path(&self->shorter, self->narrowed.data, task->memory));
    return jg_find_detours(self->start, &self->path, &self->shorter, &self->detours, task);
}

outcome jg_waste_step(waste_search *self, double share_used, job *task) {
    shortcutter *shortcuts = &self->shortcuts;
    if (self->stage == WASTE_SHORTENING && shortcuts->start) {
        if (share_used < 1 - NARROWING_SHARE)
            TRY(jg_shortcuts_step(shortcuts, task));
        TRY(jg_shortcuts_finish(shortcuts, task));
        self->shorter.size = 0; /* where shortcuts meet, there may be new loops */
        TRY(jg_erase_loops(self->start, &shortcuts->moves, &self->shorter, task));
    }
    if (self->stage == WASTE_SHORTENING)
        TRY(begin_narrowing(self, task));
    if (self->stage == WASTE_NARROWING && shortcuts->start && detour_count(self))
        TRY(narrow(self, share_used < NO_TIME_LEFT, task));
    self->stage = WASTE_FOUND;
    return DONE;
}

outcome jg_waste_compare(waste_search *self, const char *moves, job *task) {
    bool is_alike;
    TRY(ends_alike(self, moves, &is_alike));
    if (!is_alike)
        return DONE;
    TRY(set_path(&self->shorter, moves, task->memory));
    return begin_narrowing(self, task);
}

/* ---- The grade ---- */

/* `texts` must have room. Returns the copy, without the space before a first placed move. */
static const char *add_text(buffer *texts, const char *moves, size_t steps) {
    char *copy = memcpy((char *)texts->data + texts->size, moves, steps);
    texts->size += steps + 1;
    return copy + (*copy == ' ');
}

outcome jg_waste_report(const waste_search *self, waste_list *list, jg_grade *grade, job *task) {
    const char *shorter = text_of(&self->shorter);
    size_t count = detour_count(self);
    bool is_alike;
    TRY(ends_alike(self, shorter, &is_alike));
    if (!is_alike)
        return BROKEN;
    grade->waste_count = grade->shortened_length = -1;
    grade->shortened = NULL;
    grade->waste = NULL;
    FREE_BUFFERS(task->memory, &list->places, &list->texts);
    list->texts.size = 0;
    TRY(jg_budget_allocate(&list->places, task->memory, count + 1, sizeof(jg_waste)));
    TRY(jg_budget_allocate(&list->texts, task->memory,
                           2 * self->shorter.size + self->path.size + 2 * count + 1, 1));
    jg_waste *places = list->places.data;
    for (size_t i = 0; i < count; i++) {
        const detour *each = detour_at(self, i);
        places[i] = (jg_waste){(int)each->from.moves + 1, (int)each->to.moves, each->saves,
                               .offset = each->offset - (each->offset && *shorter == ' ')};
        places[i].made = add_text(&list->texts, text_of(&self->path) + each->from.steps,
                                  each->to.steps - each->from.steps);
        places[i].instead = add_text(&list->texts, shorter + each->offset, each->steps);
    }
    grade->waste = places;
    grade->waste_count = (int)count;
    grade->shortened = add_text(&list->texts, shorter, self->shorter.size);
    grade->shortened_length = (int)count_moves(shorter, self->shorter.size, task->options.metric);
    return DONE;
}

void jg_waste_end(waste_search *self, budget *memory) {
    jg_shortcuts_end(&self->shortcuts, memory);
    FREE_BUFFERS(memory, &self->path, &self->shorter, &self->detours, &self->narrowed);
}
