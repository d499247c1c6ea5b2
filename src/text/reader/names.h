/* What the name before a board, a JSON key or a column's heading says about it. */
#ifndef JG_TEXT_READER_NAMES_H
#define JG_TEXT_READER_NAMES_H

#include "text/tokens.h"

typedef enum {
    UNNAMED,
    START,
    GOAL
} role;

/* In the order that the name gives them, as in "start, goal = ...". */
typedef struct {
    role first, second;
} roles;

/* With `in_prose`, the text may be a title that only mentions a start or a goal. Then a role counts
 * only if nothing but words such as "state" follows it. */
roles jg_roles_of(span name, bool in_prose);

/* For a line without tiles, which names the next board only if it says little else. */
roles jg_roles_of_heading(span text, bool is_comment);

/* The one role that a comment or a sentence speaks of, whatever else it says. */
role jg_role_mentioned(span text);

/* Cuts a name such as "int[][] a =" or "Goal state" from the front of `text`, if it has one. */
typedef struct {
    bool found, assigned;
    span text;
    roles says;
} label;

label jg_take_label(span *text);

/* From KEY_WEAK_START up, a key can hold the start, and the highest in a record does. Equal keys
 * make a batch. */
typedef enum {
    KEY_OTHER,
    KEY_ROWS,
    KEY_COLS,
    KEY_SHAPE, /* both sides, as in [2, 8] or "2x8" */
    KEY_ID,
    KEY_GOAL,
    KEY_ABOUT_GOAL, /* such as "target" or "is_goal", which often hold something else */
    KEY_WEAK_START, /* such as "source" */
    KEY_PUZZLE,
    KEY_STATE,
    KEY_BOARD,
    KEY_START
} key_kind;

key_kind jg_key_of(span name);

/* Whether `value`, under one of the two kinds of key for a goal, is meant as one. */
bool jg_is_goal_value(key_kind key, span value);

#endif
