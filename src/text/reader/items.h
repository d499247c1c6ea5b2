/* Turns verdicts into the items that the reader gives out. It pairs starts with goals, checks sizes
 * and counts, and says each kind of note once. */
#ifndef JG_TEXT_READER_ITEMS_H
#define JG_TEXT_READER_ITEMS_H

#include "text/reader/names.h"
#include "text/reader/tiles.h"

/* A board, a pair or a message, with storage that is reused. */
typedef struct {
    jg_item_kind kind;
    int64_t line, id;
    bool has_start, has_goal;
    buffer start, goal;
    message said;
} entry;

/* A number alone on a line, taken to say how many items follow. */
typedef struct {
    int64_t value, line; /* the line is 0 if there is no such number */
    int64_t found;
    int first_width;
    bool spoiled; /* by an invalid item, which may have been several */
} item_count;

/* A number above a single board of that width was no count. */
static inline bool count_was_size(const item_count *count) {
    return count->found <= 1 && count->value == count->first_width;
}

/* A comment or a sentence that speaks of a role. It bears on one board, if that begins on one of
 * these lines. */
typedef struct {
    role is;
    int64_t first_line, last_line;
} mention;

/* Starts out zeroed. */
typedef struct {
    referee referee;
    shape size;      /* that every board must have */
    shape announced; /* by a size line, for the next board */
    int64_t announced_at;
    bool pairs;

    roles names; /* of the next boards */
    int64_t named_at;
    bool name_stays;   /* for all the boards of a statement */
    bool name_repeats; /* start and goal alternate, as under the heading "start goal" */
    bool name_used;
    int64_t unread_goal; /* the line of a goal that has no board, such as "goal = range(9)"; or 0 */
    /* The latest first. A grid may still be waiting when the next one is mentioned. */
    mention mentions[2];

    bool holding;        /* half of a pair; it is in `held.start` even if it is the goal */
    bool goal_is_shared; /* the held goal has served an unnamed start, and stays for more */
    role held_role;
    entry held;
    bool had_named_goal, had_lone_start, after_unnamed_board, any_item, stopped;
    item_count count, wrong_count;
    uint64_t notes_said;

    buffer queue; /* of entries */
    int queued, taken, allocated;
    jg_item item;
    wording words;
} items;

static inline shape expected_shape(const items *out) {
    return out->announced.rows ? out->announced : out->size;
}

static inline bool has_item(const items *out) {
    return out->taken < out->queued || out->stopped || out->referee.out_of_memory;
}

/* Whether a count stands above a first grid, of which it may instead be a wrong size or a row. */
static inline bool count_is_unconfirmed(const items *out) {
    return out->count.line && out->count.value != 1 && !out->count.found && !out->holding;
}

/* Names the next boards. A name without a role does not cancel a start or goal that still awaits
 * its board. */
void jg_name_next(items *out, roles names, int64_t line);

/* `text` is on the next board's first line, or if `is_above`, a little before it. */
void jg_mention(items *out, span text, int64_t line, bool is_above);

/* Passes on a board or a fault, under the name that is waiting for it. */
void jg_put(items *out, const verdict *next);

/* For containers that hold a start and its goal: ends any pair begun outside, and names both. */
void jg_begin_pair(items *out, int64_t line);

/* Answers a waiting start or goal by itself, since a new record begins. */
void jg_end_pair(items *out);

void jg_note(items *out, message note);
void jg_count(items *out, int64_t value, int64_t line);

/* These end the input, with a fault that nothing can be read after, or at its real end. */
void jg_stop_reading(items *out, message fault);
void jg_finish(items *out);

/* Needs has_item. */
const jg_item *jg_take_item(items *out);

void jg_items_free(items *out);

#endif
