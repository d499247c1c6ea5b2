/* Boards in values: literals, calls, strings, records, and lists of any of these. A record is a
 * JSON object, a call's arguments, or a row of a table. Code is not run, so only what is known to
 * leave a literal as it is may stand around one. */
#ifndef JG_TEXT_READER_CONTAINERS_VALUES_H
#define JG_TEXT_READER_CONTAINERS_VALUES_H

#include "text/reader/state.h"

/* ---- code.c ---- */

/* For "np.array([1, 2]).tolist()": "np.array", "[1, 2]" and ".tolist()". */
typedef struct {
    span name, body, suffix;
    char opener;
} expression;

/* False unless the text is one pair of brackets, with nothing beside it but such code. */
bool jg_parse_expression(span text, expression *found);

/* What the name of the type or the function says, without its module. */
meaning jg_meaning_of_call(vocabulary *words, span name);

/* Finds the part of the name or the suffix that may change the literal, if any. A call of reshape
 * states a shape. The fault has no line. */
message jg_check_code(vocabulary *words, const expression *code, facts *known);

/* The cells of a plain list, as in [1, 2, 3] or np.array([1, 2, 3]); or a span of NULLs. */
span jg_plain_list(vocabulary *words, span text);

/* The sides in a declaration such as "int a[2][8]" or "[2][8]int". */
shape jg_declared_shape(span text);

/* ---- record.c ---- */

typedef struct {
    key_kind key;
    span name, text;
    const row_store *cells; /* in place of text, if a table has a column for each */
    bool is_argument;       /* of a call, and so an error unless it is a board */
    bool is_merged; /* it is accounted for, as is an object whose members were added beside it */
    bool is_inner;  /* a member of such an object */
    bool is_start;  /* set by jg_sort_members */
} member;

/* The members from `first` up to `end` on the reader's stack, which nested records share. */
typedef struct {
    size_t first, end;
    span text;
} record;

static inline member *member_at(const jg_reader *self, size_t index) {
    return (member *)self->members.data + index;
}

static inline void add_member(jg_reader *self, record *to, member added) {
    self->members.size = to->end * sizeof added;
    to->end += append_to(self, &self->members, &added, sizeof added);
}

/* Adds an object's members or a call's arguments. The fault, if any, has no line. */
message jg_add_members(jg_reader *self, record *to, const expression *code);

typedef struct {
    member goal; /* its key is KEY_OTHER if there is none */
    int64_t id;
    int starts;
    span last_statement; /* the value of the last member that bears on the boards */
} record_summary;

/* Adds the record's facts to `known`, and marks the members that hold its starts. */
message jg_sort_members(jg_reader *self, record of, facts *known, record_summary *found);

/* ---- literal.c ---- */

/* These pass on every board or pair that they find, and one fault for any that they cannot read. */
void jg_read_value(jg_reader *self, span text, int64_t id);
void jg_read_record(jg_reader *self, record members);

/* The first board or fault in a value. Nothing is passed on. */
verdict jg_try_value(jg_reader *self, span text);

/* Scans each item of a list as a row, into `self->cells`. The fault quotes one that is no row. */
message jg_scan_lists(jg_reader *self, span items, const spelling *style);

/* Where the cells begin in text that has its width and height before them, or NULL: a game ID of
 * Simon Tatham's Fifteen, as in 4x3:1,0,2,...; or a DevQuiz line, as in 4,3,1028674359AB. */
const char *jg_after_game_id(span text, const spelling *style, shape *size);

/* ---- table.c: CSV, TSV and Markdown, with a header ---- */

/* Begins a table, at the stage HEADER_ONLY, if the line may be its header. */
bool jg_table_begin(jg_reader *self, span text);

/* Whether the line after that shows it to be one. */
bool jg_table_fits(jg_reader *self, span text);

/* Reads a row, or a line of one whose quoted field goes on. */
void jg_table_read(jg_reader *self, span text);

#endif
