/* Options and values by name, so that a front end needs no list or parser of its own. */
#ifndef JIUGONG_NAMES_H
#define JIUGONG_NAMES_H

#include <jiugong/solve.h>

/* Sets an option from text: a choice's name, a number, a size such as 512M, or true or false. NULL
 * restores the default. In `name`, case, - and _ do not count: --time-limit is timeLimit. */
JG_API jg_code jg_solver_set_named(jg_solver *solver, const char *name, const char *text,
                                   jg_error *error);

/* Refuses an option that a user has given, if the solver's other options would ignore it or rule it
 * out. The message calls it `asked`, or if that is NULL, `name`. */
JG_API jg_code jg_solver_check_named(const jg_solver *solver, const char *name, const char *asked,
                                     jg_error *error);

/* As it would be given to jg_solver_set. */
JG_API double jg_solver_get(const jg_solver *solver, jg_option option);

/* The most threads that it may use: JG_OPTION_THREADS, or else the cores available. */
JG_API int jg_solver_threads(const jg_solver *solver);

typedef enum jg_enum {
    JG_ENUM_ALGORITHM = 0, /* the values of jg_algorithm, and so on */
    JG_ENUM_HEURISTIC = 1,
    JG_ENUM_METRIC = 2,
    JG_ENUM_NOTATION = 3,
    JG_ENUM_GOAL = 4,
    JG_ENUM_STATUS = 5,
    JG_ENUM_GOAL_TEST = 6,
    JG_ENUM_LABEL = 7,
    JG_ENUM_TABLES = 8
} jg_enum;

typedef struct jg_choice {
    const char *name; /* as the command spells it */
    const char *summary;
} jg_choice;

/* An enum's values count from 0. NULL past the last. */
JG_API const jg_choice *jg_choice_at(jg_enum choices, int value);

/* The reader's messages, from 0: each one's stable identifier, and its English template with
 * {arguments}. NULL past the last. */
JG_API const jg_choice *jg_message_at(int index);

/* Gives an English text in another language, or else the text itself. A format must keep its
 * conversions, in their order. It is called on any thread. */
typedef const char *(*jg_translate_fn)(const char *english);

/* For the whole process, before any work: the translators of each jg_error's message; and of
 * progress notes and an item's `translation`. NULL leaves those English. The texts are those in
 * po/zh.po. */
JG_API void jg_set_translators(jg_translate_fn for_errors, jg_translate_fn for_notes);

typedef enum jg_value_kind {
    JG_VALUE_FLAG = 0,   /* 0 or 1 */
    JG_VALUE_CHOICE = 1, /* a value of `choices` */
    JG_VALUE_COUNT = 2,  /* a whole number */
    JG_VALUE_SECONDS = 3,
    JG_VALUE_BYTES = 4,
    JG_VALUE_TEXT = 5, /* for jg_solver_set_text */
    JG_VALUE_REAL = 6
} jg_value_kind;

/* The things that a solver can be asked to do, one bit each. */
typedef enum jg_call {
    JG_CALL_SOLVE = 1,
    JG_CALL_CHECK = 2,
    JG_CALL_HINT = 4,
    JG_CALL_SCRAMBLE = 8,
    JG_CALL_CENSUS = 16,
    JG_CALL_JUDGE = 32,
    JG_CALL_TABLES = 64,
    JG_CALL_COMPARE = 128
} jg_call;

typedef struct jg_option_info {
    const char *name; /* as the command spells it, without the dashes */
    const char *help;
    unsigned calls; /* those for which to offer it to a user; 0 if it is only for programs */
    jg_value_kind kind;
    jg_enum choices;         /* for a choice */
    const char *placeholder; /* for text: a word for it in a synopsis */
    double initial;          /* a number's default */
    double most, least;      /* for a number that is no flag or choice */
} jg_option_info;

/* Describes a jg_option. They count from 0; NULL past the last. */
JG_API const jg_option_info *jg_option_at(int option);

/* Whether an algorithm heeds an option. Most options apply to all of them. */
JG_API bool jg_algorithm_uses(jg_algorithm algorithm, jg_option option);

#endif
