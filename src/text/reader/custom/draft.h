/* A draft is a custom board's cells as they were written. It leaves as a board or as one fault. */
#ifndef JG_TEXT_READER_CUSTOM_DRAFT_H
#define JG_TEXT_READER_CUSTOM_DRAFT_H

#include "board/custom/cells.h"
#include "text/reader/items.h"

#define SEPARATORS " \t,;|"
#define BLANK_SIGNS "0._"

/* Starts out zeroed, but for `out`. */
typedef struct {
    items *out;
    buffer texts, pointers;
    int count, rows;
    int width; /* of the row that has not ended yet */
    struct {
        int width;
        int64_t line;
    } row[JG_MAX_SIDE];
    bool is_compact;
    int64_t line, id;
    shape stated;  /* by a record */
    message fault; /* the first */
} draft;

static inline const char *draft_cell(const draft *self, int index) {
    return (const char *)self->texts.data + (size_t)index * CELL_TEXT_SIZE;
}

static inline bool is_one_of(char character, const char *set) {
    return character && strchr(set, character);
}

static inline bool has_any_of(span text, const char *set) {
    while (text.start < text.end && !is_one_of(*text.start, set))
        text.start++;
    return text.start < text.end;
}

static inline bool has_only(span text, const char *set) {
    while (text.start < text.end && is_one_of(*text.start, set))
        text.start++;
    return text.start == text.end;
}

static inline void draft_refuse(draft *self, message fault) {
    if (!self->fault.id)
        self->fault = fault;
}

/* Whether all the rows are as wide as the first. */
static inline bool draft_is_even(const draft *self) {
    for (int i = 1; i < self->rows; i++)
        if (self->row[i].width != self->row[0].width)
            return false;
    return true;
}

/* 00 is the number 0. */
static inline bool is_blank(const char *text) {
    return *text && (!text[strspn(text, "0")] || (is_one_of(*text, BLANK_SIGNS) && !text[1]));
}

/* Whether a cell is a blank, or a free cell, where one may end. */
static inline bool may_be_blank(const char *text) {
    return is_blank(text) || strcmp(text, "?") == 0;
}

/* Whether any cell may be a blank; and how many are. */
bool jg_draft_has_blank(const draft *self);
int jg_draft_blanks(const draft *self);

void jg_draft_begin(draft *self, int64_t line);

/* `text` may be in quotes. */
void jg_draft_add(draft *self, span text, int64_t line);

void jg_draft_end_row(draft *self, int64_t line);

/* Adds the rows of `text`, which end at slashes or line ends. */
void jg_draft_scan(draft *self, span text);

/* Passes on the board, or its fault. */
void jg_draft_put(draft *self);

void jg_draft_free(draft *self);

#endif
