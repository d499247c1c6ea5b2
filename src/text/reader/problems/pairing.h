/* Makes problems of boards: it pairs starts with goals by their names, refuses a board that has no
 * known role where it could be a goal, and checks counts. */
#ifndef JG_TEXT_READER_PROBLEMS_PAIRING_H
#define JG_TEXT_READER_PROBLEMS_PAIRING_H

#include "text/reader/state.h"

/* ---- pairing.c ---- */

/* Whether a board with no known role is an error where it could be a goal. */
static inline bool needs_roles(const jg_reader *self) {
    return !self->pairs && !self->goal_is_given;
}

/* Names the next boards. A name without a role does not cancel a role that awaits its board. */
void jg_name_next(jg_reader *self, board_name name);

static inline void name_next(jg_reader *self, name_kind is, name_kind then) {
    jg_name_next(self, (board_name){is, then, .line = self->source.line});
}

/* Passes on a board or a fault, under the name that is waiting for it. */
void jg_put(jg_reader *self, verdict next);

/* For a record that poses a whole problem. `goal` may be NO_BOARD if `start` is a fault. */
void jg_put_problem(jg_reader *self, verdict start, verdict goal);

/* Answers a waiting start or goal by itself, since a new record begins. */
void jg_end_pair(jg_reader *self);

/* Takes a number that stands alone on a line as a count. */
void jg_count(jg_reader *self, int64_t value, int64_t line);

/* At the end of the input. */
void jg_finish(jg_reader *self);

/* ---- titles.c: the text between boards ---- */

/* The name that a label, with its sign, gives the boards after it. */
board_name jg_name_in_label(jg_reader *self, span label);

/* The roles that a line or a comment gives, if it says little else. */
board_name jg_name_in_heading(jg_reader *self, span text, bool is_comment);

/* A comment or a spare field may name the next board, as "# goal" does. Otherwise it is not obeyed,
 * but a goal, a shape or a blank that it mentions has any board that it may be about refused. */
void jg_read_remark(jg_reader *self, span text, bool may_name);

/* Obeys a setting outside any record, such as "width = 8". `whole` is for messages. */
void jg_read_fact(jg_reader *self, key_kind key, span value, span whole);

/* Takes what a title or a label says about the boards after it: their shape, their blank, or that
 * they are not written row by row. */
void jg_read_claims(jg_reader *self, span text);

/* Whether a line of code may change a variable that was given a board. */
bool jg_may_change_board(jg_reader *self, span text);

/* A line without tiles. */
void jg_read_title(jg_reader *self, int64_t line, span text, bool has_label);

/* Whether a line begins as the last title did: "Puzzle 2" may follow "Puzzle 1". */
static inline bool continues_titles(const jg_reader *self, span text) {
    return *self->titles.title_word && starts_with(jg_trim(text), self->titles.title_word);
}

#endif
