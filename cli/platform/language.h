/* The user's language. The names _ and N_ are gettext's, so that its tools find the texts; they
 * also find the format of every complain, which translates that itself. */
#ifndef CLI_PLATFORM_LANGUAGE_H
#define CLI_PLATFORM_LANGUAGE_H

#include <stdbool.h>
#include <stdint.h>

/* From the environment, or else the system's `usual` language, which may be NULL. */
void choose_language(const char *usual);

void speak_english(void);

/* The library's errors stay English from now on, since they may go into a JSON or CSV record. */
void keep_errors_english(void);

/* The text itself, if the catalogue lacks it. Safe in a signal handler. */
const char *translate(const char *english) __attribute__((format_arg(1)));

#define _(english) translate(english)

/* Only marks a text, which is translated where it is used. */
#define N_(english) english

/* The ending of a noun that follows `count`: "s", or nothing. Chinese has none. */
const char *plural(uint64_t count);

/* strerror, translated. */
const char *describe_errno(int cause);

#endif
