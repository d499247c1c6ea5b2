/* The caller's translation of what the library says. The names _ and N_ are gettext's, so that its
 * tools find the texts; they also find the format of every jg_fail, which translates that itself.
 */
#ifndef JG_BASE_TRANSLATION_H
#define JG_BASE_TRANSLATION_H

#include "base/compiler.h"

const char *jg_translate_error(const char *english) KEEPS_FORMAT;
const char *jg_translate_note(const char *english) KEEPS_FORMAT;

/* A part of a jg_error's message. */
#define _(english) jg_translate_error(english)

/* Only marks a text, which is translated where it is used. */
#define N_(english) english

#endif
