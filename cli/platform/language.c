#include "platform/language.h"

#include <inttypes.h>
#include <jiugong.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Each English text and then its translation, and at the end an empty text. A table of pointers
 * would have to be relocated at every start, in any language. */
static const char chinese[] =
#include <po/zh.h>
    ;

static const char *catalogue; /* NULL for English */

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static const char *locale_of(const char *category) {
    return variable("LC_ALL")   ? variable("LC_ALL")
           : variable(category) ? variable(category)
                                : variable("LANG");
}

/* `name` is as in zh_CN.UTF-8, or the first of a list with colons. */
static bool is_language(const char *name, const char *code) {
    return strncmp(name, code, 2) == 0 && strchr("_-.@:", name[2]);
}

/* The first of the list that the command speaks; NULL if there is none. */
static const char *first_known(const char *list) {
    while (list && !is_language(list, "zh") && !is_language(list, "en"))
        list = strchr(list, ':') ? strchr(list, ':') + 1 : NULL;
    return list;
}

void choose_language(const char *usual) {
    const char *all = variable("LC_ALL"), *locale = locale_of("LC_MESSAGES"),
               *characters = locale_of("LC_CTYPE");
    const char *wanted = first_known(variable("LANGUAGE"));
    wanted = wanted ? wanted : locale ? locale : usual;
    /* Scripts ask for English with LC_ALL=C. And a terminal in GBK cannot show what we write. */
    const char *encoding = characters ? strchr(characters, '.') : NULL;
    bool is_ruled_out = (all && (strcmp(all, "C") == 0 || strcmp(all, "POSIX") == 0)) ||
                        (encoding && strncasecmp(encoding, ".utf", strlen(".utf")) != 0);
    if (!wanted || !is_language(wanted, "zh") || is_ruled_out)
        return;
    catalogue = chinese;
    jg_set_translators(translate, translate);
}

void speak_english(void) {
    catalogue = NULL;
}

void keep_errors_english(void) {
    jg_set_translators(NULL, catalogue ? translate : NULL);
}

const char *translate(const char *english) {
    for (const char *at = catalogue; at && *at; at += strlen(at) + 1) {
        bool is_found = *at == *english && strcmp(at, english) == 0;
        at += strlen(at) + 1;
        if (is_found && *at)
            return at;
    }
    return english;
}

const char *plural(uint64_t count) {
    return count == 1 || catalogue ? "" : "s";
}

/* The C library's own translations are in files that may not be there, so the catalogue has the
 * usual causes too: see po/system_texts.h. */
const char *describe_errno(int cause) {
    return translate(strerror(cause));
}
