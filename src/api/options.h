/* The table of options, applied to a solver's settings. */
#ifndef JG_API_OPTIONS_H
#define JG_API_OPTIONS_H

#include "search/settings.h"

settings jg_default_settings(void);

/* As jg_solver_set and jg_solver_set_text. */
jg_code jg_settings_set(settings *options, jg_option option, double value, jg_error *error);
jg_code jg_settings_set_text(settings *options, jg_option option, const char *text,
                             jg_error *error);

/* As jg_solver_set_named, where `name` is only for a message; and as jg_solver_get. */
jg_code jg_settings_parse(settings *options, jg_option option, const char *name, const char *text,
                          jg_error *error);
double jg_settings_get(const settings *options, jg_option option);

#endif
