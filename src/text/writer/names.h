/* The names that users see for the public enums' values. */
#ifndef JG_TEXT_WRITER_NAMES_H
#define JG_TEXT_WRITER_NAMES_H

#include <jiugong.h>

/* As jg_choice_at, for all but the algorithms, which plan/algorithms.c names. */
const jg_choice *jg_named_value(jg_enum choices, int value);

/* Its inverse; -1 for an unknown name. */
int jg_value_named(jg_enum choices, const char *name);

#endif
