/* All that a reader remembers from one line to the next, by the stage that keeps it. A line number
 * of 0 means that there is no such line. */
#ifndef JG_TEXT_READER_STATE_H
#define JG_TEXT_READER_STATE_H

#include "text/decoder.h"
#include "text/reader/meaning/verdict.h"
#include "text/reader/problems/queue.h"
#include "text/reader/syntax/statement.h"

typedef struct {
    name_kind is, then; /* of the next board, and of the one after it */
    int64_t line;
    bool alternates;   /* as under the heading "start goal" */
    bool is_bare_word; /* "start" alone may head a list of boards, and "END" may end the input */
    bool stays;        /* for all the boards of a statement */
    bool is_used;
} board_name;

/* A number alone on a line, taken to say how many problems follow. */
typedef struct {
    int64_t value, line, found;
    int first_width; /* of the first board after it */
    bool is_spoiled; /* by an invalid item, which may have been several */
} item_count;

typedef struct {
    board_name name; /* waiting for its board */
    name_kind last_name;
    int64_t unread_goal;  /* the line of a goal that has no board, such as "goal = range(9)" */
    int64_t goal_mention; /* that of a title or comment that only speaks of a goal */
    verdict held;         /* waiting for its other half */
    buffer held_board, named_goal;
    bool is_holding, goal_is_shared; /* the held goal has served a board, and stays for more */
    bool had_item, had_named_start, had_unknown_name;
    bool had_lone_start; /* the last named board had no goal, so the next goal may be for it too */
    bool had_goal_first; /* the last goal came before its start, so may be for the next one too */
    int64_t lone_boards; /* answered with no goal, and not named as starts */
    item_count count, wrong_count;
} pairing_state;

typedef struct {
    bool expects_boards;           /* bare boards have begun, so stray text is a bad board */
    bool may_be_header;            /* the last title had fields, whose columns may have roles */
    char title_word[QUOTE_SIZE];   /* the last title's first */
    char variables[2][QUOTE_SIZE]; /* the last two that were given boards */
    bool is_in_list;               /* of YAML, each of whose items begins with `outside_list` */
    facts outside_list;
    message misleading; /* a line that makes every later board unreadable */
    message late_fault; /* a setting that does not fit the last board, unless another follows */
} title_state;

typedef struct {
    row_store rows, spare;
    row_store doubtful; /* a line that is a row only if the next one is like it */
    int walls;          /* the cells of a ruled line below the rows that may be walls; or 0 */
    int empty_lines;
    bool is_closed;   /* no more rows will come */
    bool is_skipping; /* the rest of a grid that was refused as too large */
} grid_state;

typedef struct {
    enum {
        NO_TABLE,
        HEADER_ONLY, /* until a row fits it, it may be only a title or a pair of names */
        IN_TABLE
    } stage;
    char delimiter;
    int count; /* of the columns, which are sorted by their keys and numbers */
    bool has_goal, has_series;
    buffer header, columns, row, fields;
    buffer trial_header, trial; /* the first two, for a line that may be a new header */
    int64_t header_line, row_line;
    row_store series[2]; /* the cells of a start and of a goal that have a column for each */
} table_state;

struct jg_reader {
    decoder input;
    int64_t lines_to_skip;
    bool pairs, goal_is_given, wants_moves;
    facts known;       /* outside any record */
    int64_t size_line; /* where `known.stated` was given for the next board alone */
    buffer only;

    statement source;
    vocabulary words;
    interpreter in;
    row_store cells, given_cells;
    int given_row;
    buffer members, start, captured; /* for literal.c */
    uint64_t emitted;                /* the boards and faults that it has found */
    int64_t possible_header;         /* the line of a first board 0,1,2,... */
    table_state table;
    grid_state grid;
    title_state titles;
    pairing_state pairing;
    verdict last; /* the last board's, but for its tiles */
    shape last_shape;
    item_queue queue;

    bool is_plain; /* nothing that has been read bears on the next line, so quick.c may read it */
};

static inline bool is_custom(const jg_reader *self) {
    return self->known.style.is_custom;
}

static inline survey survey_of(const jg_reader *self, span text) {
    return jg_survey(text, &self->known.style);
}

static inline meaning meaning_of(jg_reader *self, span name) {
    return jg_meaning_of(&self->words, name);
}

static inline bool append_to(jg_reader *self, buffer *to, const void *data, size_t size) {
    bool is_added = !size || jg_buffer_append(to, data, size) == DONE;
    self->in.out_of_memory |= !is_added;
    return is_added;
}

/* Makes a verdict's board outlast the next one. */
static inline void keep_board(jg_reader *self, buffer *store, verdict *found) {
    span *texts[] = {&found->only, &found->played.moves, &found->played.notation};
    size_t size = found->board ? board_size(found->board) : 0;
    store->size = 0;
    bool is_kept = size && append_to(self, store, found->board, size);
    for (int i = 0; i < 3 && is_kept; i++)
        is_kept = append_to(self, store, texts[i]->start, span_size(*texts[i]));
    found->board = is_kept ? store->data : NULL;
    for (int i = 0; i < 3 && is_kept; size += span_size(*texts[i++]))
        if (texts[i]->start)
            *texts[i] = (span){(char *)store->data + size,
                               (char *)store->data + size + span_size(*texts[i])};
}

#endif
