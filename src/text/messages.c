#include "text/messages.h"

#include "base/translation.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const jg_choice templates[MESSAGE_COUNT] = {
#define ENTRY(constant, identifier, template) [constant] = {identifier, template},
#include "text/message_list.h"
};

const jg_choice *jg_message_at(int index) {
    return index >= 0 && index + 1 < MESSAGE_COUNT ? &templates[index + 1] : NULL;
}

static bool is_the_blank(const jg_argument *argument) {
    return argument->number == THE_BLANK &&
           (strcmp(argument->name, "tile") == 0 || strcmp(argument->name, "missing") == 0);
}

static int put_argument(char *to, size_t room, const jg_argument *argument) {
    bool is_tile = strcmp(argument->name, "tile") == 0;
    bool is_times = strcmp(argument->name, "times") == 0;
    if (argument->text)
        return snprintf(to, room, "%s", argument->text);
    if (is_the_blank(argument))
        return snprintf(to, room, "the blank");
    if (is_times && argument->number == 2)
        return snprintf(to, room, "twice");
    return snprintf(to, room, "%s%" PRId64 "%s", is_tile ? "tile " : "", argument->number,
                    is_times ? " times" : "");
}

/* Some messages' {text} is not the user's, but is made of numbers and these words. Programs get it
 * as an argument, so it is English, and is translated only here. */
static int put_own_text(char *to, size_t room, const char *text) {
    static const char *const words[] = {N_(" or "),
                                        N_(" by its lines"),
                                        N_("board"),
                                        N_("pair"),
                                        N_(" (UTF-16 needs a byte-order mark)"),
                                        NULL};
    int used = 0;
    while (*text && (size_t)used < room) {
        const char *const *word = words;
        while (*word && strncmp(text, *word, strlen(*word)) != 0)
            word++;
        used += *word ? snprintf(to + used, room - (size_t)used, "%s", jg_translate_note(*word))
                      : snprintf(to + used, room - (size_t)used, "%c", *text);
        text += *word ? strlen(*word) : 1;
    }
    return used;
}

static int put_translated_argument(char *to, size_t room, message_id id,
                                   const jg_argument *argument) {
    if (argument->text)
        return id == FAULT_UNKNOWN_SHAPE || id == FAULT_WRONG_COUNT || id == FAULT_NOT_TEXT
                   ? put_own_text(to, room, argument->text)
                   : snprintf(to, room, "%s", argument->text);
    return is_the_blank(argument) ? snprintf(to, room, "%s", jg_translate_note("the blank"))
                                  : snprintf(to, room, "%" PRId64, argument->number);
}

/* A translation may have the arguments in any order, and has only bare numbers for them. */
static void translate(message_id id, wording *store, jg_item *item) {
    const char *at = jg_translate_note(templates[id].summary);
    if (at == templates[id].summary)
        return;
    char *to = store->translation, *end = to + sizeof store->translation - 1;
    for (; *at && to < end; at++) {
        span name = {at + 1, *at == '{' ? strchr(at, '}') : NULL};
        if (!name.end)
            *to++ = *at;
        for (int i = 0; name.end && i < item->argument_count && to < end; i++)
            if (span_equals(name, span_of(item->arguments[i].name)))
                to += put_translated_argument(to, (size_t)(end - to), id, &item->arguments[i]);
        at = name.end ? name.end : at;
    }
    *(to < end ? to : end) = '\0';
    item->translation = store->translation;
}

void jg_word_message(const message *said, wording *store, jg_item *item) {
    char *to = store->english;
    int count = 0, numbers = 0;
    for (const char *at = templates[said->id].summary; *at; at++) {
        if (*at != '{') {
            *to++ = *at;
            continue;
        }
        span name = {at + 1, strchr(at, '}')};
        at = name.end;
        if (jg_span_is(name, "s")) {
            *to = 's';
            to += said->numbers[numbers - 1] != 1;
            continue;
        }
        snprintf(store->names[count], sizeof *store->names, "%.*s", (int)span_size(name),
                 name.start);
        jg_argument *argument = &store->arguments[count];
        *argument = (jg_argument){store->names[count++], 0, NULL};
        if (jg_span_is(name, "text"))
            argument->text = said->text;
        else
            argument->number = said->numbers[numbers++];
        to += put_argument(to, QUOTE_SIZE, argument);
    }
    *to = '\0';
    item->message = item->translation = store->english;
    item->message_id = templates[said->id].name;
    item->arguments = store->arguments;
    item->argument_count = count;
    translate(said->id, store, item);
}
